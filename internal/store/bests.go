package store

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
)

// Bests returns the replays of personal bests, newest first, and an error for each that cannot be read.
func (s Store) Bests() ([]Recorded, []error) { return s.recordings(s.Places.Bests) }

// BestRuns is Bests with the ghosts, which are the bests of levels and daily challenges.
func (s Store) BestRuns() ([]Recorded, []error) {
	bests, problems := s.Bests()
	ghosts, moreProblems := s.recordings(s.Places.Ghosts)
	runs := append(bests, ghosts...)
	sort.SliceStable(runs, func(i, j int) bool { return runs[i].Modified.After(runs[j].Modified) })
	return runs, append(problems, moreProblems...)
}

// keepBests stores the replay as the ghost, and for each person whose best it is.
// Points are judged by the score file, and anything else against the last best.
func (f *finishing) keepBests(run *replay.Recording) {
	if f.game.Ghost != "" {
		f.keepBest(run, f.Places.Ghosts, f.game.Ghost, ghostNotKept, "")
	}
	var rows []scores.Entry
	switch {
	case !run.Objective().Timed():
		rows = f.game.Bests
	case f.game.Ghost == "": // or the ghost is that best
		rows = scores.List(f.game.Rows).Scoring()
	}
	for _, row := range rows {
		f.keepBest(run, f.Places.Bests, safeName(row.Name)+"."+safeName(row.Mode)+"."+safeName(row.Rules)+replayExtension, bestNotRecorded, row.Name)
	}
}

// keepBest leaves a better replay alone, as there may be from playing with another score file.
func (f *finishing) keepBest(run *replay.Recording, folder folders.Place, file string, problem locale.Message, name string) {
	place := f.placeOfRun(folder, file, run.Rules)
	f.keep(place, problem, func(path string) error {
		bettered := false
		replaced, err := replay.Replace(f.own(), path, f.game.Replay, func(old *replay.Recording) bool {
			bettered = f.beats(run, old, name)
			return bettered || old.ID == run.ID
		})
		if replaced && (name != "" || run.Objective().Timed()) {
			f.receipt.Bettered = bettered
			f.receipt.note("A new best for {name}! Its replay: {file}", locale.Text("name", match.ShownName(cmp.Or(name, run.Players[0].Name))), locale.Text("file", place.String()))
		}
		return err
	})
}

// beats reports whether the player of a name, or else the first, did better in the game that has ended than in an older one.
func (f *finishing) beats(run, old *replay.Recording, name string) bool {
	objective := run.Objective()
	mark := func(r *replay.Recording, end *game.World) match.Mark {
		return objective.Measure(&end.Scene, max(0, slices.IndexFunc(r.Seats(), func(seat match.Seat) bool { return strings.EqualFold(seat.Name, name) })))
	}
	if f.game.world == nil {
		f.game.world, _ = run.Verify()
	}
	oldEnd, err := old.Verify()
	return err != nil || objective.Compare(mark(run, f.game.world), mark(old, oldEnd)) > 0
}
