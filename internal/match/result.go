package match

import (
	"encoding/json"

	"snakegame/game"
)

// Stopped is the outcome of a game that was not played to its end.
const Stopped game.Outcome = "stopped"

// Result is how a game stands for its first player.
type Result struct {
	Seed       uint64       `json:"seed"`
	Outcome    game.Outcome `json:"result"`
	Ticks      int          `json:"ticks"`
	Moves      int          `json:"moves"`
	Score      float64      `json:"score"`
	Size       int          `json:"size"`
	Eaten      int          `json:"eaten"`
	Head       [2]int       `json:"head"`
	RivalEaten int          `json:"rival_eaten"`
	Winner     Winner       `json:"winner,omitzero"`
	Missed     *int         `json:"missed,omitempty"` // the moves for which an outside bot gave no good answer; nil without one
}

// Winner is who won a party's round. Other games have the zero value, which is left out of a result's line.
type Winner struct {
	party, Decided bool
	Snake          int
}

// MarshalJSON gives the snake's index, or null.
func (w Winner) MarshalJSON() ([]byte, error) {
	if !w.Decided {
		return json.Marshal(nil)
	}
	return json.Marshal(w.Snake)
}

// Result sums up a game of the match, with the winner if it is a party.
func (s Spec) Result(world *game.World) Result {
	result := ResultOf(s.Seed, world)
	if winner, ok := world.Winner(); s.IsParty() {
		result.Winner = Winner{true, ok && world.Over(), winner}
	}
	return result
}

// ResultOf sums up the game played from seed. Of several players, the first has won
// by outliving the others, and has lost to a snake if another reached the goal.
func ResultOf(seed uint64, world *game.World) Result {
	player := world.Players()[0]
	result := Result{
		Seed: seed, Outcome: outcomeOf(world, player), Ticks: world.Tick,
		Moves: player.Moves, Score: player.Score, Size: player.Size, Eaten: player.Eaten,
		Head: [2]int{player.Head().X, player.Head().Y},
	}
	if rival := world.Rival(); rival != nil {
		result.RivalEaten = rival.Eaten
	}
	return result
}

func outcomeOf(world *game.World, first *game.Contestant) game.Outcome {
	switch winner, ok := world.Winner(); {
	case first.Outcome != game.Playing:
		return first.Outcome
	case !world.Over():
		return Stopped
	case ok && winner == 0:
		return game.Won
	}
	return game.HitSnake
}

// String returns the result as one line of JSON, with no line end.
func (r Result) String() string {
	line, _ := json.Marshal(r) // Only an infinite score could fail.
	return string(line)
}
