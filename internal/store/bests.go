package store

import (
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
)

// Bests returns the replays of personal bests, newest first, and an error for each that cannot be read.
func (s Store) Bests() ([]Recorded, []error) { return s.recordings(s.Places.Bests) }

// keepBest stores the replay of a personal best, unless a better one is there from playing with another score file.
func (f *finishing) keepBest(row scores.Entry) {
	place := f.Places.Bests.Join(safeName(row.Name) + "." + safeName(row.Mode) + "." + safeName(row.Rules) + replayExtension)
	f.keep(place, bestNotRecorded, func(path string) error {
		replaced, err := replay.Replace(f.Storage, path, f.game.Replay, func(old *replay.Recording) bool { return !outscores(old, row) })
		if replaced {
			f.receipt.note("A new best for {name}! Its replay: {file}", locale.Text("name", row.Name), locale.Text("file", place.String()))
		}
		return err
	})
}

// outscores reports whether the player of a row did better in a replay.
func outscores(recording *replay.Recording, row scores.Entry) bool {
	world, _ := recording.Verify()
	for i, player := range world.Players() {
		if strings.EqualFold(recording.Seats()[i].Name, row.Name) && player.Score > row.Score {
			return true
		}
	}
	return false
}
