package game

import (
	"slices"

	"snakegame/entities"
)

// raiseWalls adds a wall for every second food that has been eaten. One that finds no place is not owed.
func (w *World) raiseWalls() {
	if !w.Rules.Twists.Has(Walls) || w.Over() {
		return
	}
	eaten := 0
	for _, snake := range w.Snakes {
		eaten += snake.Eaten
	}
	for ; w.wallsTried < eaten/2; w.wallsTried++ {
		if !w.floorToSpare() {
			continue
		}
		if p, ok := w.pickCell(w.suitsWall); ok {
			w.raiseWall(p)
		}
	}
}

// floorToSpare reports whether the goal could still be reached, and has not been, with one cell less.
func (w *World) floorToSpare() bool {
	needed := w.Rules.MaxSize
	for _, player := range w.Players() {
		needed = max(needed, player.Size+1)
	}
	return len(w.floor) > needed
}

// raiseWall replaces the board and the floor, since clones of the world share them.
func (w *World) raiseWall(p entities.Point) {
	w.Board = w.Board.WithWall(p)
	w.floor = slices.DeleteFunc(slices.Clone(w.floor), func(cell entities.Point) bool { return cell == p })
	w.Goal = w.Rules.goal(len(w.floor))
	w.emit(Event{Kind: WallRaised, At: p})
}

// suitsWall asks for a whole ring of floor round the wall. There is then a way past it on
// both sides, so it can neither shut floor off nor make a dead end.
func (w *World) suitsWall(p entities.Point) bool {
	for _, offset := range entities.Compass() {
		if beside := w.Board.Shift(p, offset); w.Board.Blocked(beside) || w.FoodAt(beside) != nil || w.Rules.keepsExitsOpen() && w.inPeacocksWay(beside) {
			return false
		}
	}
	inFrontOf := func(player *Contestant) bool {
		columns, rows := w.Board.Gap(p, player.Head())
		way := player.Aim.Offset()
		return columns+rows <= w.reach(player) || way.X != 0 && rows == 0 || way.Y != 0 && columns == 0
	}
	return w.free(p) && w.rangeOfHeads(p) >= safeRange && !slices.ContainsFunc(w.onBoard(), inFrontOf)
}

// inPeacocksWay reports whether the peacock is on a cell, or has shown that it will be.
func (w *World) inPeacocksWay(p entities.Point) bool {
	return w.underPeacock(p) || w.Peacock != nil && w.Peacock.Stepped(w.Board).Covers(w.Board, p)
}
