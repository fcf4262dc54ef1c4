package store

import (
	"fmt"
	"strings"

	"snakegame/internal/store/replay"
)

// Bests returns the replays of personal bests, newest first, and an error for each that cannot be read.
func (s Store) Bests() ([]Recorded, []error) { return s.recordings(s.Places.Bests) }

// keepBest stores the game if it is a personal best, unless a better one is
// there from playing with another score file.
func (s Store) keepBest(g *Game, standing Standing, r *Receipt) {
	entry := standing.Game
	place := s.Places.Bests.Join(safeName(entry.Name) + "." + entry.Mode + "." + safeName(entry.Rules) + replayExtension)
	path, _ := place.Path()
	if !standing.NewBest || s.recordedScore(path, entry.Name) > entry.Score {
		return
	}
	if err := s.replaceReplay(place, g); err != nil {
		r.Warnings = append(r.Warnings, "the personal best is not recorded: "+err.Error())
		return
	}
	r.Notes = append(r.Notes, fmt.Sprintf("A new best for %s! Its replay: %s", entry.Name, place))
}

// recordedScore returns a player's score in a replay, or 0 if there is none to read.
func (s Store) recordedScore(path, name string) (score float64) {
	recording, err := replay.Load(s.Storage, path)
	if err != nil {
		return 0
	}
	world, _ := recording.Verify()
	for i, player := range world.Players() {
		if strings.EqualFold(recording.Seats()[i].Name, name) {
			score = max(score, player.Score)
		}
	}
	return score
}
