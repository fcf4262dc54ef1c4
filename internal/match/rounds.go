package match

import (
	"cmp"
	"slices"

	"snakegame/game"
)

// MaxRounds is the most rounds that it can take to win a match.
const MaxRounds = 99

// Tally is the rounds that each player has won.
type Tally [game.MaxPlayers]int

// Total returns how many rounds have been won by anyone.
func (t Tally) Total() (rounds int) {
	for _, wins := range t {
		rounds += wins
	}
	return rounds
}

// Champion returns the player who has won the match, if there is one.
func (s Spec) Champion() (player int, ok bool) {
	player = slices.IndexFunc(s.Wins[:], func(wins int) bool { return wins >= s.Rounds })
	return player, s.Rounds > 1 && player >= 0
}

// RoundWinner returns who has won a round. If it was skipped with only computers left, that is the longest of them.
func (s Spec) RoundWinner(scene *game.Scene) (player int, ok bool) {
	if scene.Over() || !s.Skippable(scene) {
		return scene.Winner()
	}
	if scene.Rules.NoFood {
		return 0, false // length is no merit there
	}
	longest := 0
	for i, snake := range scene.Players() {
		switch {
		case snake.Len() > longest:
			player, ok, longest = i, true, snake.Len()
		case snake.Len() == longest:
			ok = false
		}
	}
	return player, ok
}

// Skippable reports whether a round goes on with no person left in it.
func (s Spec) Skippable(scene *game.Scene) bool {
	return !scene.Over() && !slices.ContainsFunc(scene.Players()[:s.People()], func(person *game.Contestant) bool { return !person.Gone() })
}

// Open reports whether a round goes on with a person still in it, so that nobody wins it if it stops now.
func (s Spec) Open(scene *game.Scene) bool { return !scene.Over() && !s.Skippable(scene) }

// Tallied returns the match with a round that has ended, or been skipped, counted: as a win, a draw, or a challenge that is met.
func (s Spec) Tallied(scene *game.Scene) Spec {
	switch winner, won := s.RoundWinner(scene); {
	case s.Challenge.Beaten(scene):
		s.Challenge = Challenge{}
	case s.Rules.Players == 1:
	case won:
		s.Wins[winner]++
	case scene.Over():
		s.Draws++
	}
	return s
}

// RoundsPlayed returns how many came before this one.
func (s Spec) RoundsPlayed() int { return s.Wins.Total() + s.Draws }

// UnderWay reports whether rounds have been played of a match that is still open.
func (s Spec) UnderWay() bool {
	_, decided := s.Champion()
	return s.Rounds > 1 && s.RoundsPlayed() > 0 && !decided
}

// WorthSaving reports whether the match holds something even before its first move: a tally, or a challenge.
func (s Spec) WorthSaving() bool { return (s.UnderWay() || s.Challenge.Given()) && !s.Piloted() }

// Standings ranks the players from 1 by the rounds that they have won, and then by their places in the last round.
func (s Spec) Standings(last *game.Scene) []int {
	places := s.Places(last)
	return s.ranks(func(a, b int) bool { return cmp.Or(s.Wins[a]-s.Wins[b], places[b]-places[a]) > 0 })
}

// Places ranks the players of a round that has ended or been skipped: its winner, and then as its objective has them.
func (s Spec) Places(scene *game.Scene) []int {
	objective := s.Objective()
	winner, won := s.RoundWinner(scene)
	return s.ranks(func(a, b int) bool {
		if won && (a == winner || b == winner) {
			return b != winner
		}
		return objective.Compare(objective.Measure(scene, a), objective.Measure(scene, b)) > 0
	})
}

func (s Spec) ranks(beats func(a, b int) bool) []int {
	ranks := slices.Repeat([]int{1}, len(s.Players))
	for player := range ranks {
		for other := range ranks {
			if beats(other, player) {
				ranks[player]++
			}
		}
	}
	return ranks
}
