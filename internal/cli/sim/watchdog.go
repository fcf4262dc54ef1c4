package sim

import (
	"slices"

	"snakegame/game"
)

const (
	patienceCrossings = 100
	patienceLaps      = 20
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
type watchdog struct {
	least, most []int // each player's sizes so far
	progressAt  int   // the move that last widened them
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
	return moves-w.progressAt < patience
}
