package view

import (
	"slices"

	"snakegame/internal/look"
)

// Status is the bar above the board.
type Status struct {
	Scores  []Score // one for each snake
	Best    string  // the score to beat, such as "Best 12", or ""
	NewBest bool
	// Length is how long the players are. Where a length wins, Progress runs from 0 to 1 towards it.
	Length   string
	HasGoal  bool
	Progress float64
	Alive    string   // how many of a party are still in the round, such as "3 of 6 alive", or ""
	Details  []string // the more important first, since not all may fit

	Unstoppable bool // the game cannot be paused, and its pause button offers to leave

	Clock  string // the time that the round has taken, such as "0:42", where that counts
	Stars  Stars  // those that can still be won
	Lead   string // how the player stands against their ghost, such as "2.4 s ahead", or ""
	Ahead  bool
	Powers []Power // those at work
}

// Equal reports whether two say the same.
func (s *Status) Equal(t *Status) bool {
	return slices.Equal(s.Scores, t.Scores) && s.Best == t.Best && s.NewBest == t.NewBest &&
		s.Length == t.Length && s.HasGoal == t.HasGoal && s.Progress == t.Progress && s.Alive == t.Alive && slices.Equal(s.Details, t.Details) &&
		s.Unstoppable == t.Unstoppable && s.Clock == t.Clock && s.Stars == t.Stars && s.Lead == t.Lead && s.Ahead == t.Ahead && slices.Equal(s.Powers, t.Powers)
}

// Clone returns a copy that shares nothing.
func (s Status) Clone() Status {
	s.Scores, s.Details, s.Powers = slices.Clone(s.Scores), slices.Clone(s.Details), slices.Clone(s.Powers)
	return s
}

// Power is a power-up that is running out.
type Power struct {
	Picture Picture
	Name    string
	Snake   int     // who has it
	Seconds int     // that are left, rounded up
	Left    float64 // from 1 down to 0
}

// Score is how one snake of the board is doing.
type Score struct {
	Name   string
	Points string // or whatever else decides the game; "" where no figure does
	Look   look.Look
	Note   string
	Winner bool
	Out    bool  // it has died, and the others play on
	Rounds Stars // won, of those that win the match
	Hearts Stars // left, of those that the gentle game gave it
	Rank   int   // from 1, on a podium; equals share one
}

// CountsRounds reports whether the score is part of a match of several rounds.
func (s Score) CountsRounds() bool { return s.Rounds.Of > 0 }

// IsParty reports whether scores need a denser form than those of two players and the rival.
func IsParty(scores []Score) bool {
	return len(scores) > 3 || slices.ContainsFunc(scores, Score.CountsRounds)
}
