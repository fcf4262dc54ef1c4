package play

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// How long a classic game with an opening shows its starting position.
const openingWait = time.Second

// classic is the screen of the IOCCC game: it has no cards, any key makes the
// next move at once, and the sitting ends with the game.
type classic struct {
	stage   *stage.Stage
	quit    func()
	opening entities.Direction
	shownAt time.Time
}

// Classic returns the screen of the IOCCC game. An opening other than None is pressed after a second's wait.
func Classic(display *stage.Display, world *game.World, opening entities.Direction, quit func()) screen.Screen {
	playing := stage.New(display, match.Spec{Rules: world.Rules, Players: match.Roster{{Name: "classic"}}}, world, []game.Pilot{nil})
	playing.Turns[0].AnyKeyMoves = true
	return &classic{stage: playing, quit: quit, opening: opening}
}

func (c *classic) Stage() *stage.Stage { return c.stage }

func (*classic) Keys() screen.KeyUse { return screen.KeyUse{} }

func (c *classic) Handle(in input.Input) {
	switch s := c.stage; {
	case in.Action == input.AutoPause:
		s.Pause()
	case in.Device != input.Keyboard || in.Action == input.Pause && in.Repeat:
	case in.Action == input.Quit || in.Action == input.Back:
		c.quit()
	case in.Action == input.Pause && s.Phase == view.Paused:
		s.Run()
	case in.Action == input.Pause:
		s.Pause()
	case s.Phase == view.Running:
		s.Steer(0, in.Direction)
	case in.Action == input.Steer:
		s.Steer(0, in.Direction)
		s.Run()
	}
}

func (c *classic) opens() bool { return c.stage.Phase == view.Ready && c.opening != entities.None }

func (c *classic) Advance() {
	if c.shownAt.IsZero() {
		c.shownAt = c.stage.Now()
	}
	if c.opens() && c.stage.Now().Sub(c.shownAt) >= openingWait {
		c.stage.Steer(0, c.opening)
		c.stage.Run()
	}
	if c.stage.Play(); c.stage.Phase == view.Over {
		c.quit()
	}
}

func (c *classic) Show(v *view.View) {
	show(v, c.stage, match.Mark{})
	v.Moving = v.Moving || c.opens()
}

func (c *classic) Leave(input.Action) { c.stage.MakeTypedMoves() }
