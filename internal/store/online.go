package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"snakegame/game"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// RoundsKept is how many online rounds keep their replays. They follow one another too fast to be watched at once.
const RoundsKept = 10

// OnlineGame returns a round that a room has played, for Finish.
func OnlineGame(recording *replay.Recording, world *game.World) *Game {
	return &Game{Recording: recording, World: world, resumedAt: -1}
}

// OnlineRounds returns the replays of the latest, newest first, and an error for each that cannot be read.
func (s Store) OnlineRounds() ([]Recorded, []error) { return s.recordings(s.Places.Rounds) }

// roundName goes by the seed, so a round that is told again after a reload is kept once.
func roundName(seed uint64) string { return fmt.Sprint(seed, replayExtension) }

// keepRound stores an online round's replay, and removes the oldest to make room.
func (f *finishing) keepRound() {
	name := f.game.Round
	if name == "" {
		return
	}
	f.keep(f.Places.Rounds.Join(name), roundNotRecorded, func(path string) error {
		if err := f.Storage.Write(path, []byte(f.game.Replay)); err != nil {
			return err
		}
		others, _ := f.Storage.List(filepath.Dir(path)) // what stays now goes after the next round
		others = slices.DeleteFunc(others, func(e storage.Entry) bool { return e.Name == name || !strings.HasSuffix(e.Name, replayExtension) })
		sort.SliceStable(others, func(i, j int) bool { return others[i].Modified.After(others[j].Modified) })
		for _, old := range others[min(len(others), RoundsKept-1):] {
			_ = f.remove(filepath.Join(filepath.Dir(path), old.Name))
		}
		return nil
	})
}
