package sim

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

const (
	patienceCrossings = 100
	patienceLaps      = 20

	escapeCrossings = 300
	escapesPerSize  = 50
)

// watchdog notices a game that has stopped making progress.
//
// A game is won by growing or by shrinking, so progress is a player reaching a
// size larger or smaller than any it has had. Eating is not enough: with no
// growth, or with sizes that swing, a snake can eat for ever. Sizes are bounded,
// so every game runs out of progress in the end.
//
// Between two such sizes a player has the moves to cross the board 100 times
// from corner to corner, and to follow its tail round 20 times. Filling a board
// takes about one such lap a food at worst; the rest allows for food that
// evades, a rival that gets there first, and sizes that drift rather than climb.
//
// Food that evades faster than a snake can reach it is eaten only by luck, which
// is no progress either, though it would fill the board in the end. So a game is
// also stopped once its food has escaped very many times for each size gained.
type watchdog struct {
	least, most []int // each player's sizes so far
	progressAt  int   // the move that last widened them

	food    *entities.Food
	foodAt  entities.Point
	escapes int // times that uneaten food has moved elsewhere
}

func newWatchdog(scene *game.Scene) *watchdog {
	sizes := slices.Repeat([]int{scene.Rules.Size}, scene.Rules.Players)
	return &watchdog{least: sizes, most: slices.Clone(sizes)}
}

func (w *watchdog) progressing(scene *game.Scene) bool {
	players := scene.Players()
	moves := slices.MaxFunc(players, func(a, b *game.Contestant) int { return a.Moves - b.Moves }).Moves
	for i, player := range players {
		if player.Size < w.least[i] || player.Size > w.most[i] {
			w.least[i], w.most[i] = min(w.least[i], player.Size), max(w.most[i], player.Size)
			w.progressAt = moves
		}
	}
	patience := patienceCrossings*(scene.Board.Width+scene.Board.Height) + patienceLaps*slices.Max(w.most)
	return moves-w.progressAt < patience && !w.livesOnLuck(scene)
}

func (w *watchdog) livesOnLuck(scene *game.Scene) bool {
	if food := scene.FirstFood(); food != nil && food.Life > 0 {
		if food == w.food && food.At != w.foodAt {
			w.escapes++
		}
		w.food, w.foodAt = food, food.At
	}
	gained := slices.Max(w.most) - slices.Min(w.least)
	return w.escapes > escapeCrossings*(scene.Board.Width+scene.Board.Height)+escapesPerSize*gained
}
