package app

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// How long a classic game with an opening shows its starting position.
const openingWait = time.Second

// classic is the screen of the IOCCC game: it has no cards, any key makes the
// next move at once, and the sitting ends with the game.
type classic struct {
	*App
	*stage
	opening entities.Direction
}

// Classic shows the IOCCC game. An opening other than None is pressed after a second's wait.
func (a *App) Classic(world *game.World, opening entities.Direction) {
	c := &classic{a, a.newStage(world, []game.Pilot{nil}), opening}
	c.turns[0].AnyKeyMoves = true
	a.replace(c)
}

func (c *classic) handle(in input.Input) {
	switch {
	case in.Action == input.AutoPause:
		c.pause()
	case in.Device != input.Keyboard:
	case in.Action == input.Quit || in.Action == input.Back:
		c.quit()
	case in.Action == input.Pause:
		if !in.Repeat {
			c.togglePause()
		}
	case c.phase == view.Running:
		c.steer(0, in.Direction)
	case in.Action == input.Steer:
		c.steer(0, in.Direction)
		c.run()
	}
}

func (c *classic) opens() bool { return c.phase == view.Ready && c.opening != entities.None }

func (c *classic) advance() {
	if c.opens() && c.now.Sub(c.opened) >= openingWait {
		c.steer(0, c.opening)
		c.run()
	}
	if c.play(); c.phase == view.Over {
		c.quit()
	}
}

func (c *classic) show(v *view.View) {
	showMatch(v, c.stage, match.Spec{Rules: c.world.Rules, Names: []string{"classic"}}, 0)
	v.Moving = v.Moving || c.opens()
}

func (c *classic) leave(input.Action) { c.makeTypedMoves() }
