// Package windowtest shows real games on a window in memory, for the tests of each part of its picture.
package windowtest

import (
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ai"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/fonts"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

const TickTime = time.Second / game.TicksPerSecond

// FakeSprite stands in for SDL_image: a square in a colour of the sprite's own, with a clear margin.
func FakeSprite(sprite images.Sprite, pixels int) (*image.NRGBA, error) {
	picture, hash := image.NewNRGBA(image.Rect(0, 0, pixels, pixels)), crc32.ChecksumIEEE([]byte(sprite))
	fill := color.NRGBA{uint8(hash), uint8(hash >> 8), uint8(hash >> 16), 0xff}
	draw.Draw(picture, picture.Rect.Inset(pixels/8), image.NewUniform(fill), image.Point{}, draw.Src)
	return picture, nil
}

var typesetter fonts.Typesetter

// NewPainter returns a painter that has the system's fonts, and waits for them.
func NewPainter(rasterize paint.Rasterizer) *window.Painter {
	p := window.New(rasterize)
	p.Typeset = typesetter.SetNow
	return p
}

// Failer is a test, a benchmark or a property.
type Failer interface {
	Helper()
	Fatal(...any)
}

// Rig is a painter that shows a real game.
type Rig struct {
	*window.Painter
	World   *game.World
	Pilots  []game.Pilot
	View    view.View
	Shown   *view.Board
	Surface canvas.Surface
}

func New(t Failer, rules game.Rules, prefs view.Preferences) *Rig {
	t.Helper()
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	r := &Rig{Painter: NewPainter(FakeSprite), World: world, Surface: canvas.NewSurface(window.DefaultSize(prefs.Pad))}
	for range world.Snakes {
		astar, err := ai.NewPilot("astar", 1)
		if err != nil {
			t.Fatal(err)
		}
		r.Pilots = append(r.Pilots, astar)
	}
	r.Shown = &view.Board{Scene: &world.Scene, Phase: view.Running, Generation: 1, Gaze: make([]entities.Direction, len(world.Snakes))}
	r.View = view.View{Preferences: prefs, Board: r.Shown, Status: &view.Status{Length: "Length 3", Details: []string{"Normal speed"}}}
	for i, name := range []string{"Ann", "Bob", "Computer", "Dora", "Slinky", "Noodle", "Sir Hiss-a-lot", "Zigzag", "Rival"}[:len(world.Snakes)] {
		r.View.Status.Scores = append(r.View.Status.Scores, view.Score{Name: name, Points: "0", Look: r.Shown.Seat(i).Look})
	}
	viewtest.ShowFoods(r.Shown)
	return r
}

// BareRig has no food and no burrows, so that what a test puts on the lawn is all there is.
func BareRig(t Failer, rules game.Rules) *Rig {
	t.Helper()
	r := New(t, rules, view.Preferences{ReducedMotion: true})
	r.Tick()
	r.Shown.Foods, r.Shown.Events = nil, nil
	return r
}

// Tick plays one tick. Its events wait for the next paint.
func (r *Rig) Tick() {
	f := r.Shown
	f.Events = append(f.Events, r.World.Step(r.Pilots...)...)
	r.View.Now += TickTime
	viewtest.ShowFoods(r.Shown)
	for i, snake := range r.World.Snakes {
		f.Gaze[i] = snake.Aim
	}
	if r.World.Over() {
		f.Phase = view.Over
	}
}

func (r *Rig) Paint() (painted []image.Rectangle, animating bool) {
	painted, animating = r.Draw(r.Surface, &r.View)
	r.Shown.Events = r.Shown.Events[:0]
	return painted, animating
}

// Lay puts a straight snake on the board, as if it had just moved its head to a cell.
func (r *Rig) Lay(index int, head entities.Point, heading entities.Direction, length int) {
	board, snake := r.World.Board, r.World.Snakes[index]
	for range length {
		head = board.Shift(head, heading.Opposite().Offset())
	}
	snake.Snake = entities.NewSnake(board, head)
	for range length {
		snake.Advance(board.Shift(snake.Head(), heading.Offset()), heading, length)
	}
	snake.Size, snake.Aim, r.Shown.Gaze[index] = length, heading, heading
}

// GlideTo shows laid snakes a share of the way through their last move.
func (r *Rig) GlideTo(share float64) {
	r.Shown.Fraction = (share - r.World.Glide(0, 0)) * game.TicksPerSecond / r.World.CellsPerSecond(0)
}

// Frame returns what the last picture's board was drawn from.
func (r *Rig) Frame() *frame.Frame {
	return &frame.Frame{Context: r.Context, Snakes: new(snakes.New(r.Context, 1)), Shown: r.Shown, Layout: r.Layout.Board}
}

// Viewport returns the first pane of the last picture, following the first snake.
func (r *Rig) Viewport() frame.Viewport {
	return (&frame.Frame{Context: r.Context, Shown: r.Shown, Layout: r.Layout.Board}).Viewport(0, 0)
}

// CellArea returns the pixels of a cell in the last picture.
func (r *Rig) CellArea(p entities.Point) image.Rectangle { return r.Viewport().CellArea(p) }

func (r *Rig) BoardArea() image.Rectangle { return r.Layout.Board.Areas[0] }

// Enter shows a phase with its card.
func (r *Rig) Enter(phase view.Phase) { r.Shown.Phase, r.View.Page = phase, Cards[phase] }

func (r *Rig) Click(at image.Point) input.Input {
	r.Pointers.Press(0, at)
	return r.Pointers.Release(0, at)
}

func MustGive(t *testing.T, what string, got, want input.Input) {
	t.Helper()
	if got != want {
		t.Errorf("%s gave %+v, want %+v", what, got, want)
	}
}

// PlayUntil plays and paints until something happens, and returns it. That tick is not yet painted.
func (r *Rig) PlayUntil(t Failer, kind game.EventKind) game.Event {
	t.Helper()
	for !r.World.Over() && r.World.Tick < 120*game.TicksPerSecond {
		if len(r.Shown.Events) > 0 || r.World.Tick == 0 {
			r.Paint()
		}
		r.Tick()
		for _, event := range r.Shown.Events {
			if event.Kind == kind {
				return event
			}
		}
	}
	t.Fatal("no event of kind ", kind, " by tick ", r.World.Tick)
	return game.Event{}
}

// Give lays a power-up in front of the first player, and plays until it is taken.
func (r *Rig) Give(t Failer, power game.Power) {
	t.Helper()
	player, pilot := r.World.Snakes[0], r.Pilots[0]
	r.Pilots[0] = nil
	r.Offer(power, r.World.Board.Shift(player.Head(), player.Aim.Offset()))
	r.PlayUntil(t, game.TookPowerUp)
	r.Pilots[0] = pilot
}

// Offer lays a power-up on a cell for ten seconds.
func (r *Rig) Offer(power game.Power, at entities.Point) {
	r.World.PowerUp = &game.PowerUp{Power: power, At: at, Since: r.World.Tick, Until: r.World.Tick + 10*game.TicksPerSecond}
}

func (r *Rig) RaiseWall(at entities.Point) {
	r.World.Board = r.World.Board.WithWall(at)
	r.Shown.Events = append(r.Shown.Events, game.Event{Kind: game.WallRaised, At: at})
}

func Towards(from image.Point, d entities.Direction, pixels int) image.Point {
	return from.Add(image.Point(d.Offset()).Mul(pixels))
}
