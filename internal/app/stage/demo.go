package stage

import (
	"image"
	"time"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

const (
	// A demo is shown from this tick, by when its snakes have bodies.
	demoOpening = 2 * game.TicksPerSecond
	// DemoPatience is how long a demo plays when left alone. It then stands still, and the game costs next to nothing.
	DemoPatience = time.Minute
)

// Demo is a match that the autopilot plays over and over, for looking at. Nothing of it is stored.
type Demo struct{ stage *Stage }

// NewDemo asks nothing of an outside bot, and spends no time on hard ones.
func NewDemo(display *Display, spec match.Spec) (*Demo, error) {
	spec.Players = spec.Players.PilotedBy("auto", match.DefaultBotLevel)
	world, pilots, err := spec.Start()
	if err != nil {
		return nil, err
	}
	// On a large board the autopilot may think too long to play ahead between two frames.
	const largestOpened = 64 * 64
	for i := 0; i < demoOpening && world.Board.Cells() <= largestOpened; i++ {
		world.Step(pilots...)
	}
	return &Demo{New(display, spec, world, pilots)}, nil
}

// Moving reports whether the demo plays, rather than standing still.
func (d *Demo) Moving() bool {
	display := d.stage.display
	return !display.Preferences.ReducedMotion && display.Now.Sub(display.UsedAt) < DemoPatience
}

// Play lets the time pass, or holds the picture still.
func (d *Demo) Play() {
	switch s := d.stage; {
	case !d.Moving():
		s.Pause()
	case s.Phase == view.Over && s.Now().Sub(s.clock.last) > EndingTime:
		if next, err := NewDemo(s.display, s.Spec.Next()); err == nil {
			*d = *next
		}
	case s.Phase != view.Running && s.Phase != view.Over:
		s.Run()
	}
	d.stage.Play()
}

// Board returns the game as it is to be shown.
func (d *Demo) Board() *view.Board { return d.stage.upright() }

// Backdrop is the demo behind the menus.
type Backdrop struct {
	Display *Display
	Seed    *uint64          // that of the player's next game
	Look    func() look.Look // of the player's snake
	demo    *Demo
}

// Demo returns one that fills the screen.
func (b *Backdrop) Demo() *Demo {
	const least, most = 10, 80
	room := b.Display.Room
	size := image.Pt(min(max(room.X, least), most), min(max(room.Y, least), most))
	if b.demo == nil || size != image.Pt(b.demo.stage.World.Board.Width, b.demo.stage.World.Board.Height) {
		setup := match.NewSetup()
		setup.Seed, setup.Rules.Width, setup.Rules.Height = *b.Seed, size.X, size.Y
		setup.Rules.Mode, setup.Rules.Speed = game.Computer, game.Slow
		setup.Rules.Size, setup.Rules.MaxSize, setup.Rules.Bonus = 9, 30, false
		b.demo, _ = NewDemo(b.Display, setup.Spec()) // these rules fit any such size
	}
	b.demo.stage.Spec.Players = b.demo.stage.Spec.Players.Dress(0, b.Look())
	return b.demo
}

// Still pauses the demo, and returns its board.
func (b *Backdrop) Still() *view.Board {
	b.Demo().stage.Pause()
	return b.demo.Board()
}
