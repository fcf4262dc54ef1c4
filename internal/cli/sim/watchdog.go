package sim

import "snakegame/game"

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
	least, most [2]int // each player's sizes so far
	progressAt  int    // the move that last widened them
}

func newWatchdog(scene *game.Scene) *watchdog {
	size := scene.Rules.Size
	return &watchdog{least: [2]int{size, size}, most: [2]int{size, size}}
}

func (w *watchdog) progressing(scene *game.Scene) bool {
	players := scene.Players()
	moves := max(players[0].Moves, players[len(players)-1].Moves)
	for i, player := range players {
		if player.Size < w.least[i] || player.Size > w.most[i] {
			w.least[i], w.most[i] = min(w.least[i], player.Size), max(w.most[i], player.Size)
			w.progressAt = moves
		}
	}
	patience := patienceCrossings*(scene.Board.Width+scene.Board.Height) + patienceLaps*max(w.most[0], w.most[1])
	return moves-w.progressAt < patience
}
