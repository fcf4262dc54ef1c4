package replay

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
)

// ending is what a replay keeps of its last tick. Its spelling is part of the format.
type ending struct {
	result, position string
	state            string // "" in the files of the first two releases
}

func endingOf(world *game.World) ending {
	result := match.ResultOf(0, world)
	return ending{
		result:   fmt.Sprintf("%s score %.1f size %d moves %d", result.Outcome, result.Score, result.Size, result.Moves),
		position: positionOf(world),
		state:    fmt.Sprintf("%016x", world.Digest()),
	}
}

// Claim returns how the first player did, as the recording says and without playing it.
func (r *Recording) Claim() match.Challenge {
	claim, _ := cmp.Or(r.claimed, r.endedAt()).challengeIn(r.Spec) // only a forged file fails
	return claim
}

// endedAt is the claim of an older recording, which has only its ending. That does not count the foods of a race.
func (r *Recording) endedAt() target {
	var score, size float64
	outcome, figures, _ := strings.Cut(r.ending.result, " score ")
	_, _ = fmt.Sscanf(figures, "%f size %f", &score, &size) // only a forged file has none
	switch objective := r.Objective(); {
	case objective.Timed() && game.Outcome(outcome) == game.Won:
		return target{reached: float64(objective.Target), ticks: r.Ticks}
	case objective.Kind == match.QuickestToLength:
		return target{reached: max(size, 0)}
	}
	return target{score: score}
}

// MayBeOver reports whether the first player's game has ended, as the recording claims. Only Verify tells if the others' has.
func (r *Recording) MayBeOver() bool {
	return !strings.HasPrefix(r.ending.result, string(match.Stopped))
}

// positionOf is the digest that every replay has. It covers the snakes, the foods and the peacock.
func positionOf(world *game.World) string {
	sum := crc32.NewIEEE()
	cell := func(p entities.Point) { fmt.Fprintf(sum, "%d,%d ", p.X, p.Y) }
	for _, snake := range world.Snakes {
		fmt.Fprintf(sum, "snake %s %.1f %d %d %d ", snake.Outcome, snake.Score, snake.Size, snake.Eaten, snake.Moves)
		for segment := range snake.Len() {
			cell(snake.At(segment))
		}
	}
	for food := range world.Foods() {
		kind := 0
		if food.Kind == entities.Bonus {
			kind = 1
		}
		fmt.Fprintf(sum, "food %d %d ", kind, food.Age)
		cell(food.At)
	}
	if peacock := world.Peacock; peacock != nil {
		cell(peacock.Corner)
		cell(peacock.Next)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}
