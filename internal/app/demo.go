package app

import (
	"image"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

const (
	// A demo is shown from this tick, by when its snakes have bodies.
	demoOpening = 2 * game.TicksPerSecond
	// Left alone for this long, a demo stands still, and the game then costs next to nothing.
	demoPatience = time.Minute
)

// demo is a match that the autopilot plays over and over, for looking at. Nothing of it is stored.
type demo struct {
	*stage
	spec match.Spec
}

func (a *App) newDemo(spec match.Spec) (*demo, error) {
	// It asks nothing of an outside bot, and spends no time on hard ones.
	spec.Pilot, spec.Party = "auto", match.Party{Bots: spec.Computers(), BotLevel: match.DefaultBotLevel}
	world, pilots, err := spec.Start()
	if err != nil {
		return nil, err
	}
	// On a large board the autopilot may think too long to play ahead between two frames.
	const largestOpened = 64 * 64
	for i := 0; i < demoOpening && world.Board.Cells() <= largestOpened; i++ {
		world.Step(pilots...)
	}
	d := &demo{a.newStage(world, pilots), spec}
	d.bots = spec.Bots
	return d, nil
}

func (d *demo) moving() bool {
	return !d.app.Preferences.ReducedMotion && d.app.now.Sub(d.app.usedAt) < demoPatience
}

// play lets the time pass, or holds the picture still.
func (d *demo) play() {
	switch {
	case !d.moving():
		d.pause()
	case d.phase == view.Over && d.app.now.Sub(d.clock.last) > endingTime:
		if next, err := d.app.newDemo(d.spec.Next()); err == nil {
			*d = *next
		}
	case d.phase != view.Running && d.phase != view.Over:
		d.run()
	}
	d.stage.play()
}

// fitBackdrop makes sure of a backdrop that fills the screen.
func (a *App) fitBackdrop() {
	const least, most = 10, 80
	size := image.Pt(min(max(a.room.X, least), most), min(max(a.room.Y, least), most))
	if b := a.backdrop; b != nil && size == image.Pt(b.spec.Rules.Width, b.spec.Rules.Height) {
		return
	}
	setup := match.NewSetup()
	setup.Seed, setup.Rules.Width, setup.Rules.Height = a.Setup.Seed, size.X, size.Y
	setup.Rules.Mode, setup.Rules.Speed = game.Computer, game.Slow
	setup.Rules.Size, setup.Rules.MaxSize, setup.Rules.Bonus = 9, 30, false
	a.backdrop, _ = a.newDemo(setup.Spec()) // these rules fit any such size
}

func (a *App) stillBackdrop() *view.Board {
	a.fitBackdrop()
	a.backdrop.pause()
	return a.backdrop.board()
}
