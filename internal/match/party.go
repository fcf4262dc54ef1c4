package match

import (
	"fmt"
	"math"
	"slices"

	"snakegame/game"
	"snakegame/internal/text"
)

// The limits of a party.
const (
	MaxPeople = 4
	MaxRounds = 99
)

// DefaultBotLevel is the level of the bots unless another is chosen.
const DefaultBotLevel = "normal"

// standInLevel is the level of the bot that takes the seat of a guest who is not there.
const standInLevel = "hard"

var botNames = [game.MaxPlayers - 1]string{"Adder", "Boa", "Cobra", "Krait", "Mamba", "Python", "Viper"}

// Party is who plays beside the people, and for how long.
type Party struct {
	Bots     int     // computer snakes that can die, seated after the people
	BotLevel string  // of them all
	Guests   []Guest // seated after the bots; each is nil in a match that was read from a file
	Rounds   int     // the first to win so many takes the match; with 1 or less, rounds just follow one another
}

// Guest is a program outside the game that steers a snake.
type Guest interface {
	// Check says why it cannot play by some rules.
	Check(game.Rules) error
	Pilot(seat int) game.Pilot
	// TakeFault returns the first thing that went wrong with it, once.
	TakeFault() error
}

// Computers returns how many of the snakes that can die are no person's.
func (p Party) Computers() int { return p.Bots + len(p.Guests) }

// check says why so many people cannot join the party.
func (p Party) check(people int) error {
	if snakes := people + p.Computers(); snakes > game.MaxPlayers {
		return fmt.Errorf("%d snakes are too many: there are %d seats for people and bots together", snakes, game.MaxPlayers)
	}
	if p.Rounds > 1 && people+p.Computers() == 1 {
		return fmt.Errorf("a match of %d rounds needs an opponent: add a player or a bot", p.Rounds)
	}
	return nil
}

// opponents names the bots for a table of scores.
func (p Party) opponents() (phrases []string) {
	if p.Bots > 0 {
		phrases = append(phrases, text.Count(p.Bots, p.BotLevel+" bot"))
	}
	if guests := len(p.Guests); guests > 0 {
		phrases = append(phrases, text.Count(guests, "guest"))
	}
	return phrases
}

// People returns how many of the snakes are people's, or their pilot's. They come first.
func (s Spec) People() int { return s.Rules.Players - s.Computers() }

// IsParty reports whether there are bots, or more players than two.
func (s Spec) IsParty() bool { return s.Computers() > 0 || s.Rules.Players > 2 }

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

// Tallied returns the match with a round that has ended, or been skipped, added to its wins.
func (s Spec) Tallied(scene *game.Scene) Spec {
	if winner, ok := s.RoundWinner(scene); ok && s.Rules.Players > 1 {
		s.Wins[winner]++
	}
	return s
}

// UnderWay reports whether rounds have been won towards a match that is still open.
func (s Spec) UnderWay() bool {
	_, decided := s.Champion()
	return s.Rounds > 1 && s.Wins != Tally{} && !decided
}

// Standings ranks the players from 1 by the rounds that they have won, and then by their places in the last round.
func (s Spec) Standings(last *game.Scene) []int {
	merits := s.Places(last)
	for player, place := range merits {
		merits[player] = s.Wins[player]*game.MaxPlayers - place
	}
	return ranks(merits)
}

// Places ranks the players of a round that has ended or been skipped: its winner, and then by how long they lived.
func (s Spec) Places(scene *game.Scene) []int {
	var lives []int
	for _, player := range scene.Players() {
		life := scene.Tick + 1 + player.Len()
		if player.Outcome.Fatal() {
			life = player.DiedAt
		}
		lives = append(lives, life)
	}
	if winner, ok := s.RoundWinner(scene); ok {
		lives[winner] = math.MaxInt
	}
	return ranks(lives)
}

func ranks(merits []int) []int {
	ranks := make([]int, len(merits))
	for i, merit := range merits {
		ranks[i] = 1 + len(slices.DeleteFunc(slices.Clone(merits), func(other int) bool { return other <= merit }))
	}
	return ranks
}

// DismissGuests tells any guests among a game's pilots that it is over or abandoned.
func DismissGuests(pilots []game.Pilot, scene *game.Scene) {
	for _, pilot := range pilots {
		if guest, ok := pilot.(interface{ End(*game.Scene) }); ok {
			guest.End(scene)
		}
	}
}
