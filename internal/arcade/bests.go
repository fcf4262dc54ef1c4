package arcade

import (
	"fmt"
	"strings"

	"snakegame/game"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// keepBest stores the round if it is a personal best, unless a better one is
// there from playing with another score file.
func (h *Host) keepBest(s standing, world *game.World) {
	place := h.places.Bests.Join(safeName(s.game.Name) + "." + s.game.Mode + "." + safeName(s.game.Rules) + replayExtension)
	if !s.newBest || recordedScore(place, s.game.Name) > s.game.Score {
		return
	}
	path, err := place.Path()
	if err == nil {
		err = replay.CheckTarget(path)
	}
	if err == nil {
		err = h.recording.Write(path, world)
	}
	if err != nil {
		h.warn("the personal best is not recorded: " + err.Error())
		return
	}
	h.notes = append(h.notes, fmt.Sprintf("A new best for %s! Its replay: %s", s.game.Name, place))
}

// recordedScore returns a player's score in a replay, or 0 if there is none to read.
func recordedScore(place folders.Place, name string) float64 {
	path, _ := place.Path()
	recording, err := replay.Load(path)
	if err != nil {
		return 0
	}
	world, _ := recording.Verify()
	names, best := snakeNames(world, recording.Details), 0.0
	for i, player := range world.Players() {
		if strings.EqualFold(names[i], name) {
			best = max(best, player.Score)
		}
	}
	return best
}
