package play

import (
	"time"

	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

// CheckpointPeriod is how often a running game is saved, so that a crash, a kill or a lost display costs little of it.
const CheckpointPeriod = 5 * time.Second

// Keeper has games saved and finished in the background, and notes what came of each.
type Keeper struct {
	Store  store.Store
	Jobs   *jobs.Queue
	Host   *screen.Host
	Now    func() time.Time
	Report Report
}

// prepare sets a round up. One that holds a tally or a challenge is saved at once.
func (k *Keeper) prepare(spec match.Spec) (*store.Game, []game.Pilot, error) {
	g, pilots, err := store.NewGame(spec)
	if err == nil {
		k.saveUnbegun(g)
	}
	return g, pilots, err
}

func (k *Keeper) saveUnbegun(g *store.Game) {
	if g.WorthSaving() {
		k.Jobs.Try(k.Store.Checkpoint(g), func(err error) { k.Host.Warn(locale.T("the match is not saved: {cause}", locale.Cause(err))) })
	}
}

// finish stores a game as it stands, which ends it, and passes the receipt on if anyone waits for it.
func (k *Keeper) finish(g *store.Game, then func(store.Receipt)) {
	k.Report.addOutcome(describe.Verdict(g.Spec, &g.World.Scene), g)
	var receipt store.Receipt
	ended := k.Now()
	k.Jobs.Later(func() { receipt = k.Store.Finish(g, ended) }, func() {
		if k.note(receipt); then != nil {
			then(receipt)
		}
	})
}

// leave is finish for a game that is being left. A save that was not played on stays a save.
func (k *Keeper) leave(g *store.Game) {
	if g.Played() {
		k.finish(g, nil)
		return
	}
	if k.release(g); g.World.Tick == 0 && len(k.Report.Outcomes) > 0 {
		k.Report.NextRoundSaved = g.WorthSaving()
	} else if g.World.Tick > 0 || g.WorthSaving() {
		k.Report.addOutcome(locale.T("The game is still saved"), g)
		k.Report.Standings, k.Report.Notes = nil, []string{locale.T(store.ResumeAdvice)}
	}
}

// Reopen plays a saved game up to where it was left, and passes it on with its pilots, or says why it cannot.
func (k *Keeper) Reopen(save store.Recorded, take func(*store.Game, []game.Pilot), fail func(error)) {
	var g *store.Game
	var pilots []game.Pilot
	var err error
	k.Jobs.Await(func() { g, pilots, err = k.Store.Resume(save.Path) }, func() {
		if err != nil {
			fail(err)
		} else {
			take(g, pilots)
		}
	})
}

// GiveUp ends and scores a saved game as it stands. One that has not begun just goes.
func (k *Keeper) GiveUp(g *store.Game) {
	if g.World.Tick == 0 {
		k.discard(g)
	} else {
		k.finish(g, nil)
	}
}

// DropUnbegun removes any save that only holds this match's challenge, so that a link that is opened again waits just once.
func (k *Keeper) DropUnbegun(spec match.Spec) {
	if !spec.Challenge.Given() {
		return
	}
	link := replay.Link(spec)
	k.Jobs.Later(func() {
		saves, _ := k.Store.SavedGames() // Continue tells of any problem
		for _, save := range saves {
			if save.Ticks > 0 || replay.Link(save.Spec) != link {
				continue
			}
			if g, _, err := k.Store.Resume(save.Path); err == nil {
				_ = k.Store.Discard(g) // it is then merely listed twice
			}
		}
	}, nil)
}

// save keeps a game for later, and says whether it could.
func (k *Keeper) save(g *store.Game, then func(error)) {
	jobs.Load(k.Jobs, func() (store.Receipt, error) { return k.Store.Save(g) }, func(receipt store.Receipt, err error) {
		if err == nil {
			k.Report.Standings = nil // an earlier round's rank would read as this one's
			k.Report.addOutcome(locale.T("Game saved"), g)
			k.note(receipt)
		}
		then(err)
	})
}

func (k *Keeper) release(g *store.Game) { k.Jobs.Later(func() { k.Store.Release(g) }, nil) }

func (k *Keeper) discard(g *store.Game) {
	k.Jobs.Try(func() error { return k.Store.Discard(g) }, func(err error) { k.Host.Warn(locale.T("the match is still saved: {cause}", locale.Cause(err))) })
}

func (k *Keeper) note(receipt store.Receipt) {
	k.Report.add(receipt, k.Now())
	for _, failure := range receipt.Failures {
		k.Host.Tell(failure.Error())
	}
	for _, warning := range receipt.Warnings {
		k.Host.Warn(warning)
	}
	if receipt.Outlook != "" {
		k.Host.Log(receipt.Outlook)
	}
}

// summonGhost sets the player's best run beside a stage as soon as that has been read, if there is one.
func (k *Keeper) summonGhost(s *stage.Stage) {
	var ghost *stage.Ghost
	spec, tick := s.Spec, s.World.Tick
	k.Jobs.Later(func() {
		if best := k.Store.Ghost(spec); best != nil {
			ghost = stage.NewGhost(best, tick)
		}
	}, func() {
		if ghost != nil {
			s.Race(ghost)
		}
	})
}

// findBest sets the first player's best score as soon as that has been read, if the match is for points.
func (k *Keeper) findBest(spec match.Spec, best *float64) {
	if spec.Objective().Kind == match.MostPoints {
		var found float64
		k.Jobs.Later(func() { found = k.Store.BestScore(spec) }, func() { *best = found })
	}
}

// checkpoints saves one round now and then, and whenever it is paused.
type checkpoints struct {
	due     time.Time
	tick    int // of the last
	pending bool
	problem string // why the last one failed
}

func (c *checkpoints) advance(k *Keeper, g *store.Game, phase view.Phase, now time.Time) {
	if c.due.IsZero() || !g.Played() || c.tick == g.World.Tick {
		c.due = now.Add(CheckpointPeriod)
		return
	}
	keepsStreak := g.Daily != "" && c.tick == 0
	if c.pending || k.Jobs.Busy() || phase == view.Running && now.Before(c.due) && !keepsStreak {
		return
	}
	c.due, c.tick, c.pending = now.Add(CheckpointPeriod), g.World.Tick, true
	save := k.Store.Checkpoint(g)
	var err error
	k.Jobs.Later(func() { err = save() }, func() {
		if c.pending, c.problem = false, ""; err != nil {
			c.problem = locale.Sentence(locale.T("this game cannot be saved: {cause}", locale.Cause(err)))
			k.Host.Warn(locale.T("a crash would have lost this game: {cause}", locale.Cause(err)))
		}
	})
}
