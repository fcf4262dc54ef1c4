package view

import "slices"

// CountsRounds reports whether the score is part of a match of several rounds.
func (s Score) CountsRounds() bool { return s.Rounds.Of > 0 }

// IsParty reports whether scores need a denser form than those of two players and the rival.
func IsParty(scores []Score) bool {
	return len(scores) > 3 || slices.ContainsFunc(scores, Score.CountsRounds)
}
