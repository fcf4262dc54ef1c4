package store

import (
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

// Ghost returns the best run of one person on a level or a daily challenge under the same rules.
// It returns nil if there is none that can be played back, since a game needs no ghost.
func (s Store) Ghost(spec match.Spec) *replay.Playback {
	name := ghostName(spec)
	if name == "" {
		return nil
	}
	path, err := s.placeOfRun(s.Places.Ghosts, name, spec.Rules).Path()
	if err != nil {
		return nil
	}
	recording, err := replay.Load(s.Storage, path)
	if err != nil {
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
