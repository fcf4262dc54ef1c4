package duellist

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// field is the part of the board on which two snakes are searched, with all that the search does not change.
type field struct {
	board         *entities.Board
	corner        entities.Point
	width, height int

	next  [spotCount][entities.Left + 1]spot // where each step leads
	rim   cells                              // cells with floor beside them that a flood cannot reach
	crowd cells                              // the heads of the other snakes, and where they may go next

	toFood [spotCount]int // the distance to the nearest food, with nothing in the way
	growth int            // for each food
	starve int            // the moves that a meal lasts

	battlesnake bool // whether that game's rules hold
}

// Reach is how far apart two heads may be for a search on a board that does not fit.
const Reach = fieldWidth / 2

// Fits reports whether the search sees all of a board as it is.
func Fits(board *entities.Board) bool {
	return !board.Wrap && board.Width <= fieldWidth && board.Height <= fieldHeight
}

// frame lays the field round a cell, and returns its floor.
func (f *field) frame(board *entities.Board, middle entities.Point) (floor cells) {
	f.board, f.width, f.height = board, min(board.Width, fieldWidth), min(board.Height, fieldHeight)
	f.corner = board.Shift(middle, entities.Point{X: -f.width / 2, Y: -f.height / 2})
	if !board.Wrap {
		f.corner = entities.Point{X: min(max(f.corner.X, 0), board.Width-f.width), Y: min(max(f.corner.Y, 0), board.Height-f.height)}
	}
	f.rim = cells{}
	for at, p := range f.spots {
		if !board.Blocked(p) {
			floor.add(at)
		}
		f.next[at][entities.None] = nowhere
		for _, d := range entities.Directions() {
			beside, open := board.Step(p, d)
			f.next[at][d] = f.spot(beside)
			if open && !at.touches(f.next[at][d]) {
				f.rim.add(at)
			}
		}
	}
	return floor
}

// spots yields each spot of the field with its cell of the board.
func (f *field) spots(yield func(spot, entities.Point) bool) {
	for y := range f.height {
		for x := range f.width {
			if !yield(spot(y*rowBits+x), f.board.Shift(f.corner, entities.Point{X: x, Y: y})) {
				return
			}
		}
	}
}

// spot returns where a cell of the board is in the field, which may be nowhere.
func (f *field) spot(p entities.Point) spot {
	p = f.board.Shift(p, entities.Point{X: -f.corner.X, Y: -f.corner.Y})
	if p.X < 0 || p.X >= f.width || p.Y < 0 || p.Y >= f.height {
		return nowhere
	}
	return spot(p.Y*rowBits + p.X)
}

// between returns the cell half way from one to another, the short way round.
func between(board *entities.Board, from, to entities.Point) entities.Point {
	half := func(gap, extent int) int {
		if board.Wrap {
			gap = int(math.Remainder(float64(gap), float64(extent)))
		}
		return gap / 2
	}
	return board.Shift(from, entities.Point{X: half(to.X-from.X, board.Width), Y: half(to.Y-from.Y, board.Height)})
}

// inStep reports whether two players are sure to move on the same ticks.
func inStep(scene *game.Scene, a, b int) bool {
	return scene.Rules.Pace != game.PerKey && scene.Rules.Grace == 0 && max(a, b) < scene.Rules.Players &&
		scene.CellsPerSecond(a) == scene.CellsPerSecond(b) && scene.Glide(a, 0) == scene.Glide(b, 0)
}
