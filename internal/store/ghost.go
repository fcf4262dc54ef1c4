package store

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// Ghost returns the best run of one person on a level or a daily challenge under the same rules.
// It returns nil if there is none that can be played back, since a game needs no ghost.
func (s Store) Ghost(spec match.Spec) *replay.Playback {
	place, haunted := s.ghostPlace(spec)
	path, err := place.Path()
	if !haunted || err != nil {
		return nil
	}
	recording, err := replay.Load(s.Storage, path)
	if err != nil || !sameMap(recording.Rules, spec.Rules) {
		return nil
	}
	playback, err := recording.Play()
	if err != nil {
		return nil
	}
	return playback
}

func (s Store) ghostPlace(spec match.Spec) (place folders.Place, haunted bool) {
	name := safeName(spec.Daily)
	if name == "" {
		name = safeName(spec.Ranking()) + "." + string(spec.Rules.Mode) + "." + string(spec.Rules.Speed)
	}
	if spec.TimeTrial() {
		name += ".trial" // a run on another seed met other food
	}
	haunted = (spec.LevelID != "" || spec.Daily != "") && spec.Rules.Players == 1 && spec.Pilot == ""
	return s.Places.Ghosts.Join(name + replayExtension), haunted
}

// sameMap tells when a player has redrawn a level of their own since a run.
func sameMap(a, b game.Rules) bool {
	if a.Level == nil || b.Level == nil {
		return a.Level == b.Level
	}
	return a.Width == b.Width && a.Height == b.Height && a.MaxSize == b.MaxSize && slices.Equal(a.Level.Blocks, b.Level.Blocks)
}

func (s Store) keepGhost(g *Game, r *Receipt) {
	place, haunted := s.ghostPlace(g.Spec)
	if !haunted || g.World.Snakes[0].Eaten == 0 {
		return
	}
	if ghost := s.Ghost(g.Spec); ghost != nil {
		if end, _ := ghost.At(ghost.Ticks); !betterRun(g.World, end) {
			return
		}
	}
	if err := s.replaceReplay(place, g); err != nil {
		r.Warnings = append(r.Warnings, "this run is not kept as your ghost: "+err.Error())
	}
}

// betterRun prefers a win, then the quicker of two wins, or else the run that ate more.
func betterRun(run, other *game.World) bool {
	switch won := reachedGoal(run); {
	case won != reachedGoal(other):
		return won
	case won:
		return run.Tick < other.Tick
	}
	return run.Snakes[0].Eaten > other.Snakes[0].Eaten
}
