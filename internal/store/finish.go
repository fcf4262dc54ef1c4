package store

import (
	"slices"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/store/levels"
)

// Finish stores all that comes of a game which ended at the given time. It writes the game down
// first, so that whatever a kill or a failed write leaves undone is done by Recover or the next Finish.
// However often that happens, and however many copies of the game end, it counts once.
func (s Store) Finish(g *Game, at time.Time) Receipt {
	if g.receipt != nil {
		return *g.receipt
	}
	defer s.Release(g)
	e := s.describe(g, at)
	e.unwritten = s.writeEnded(*e)
	r, done := s.storePending(e)

	if e.Level != nil && e.Level.Result.Stars() > 0 {
		r.Level.Stars, r.Level.StarTimes = e.Level.Result.Stars(), g.onLevel().StarTimes()
	}
	if g.LevelID != "" && !g.IsParty() && reachedGoal(g.World) {
		folder, _ := s.Places.Levels.Path()
		r.NextLevel = levels.Next(s.Storage, g.LevelID, folder)
	}
	if g.Piloted() {
		r.Unscored = locale.T("A pilot's score is not stored.")
	}
	if err := g.End(g.World); err != nil {
		r.fail(lastNotRecorded, err)
		if s.Record != "" {
			r.fail(replayNotSaved, err)
		}
	}
	if done {
		g.receipt = new(r)
	}
	return r
}

// Recover stores what earlier games left unstored, and returns a sentence for whatever still cannot be.
// A program calls it before it shows any result or saved game.
func (s Store) Recover() (warnings []string) {
	s.adoptEditions()
	var saves Receipt
	s.recoverSaves(&saves)
	s.recoverAnswers(&saves.Warnings)
	r, _ := s.storePending(nil)
	return append(saves.Warnings, r.Warnings...)
}

// storePending stores the ended games in the order of their ends, and returns the receipt of the latest, which may be nil.
// The latest needs no file. What goes wrong with the others is among its warnings.
func (s Store) storePending(latest *endedGame) (r Receipt, done bool) {
	names := s.endedFiles()
	if latest != nil && !slices.Contains(names, latest.file) {
		names = append(names, latest.file)
	}
	var earlier Receipt
	var notices []string
	refusals, waiting := map[string]error{}, map[string]bool{}
	for _, name := range names {
		step := finishing{Store: s, game: latest, refusals: refusals}
		if latest == nil || name != latest.file {
			var err error
			if step.game, err = s.readEnded(name, &notices); step.game == nil {
				earlier.fail(earlierNotStored, err)
				continue
			}
		}
		// A copy waits for the first to end, which alone counts.
		step.copied = waiting[step.game.ID]
		waiting[step.game.ID] = !step.run()
		notices = append(notices, step.notices...)
		if step.game == latest {
			r, done = step.receipt, !waiting[latest.ID]
		} else {
			earlier.fail(earlierNotStored, step.firstError)
		}
	}
	r.Warnings = slices.Concat(r.Warnings, notices, earlier.Warnings)
	return r, done
}
