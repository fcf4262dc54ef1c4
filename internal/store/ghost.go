package store

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

// Ghost returns the best run of one person on a level or a daily challenge under the same rules.
// It returns nil if there is none that can be played back, since a game needs no ghost.
func (s Store) Ghost(spec match.Spec) *replay.Playback {
	name := ghostName(spec)
	path, err := s.Places.Ghosts.Join(name).Path()
	if name == "" || err != nil {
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

// ghostName returns the name of a match's ghost, or "" if it can have none.
func ghostName(spec match.Spec) string {
	if spec.LevelID == "" && spec.Daily == "" || spec.Rules.Players > 1 || spec.Piloted() {
		return ""
	}
	name := safeName(spec.Daily)
	if name == "" {
		name = safeName(spec.Table()) + "." + string(spec.Rules.Mode) + "." + string(spec.Rules.Speed)
	}
	if spec.TimeTrial() {
		name += ".trial" // a run on another seed met other food
	}
	return name + replayExtension
}

// sameMap tells when a player has redrawn a level of their own since a run.
func sameMap(a, b game.Rules) bool {
	if a.Level == nil || b.Level == nil {
		return a.Level == b.Level
	}
	return a.Width == b.Width && a.Height == b.Height && a.MaxSize == b.MaxSize && slices.Equal(a.Level.Blocks, b.Level.Blocks)
}

func (f *finishing) keepGhost(run *replay.Recording) {
	if f.game.Ghost == "" {
		return
	}
	f.keep(f.Places.Ghosts.Join(f.game.Ghost), ghostNotKept, func(path string) error {
		_, err := replay.Replace(f.own(), path, f.game.Replay, func(ghost *replay.Recording) bool {
			return !sameMap(ghost.Rules, run.Rules) || f.beats(run, ghost, "")
		})
		return err
	})
}
