package app

import (
	"time"

	"snakegame/internal/store"
	"snakegame/internal/view"
)

// A running game is saved this often, so that a crash, a kill or a lost display costs little of it.
const checkpointPeriod = 5 * time.Second

// checkpoints saves one round now and then, and whenever it is paused.
type checkpoints struct {
	due     time.Time
	tick    int // of the last
	pending bool
	problem string // why the last one failed
}

func (c *checkpoints) advance(a *App, g *store.Game, phase view.Phase) {
	if c.due.IsZero() || !g.Played() || c.tick == g.World.Tick {
		c.due = a.now.Add(checkpointPeriod)
		return
	}
	if c.pending || a.busy() || phase == view.Running && a.now.Before(c.due) {
		return
	}
	c.due, c.tick, c.pending = a.now.Add(checkpointPeriod), g.World.Tick, true
	save := a.Store.Checkpoint(g)
	var err error
	a.later(func() { err = save() }, func() {
		if c.pending, c.problem = false, ""; err != nil {
			c.problem = sentence("this game cannot be saved: " + err.Error())
			a.report.warn("a crash would have lost this game: " + err.Error())
		}
	})
}
