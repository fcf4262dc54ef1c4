package match

import "snakegame/game"

// Challenge is how a friend did in the very same game.
type Challenge struct {
	Judge  Objective // the match's own, unless its link gave points
	Target Mark
}

// ChallengeAfter returns the challenge to do better than a game of the match.
func (s Spec) ChallengeAfter(scene *game.Scene) Challenge {
	return Challenge{s.Objective(), s.Objective().Measure(scene, 0)}
}

// Given reports whether there is anything to beat.
func (c Challenge) Given() bool { return c.Target != Mark{} }

// Beaten reports whether the player has done better.
func (c Challenge) Beaten(scene *game.Scene) bool {
	return c.Given() && c.Judge.Compare(c.Judge.Measure(scene, 0), c.Target) > 0
}

// Words gives the target in mid-sentence.
func (c Challenge) Words() string { return c.Judge.Words(c.Target) }
