package replay

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"snakegame/entities"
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
}

// ResultOf sums up the game played from seed. Of two players, the first has won
// by outliving the second, and has lost to a snake if the second reached the goal.
func ResultOf(seed uint64, world *game.World) Result {
	player := world.Snakes[0]
	result := Result{
		Seed: seed, Outcome: outcomeOf(world), Ticks: world.Tick,
		Moves: player.Moves, Score: player.Score, Size: player.Size, Eaten: player.Eaten,
		Head: [2]int{player.Head().X, player.Head().Y},
	}
	if rival := world.Rival(); rival != nil {
		result.RivalEaten = rival.Eaten
	}
	return result
}

func outcomeOf(world *game.World) game.Outcome {
	switch winner, _ := world.Winner(); {
	case !world.Over():
		return Stopped
	case world.Snakes[0].Outcome != game.Playing:
		return world.Snakes[0].Outcome
	case winner == 0:
		return game.Won
	}
	return game.HitSnake
}

// String returns the result as one line of JSON, with no line end.
func (r Result) String() string {
	line, _ := json.Marshal(r) // Only an infinite score could fail.
	return string(line)
}

// ending is what a replay keeps of its last tick. Its spelling is part of the format.
type ending struct{ result, position string }

func endingOf(world *game.World) ending {
	player := world.Snakes[0]
	return ending{
		result:   fmt.Sprintf("%s score %.1f size %d moves %d", outcomeOf(world), player.Score, player.Size, player.Moves),
		position: digest(world),
	}
}

// digest covers all that is on the board but the food's picture, which may change with the art.
func digest(world *game.World) string {
	sum := crc32.NewIEEE()
	cell := func(p entities.Point) { fmt.Fprintf(sum, "%d,%d ", p.X, p.Y) }
	for _, snake := range world.Snakes {
		fmt.Fprintf(sum, "snake %s %.1f %d %d %d ", snake.Outcome, snake.Score, snake.Size, snake.Eaten, snake.Moves)
		for segment := range snake.Len() {
			cell(snake.At(segment))
		}
	}
	for i, food := range []*entities.Food{world.Food, world.Bonus} {
		if food != nil {
			fmt.Fprintf(sum, "food %d %d ", i, food.Age)
			cell(food.At)
		}
	}
	if peacock := world.Peacock; peacock != nil {
		cell(peacock.Corner)
		cell(peacock.Next)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}
