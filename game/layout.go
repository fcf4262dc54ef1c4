package game

import (
	"errors"
	"fmt"
	"math"

	"snakegame/entities"
)

// safeRange is how far from a player's head anything deadly starts, at least.
const safeRange = 4

// layOut builds the board and puts the snakes and the peacock on it.
func (w *World) layOut(seating stream) error {
	r := w.Rules
	var blocks []entities.Point
	if r.Level != nil {
		blocks = r.Level.Blocks
	}
	w.Board = entities.NewBoard(r.Width, r.Height, r.Wrap, blocks...)
	starts := r.starts()
	if w.Board.Blocked(starts[0]) {
		return errors.New("the level's start is inside a wall")
	}
	w.floor = w.Board.Region(starts[0])
	if err := r.checkSizes(len(w.floor)); err != nil {
		return err
	}
	w.Goal = r.goal(len(w.floor))
	if r.FairFood && len(blocks) > 0 {
		w.deadEnds = findDeadEnds(w.Board, w.floor)
	}

	switch {
	case r.Battlesnake && r.Level == nil && !r.Mode.HasPeacock(): // whether the bird has room must not hang on the lots
		starts = r.battleStarts(seating)
		if len(starts) < r.Players {
			return fmt.Errorf("the %dx%d board has places for %d snakes, not %d", r.Width, r.Height, len(starts), r.Players)
		}
		for _, start := range starts[:r.Players] {
			w.addSnake(start, r.Size)
		}
	case r.crowded():
		w.seatCrowd(seating, w.floor)
	default:
		for _, start := range starts {
			w.addSnake(w.clearCellNear(start, w.floor), r.Size)
		}
	}
	if r.Mode.HasPeacock() && !w.placePeacock(seating) {
		return r.noRoomForPeacock()
	}
	if r.Mode.HasRival() {
		home := entities.Point{X: r.Width / 2, Y: r.Height / 6}
		w.addSnake(w.clearCellNear(home, w.floor), w.rivalSize(r.Size)).immortal = true
	}
	return nil
}

// starts returns where each of one or two players would best begin.
func (r Rules) starts() []entities.Point {
	starts := []entities.Point{{X: r.Width / 2, Y: r.Height / 2}}
	switch {
	case r.Level != nil:
		starts = r.Level.Starts
	case r.Players == 2:
		// The first player has the arrow keys, and so sits on the right.
		starts[0].X = r.Width - 1 - r.Width/4
	}
	if len(starts) < min(r.Players, 2) {
		return []entities.Point{starts[0], {X: r.Width - 1 - starts[0].X, Y: starts[0].Y}}
	}
	return starts[:min(r.Players, 2)]
}

// clearCellNear returns the one of cells nearest to wish that is at a safe range
// from the snakes, or as far from them as the cells allow.
func (w *World) clearCellNear(wish entities.Point, cells []entities.Point) entities.Point {
	var best entities.Point
	bestRange, bestDistance := -1, 0
	for _, p := range cells {
		clearance, distance := min(w.rangeOfHeads(p), safeRange), w.Board.Distance(p, wish)
		if clearance > bestRange || clearance == bestRange && distance < bestDistance {
			best, bestRange, bestDistance = p, clearance, distance
		}
	}
	return best
}

// rangeOfHeads returns how far p is from the nearest head, a diagonal step counting as one.
func (w *World) rangeOfHeads(p entities.Point) int {
	nearest := math.MaxInt
	for _, snake := range w.Snakes {
		if !snake.Gone() {
			nearest = min(nearest, max(w.Board.Gap(p, snake.Head())))
		}
	}
	return nearest
}

func (w *World) addSnake(head entities.Point, size int) *Contestant {
	snake := &Contestant{Snake: entities.NewSnake(w.Board, head), Size: size, resting: true}
	w.Snakes = append(w.Snakes, snake)
	return snake
}

// rivalSize keeps the computer's snake between one cell and an eighth of the floor.
func (w *World) rivalSize(size int) int { return max(1, min(size, len(w.floor)/8)) }
