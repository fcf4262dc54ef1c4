package window

import (
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ai"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const tickTime = time.Second / game.TicksPerSecond

// fakeSprite stands in for SDL_image: a square in a colour of the sprite's own, with a clear margin.
func fakeSprite(sprite images.Sprite, pixels int) (*image.NRGBA, error) {
	picture, hash := image.NewNRGBA(image.Rect(0, 0, pixels, pixels)), crc32.ChecksumIEEE([]byte(sprite))
	paint := color.NRGBA{uint8(hash), uint8(hash >> 8), uint8(hash >> 16), 0xff}
	draw.Draw(picture, picture.Rect.Inset(pixels/8), image.NewUniform(paint), image.Point{}, draw.Src)
	return picture, nil
}

// failer is a test, a benchmark or a property.
type failer interface {
	Helper()
	Fatal(...any)
}

// rig is a painter that shows a real game.
type rig struct {
	*Painter
	world   *game.World
	pilots  []game.Pilot
	view    view.View
	shown   *view.Board
	surface canvas.Surface
}

func newRig(t failer, rules game.Rules, prefs view.Preferences) *rig {
	t.Helper()
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Painter: New(fakeSprite), world: world, surface: canvas.NewSurface(DefaultSize(prefs.Pad))}
	for range world.Snakes {
		astar, err := ai.NewPilot("astar", 1)
		if err != nil {
			t.Fatal(err)
		}
		r.pilots = append(r.pilots, astar)
	}
	r.shown = &view.Board{Scene: &world.Scene, Phase: view.Running, Generation: 1, Gaze: make([]entities.Direction, len(world.Snakes))}
	r.view = view.View{Preferences: prefs, Board: r.shown, Status: &view.Status{Length: "Length 3", Details: []string{"Normal speed"}}}
	for _, name := range []string{"Ann", "Bob", "Computer", "Dora", "Slinky", "Noodle", "Sir Hiss-a-lot", "Zigzag", "Rival"}[:len(world.Snakes)] {
		r.view.Status.Scores = append(r.view.Status.Scores, view.Score{Name: name, Points: "0"})
	}
	r.showFood()
	return r
}

// bareRig has no food and no burrows, so that what a test puts on the lawn is all there is.
func bareRig(t failer, rules game.Rules) *rig {
	t.Helper()
	r := newRig(t, rules, view.Preferences{ReducedMotion: true})
	r.tick()
	r.shown.Foods, r.shown.Events = nil, nil
	return r
}

func inMode(mode game.Mode) game.Rules {
	rules := game.Standard()
	rules.Mode = mode
	return rules
}

// tick plays one tick. Its events wait for the next paint.
func (r *rig) tick() {
	f := r.shown
	f.Events = append(f.Events, r.world.Step(r.pilots...)...)
	r.view.Now += tickTime
	r.showFood()
	for i, snake := range r.world.Snakes {
		f.Gaze[i] = snake.Aim
	}
	if r.world.Over() {
		f.Phase = view.Over
	}
}

func (r *rig) showFood() {
	r.shown.Foods = nil
	for food := range r.world.Foods() {
		if food != r.world.Bonus {
			r.shown.Foods = append(r.shown.Foods, *food)
		}
	}
}

func (r *rig) paint() (painted []image.Rectangle, animating bool) {
	painted, animating = r.Draw(r.surface, &r.view)
	r.shown.Events = r.shown.Events[:0]
	return painted, animating
}

// lay puts a straight snake on the board, as if it had just moved its head to a cell.
func (r *rig) lay(index int, head entities.Point, heading entities.Direction, length int) {
	board, snake := r.world.Board, r.world.Snakes[index]
	for range length {
		head = board.Shift(head, heading.Opposite().Offset())
	}
	snake.Snake = entities.NewSnake(board, head)
	for range length {
		snake.Advance(board.Shift(snake.Head(), heading.Offset()), heading, length)
	}
	snake.Size, snake.Aim, r.shown.Gaze[index] = length, heading, heading
}

// glideTo shows laid snakes a share of the way through their last move.
func (r *rig) glideTo(share float64) {
	r.shown.Fraction = (share - r.world.Glide(0, 0)) * game.TicksPerSecond / r.world.CellsPerSecond(0)
}

// cellArea returns the pixels of a cell in the last picture.
func (r *rig) cellArea(p entities.Point) image.Rectangle {
	v := r.board.newViewport(0)
	return image.Rect(0, 0, v.cell, v.cell).Add(v.corner(p))
}

func (r *rig) boardArea() image.Rectangle { return r.layout.board.areas[0] }

// picture is a copy of a frame.
type picture canvas.Surface

func (r *rig) picture() picture {
	r.paint()
	p := picture(r.surface)
	p.Pixels = slices.Clone(p.Pixels)
	return p
}

func (p picture) whole() image.Rectangle { return image.Rectangle{Max: p.Size} }

func (p picture) at(x, y int) canvas.Pixel { return p.Pixels[y*p.Stride+x] }

func (p picture) grey(x, y int) int {
	pixel := p.at(x, y)
	return int(color.GrayModel.Convert(color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff}).(color.Gray).Y)
}

// where returns the bounds of the pixels of an area that pass a test, and their share of it.
func where(area image.Rectangle, passes func(x, y int) bool) (bounds image.Rectangle, share float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if passes(x, y) {
				bounds, share = bounds.Union(image.Rect(x, y, x+1, y+1)), share+1
			}
		}
	}
	return bounds, share / float64(area.Dx()*area.Dy())
}

// changed returns the share of an area in which two pictures differ.
func changed(a, b picture, area image.Rectangle) float64 {
	_, share := where(area, func(x, y int) bool { return a.at(x, y) != b.at(x, y) })
	return share
}

func buttons(labels ...string) (row []view.Item) {
	for _, label := range labels {
		row = append(row, view.Item{Label: label, Key: "Backspace", Picture: view.Play, Focused: label == "Resume"})
	}
	return row
}

var cards = map[view.Phase]*view.Page{
	view.Ready: {
		Generation: 1, Title: "Press a direction to start", Lines: []string{"Keep your whole body clear of the peacock."},
		Keys: []view.KeyHelp{{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "steer"}, {Keys: []string{""}, Label: "pause"}},
		Rows: [][]view.Item{buttons("Mode: both", "Speed: slow", "Home")},
	},
	view.Paused: {Generation: 2, Title: "Paused", Rows: [][]view.Item{buttons("Resume", "Restart"), buttons("Home", "Save and quit", "Quit")}},
	view.Over: {
		Generation: 3, Title: "The peacock got you", Scores: []view.Score{{Name: "Zoë 小明", Points: "99.5", Note: "1 round won", Winner: true}},
		Badge: "New best!", Celebrate: true, Lines: []string{"You won the race for food!", "2nd of 31 games."},
		Rows: [][]view.Item{buttons("Next level: The Long Orchard"), buttons("Play again", "Watch replay", "Home"), buttons("Mode: computer", "Speed: normal")},
	},
}

// enter shows a phase with its card.
func (r *rig) enter(phase view.Phase) { r.shown.Phase, r.view.Page = phase, cards[phase] }
