package store

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
)

// Bests returns the replays of personal bests, newest first, and an error for each that cannot be read.
func (s Store) Bests() ([]Recorded, []error) { return s.recordings(s.Places.Bests) }

// keepBests stores the replay for each person whose best it is. Points are judged by the score file,
// and a time against the last best at that speed.
func (f *finishing) keepBests(run *replay.Recording) {
	switch objective := run.Objective(); {
	case objective.Kind == match.MostPoints:
		for _, row := range f.game.Bests {
			f.keepBest(run, row, "")
		}
	default:
		for _, row := range scores.List(f.game.Rows).Scoring() {
			f.keepBest(run, row, "."+safeName(row.Speed)+trialSuffix(run.Spec))
		}
	}
}

// keepBest leaves a better replay alone, as there may be from playing with another score file.
func (f *finishing) keepBest(run *replay.Recording, row scores.Entry, suffix string) {
	name := safeName(row.Name) + "." + safeName(row.Mode) + "." + safeName(row.Rules) + suffix + replayExtension
	place := f.placeOfRun(f.Places.Bests, name, run.Rules)
	f.keep(place, bestNotRecorded, func(path string) error {
		replaced, err := replay.Replace(f.own(), path, f.game.Replay, func(old *replay.Recording) bool { return old.ID == run.ID || f.beats(run, old, row.Name) })
		if replaced {
			f.receipt.note("A new best for {name}! Its replay: {file}", locale.Text("name", row.Name), locale.Text("file", place.String()))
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
