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
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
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

// rig is a garden that shows a real game.
type rig struct {
	*Garden
	world   *game.World
	pilots  []game.Pilot
	shown   play.Frame
	surface canvas.Surface
}

func newRig(t failer, rules game.Rules, prefs play.Preferences) *rig {
	t.Helper()
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Garden: New(prefs, fakeSprite), world: world, surface: canvas.NewSurface(DefaultSize(prefs.Pad))}
	for range world.Snakes {
		astar, err := ai.NewPilot("astar", 1)
		if err != nil {
			t.Fatal(err)
		}
		r.pilots = append(r.pilots, astar)
	}
	r.shown = play.Frame{
		Scene: &world.Scene, Phase: play.Running, Take: 1, Food: world.Food,
		Names: []string{"Ann", "Bob", "Computer"}[:len(world.Snakes)], Gaze: make([]entities.Direction, len(world.Snakes)),
	}
	return r
}

// bareRig has no food and no burrows, so that what a test puts on the lawn is all there is.
func bareRig(t failer, rules game.Rules) *rig {
	t.Helper()
	r := newRig(t, rules, play.Preferences{ReducedMotion: true})
	r.tick()
	r.shown.Food, r.shown.Events = nil, nil
	return r
}

func inMode(mode game.Mode) game.Rules {
	rules := game.Standard()
	rules.Mode = mode
	return rules
}

// tick plays one tick. Its events wait for the next paint.
func (r *rig) tick() {
	f := &r.shown
	f.Events = append(f.Events, r.world.Step(r.pilots...)...)
	f.Now, f.Food = f.Now+tickTime, r.world.Food
	for i, snake := range r.world.Snakes {
		f.Gaze[i] = snake.Aim
	}
	if r.world.Over() {
		f.Phase = play.Over
	}
}

func (r *rig) paint() (painted []image.Rectangle, animating bool) {
	painted, animating = r.Draw(r.surface, &r.shown)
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
	v := r.newViewport(0)
	return image.Rect(0, 0, v.cell, v.cell).Add(v.corner(p))
}

func (r *rig) boardArea() image.Rectangle { return r.layout.areas[0] }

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

var (
	readyPanel = &play.Panel{
		Title: "Press a direction to start", Lines: []string{"Keep your whole body clear of the peacock."},
		Keys:    []play.KeyHelp{{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "steer"}, {Keys: []string{""}, Label: "pause"}},
		Buttons: []play.Button{{Label: "Mode: both", Key: "1", Action: play.NextMode}, {Label: "Speed: slow", Action: play.NextSpeed}},
	}
	pausePanel = &play.Panel{Title: "Paused", Buttons: []play.Button{
		{Label: "Resume", Key: "Space", Action: play.Confirm, Chosen: true},
		{Label: "Save and quit", Key: "V", Action: play.Save}, {Label: "Quit", Key: "Q", Action: play.Quit},
	}}
	resultPanel = &play.Panel{
		Title: "The peacock got you",
		Lines: []string{"Ann 12.5, Bob 3, Computer 40", "Rounds won: Ann 1, Bob 0", "Rank 2 of 31.", "Scores are in scores.txt"},
		Table: append(slices.Repeat([]play.Row{{Rank: 1, Name: "Zoë 小明", Score: 99.5, Date: "2026-01-31"}}, 9), play.Row{Rank: 10, Name: "Ann", Fresh: true}),
		Buttons: []play.Button{
			{Label: "Next: The Long Orchard", Key: "N", Action: play.NextLevel, Chosen: true}, {Label: "Play again", Key: "R", Action: play.Again},
			{Label: "Mode: computer", Key: "1", Action: play.NextMode}, {Label: "Speed: normal", Key: "2", Action: play.NextSpeed},
			{Label: "Quit", Key: "Q", Action: play.Quit},
		},
	}
	panels = map[play.Phase]*play.Panel{play.Ready: readyPanel, play.Paused: pausePanel, play.Over: resultPanel}
)

// enter shows a phase with its panel.
func (r *rig) enter(phase play.Phase) { r.shown.Phase, r.shown.Panel = phase, panels[phase] }
