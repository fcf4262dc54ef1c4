package game

import (
	"slices"

	"snakegame/entities"
)

// Constricts reports whether every move leaves a snake a cell longer, with no food to be had.
func (r Rules) Constricts() bool { return r.NoFood && r.Shed == 1 && r.Sheds == 1 }

// sizeInMove returns the size with which a snake makes its move. Under Battlesnake's rules it grows only afterwards,
// so the tail moves on with a meal and stays put on the move after.
func (w *World) sizeInMove(snake int) int {
	if w.Rules.Battlesnake {
		return min(w.moves[snake].size, w.Snakes[snake].Size)
	}
	return w.moves[snake].size
}

// elimination is a player's fate under Battlesnake's rules. Those who starve or hit a wall go first, and are in nobody's way.
// Bodies are then judged before heads, so two heads that swap cells each strike a neck.
func (w *World) elimination(player int) Outcome {
	m := w.moves[player]
	if fate := w.loneFate(player); fate != Playing || !m.going {
		return fate
	}
	if !w.Rules.Cannibal && w.remainsOn(player, m.to) {
		return HitSelf
	}
	for other := range w.Snakes {
		if !w.Rules.Deadly || other == player || w.loneFate(other) != Playing {
			continue
		}
		if w.remainsOn(other, m.to) || w.headOn(player, other) && m.size <= w.moves[other].size {
			return HitSnake
		}
	}
	if w.underPeacock(m.to) {
		return HitPeacock
	}
	return Playing
}

// loneFate is what a move would do to a snake even if it had the board to itself and no body to strike.
func (w *World) loneFate(snake int) Outcome {
	switch s, m := w.Snakes[snake], w.moves[snake]; {
	case !m.going || s.immortal:
		return Playing
	case m.meal == nil && w.Rules.starves(s.SinceMeal+1) && !w.safe(s) && !w.hasHeartToSpare(s):
		return Starved
	case w.Board.Blocked(m.to):
		return HitWall
	}
	return Playing
}

// hasSetPlaces reports whether a game begins from the eight places of Battlesnake's standard map.
func (r Rules) hasSetPlaces() bool {
	const leastSide = 7
	return r.Level == nil && r.Width == r.Height && r.Width >= leastSide
}

func (r Rules) middle() entities.Point {
	return entities.Point{X: (r.Width - 1) / 2, Y: r.Height / 2} // on an even side, the left and the lower
}

// battleStarts draws lots for the corners and the middles of the sides, and uses up one kind before the other.
func (r Rules) battleStarts(seating stream) []entities.Point {
	if !r.hasSetPlaces() {
		cells := r.chequeredCells()
		seating.shuffle(cells)
		return cells
	}
	const near = 1
	mid, far := r.middle(), r.Width-1-near
	first := []entities.Point{{X: near, Y: near}, {X: far, Y: near}, {X: near, Y: far}, {X: far, Y: far}}
	second := []entities.Point{{X: mid.X, Y: near}, {X: mid.X, Y: far}, {X: near, Y: mid.Y}, {X: far, Y: mid.Y}}
	seating.shuffle(first)
	seating.shuffle(second)
	if seating.IntN(2) == 0 {
		first, second = second, first
	}
	return slices.Concat(first, second)
}

// chequeredCells returns where Battlesnake lets a snake start on a board without set places:
// on one colour of a chessboard, so that heads can meet.
func (r Rules) chequeredCells() (cells []entities.Point) {
	for i := range r.Width * r.Height {
		if p := (entities.Point{X: i % r.Width, Y: i / r.Width}); (p.X+r.Height-1-p.Y)%2 == 0 && p != r.middle() {
			cells = append(cells, p)
		}
	}
	return cells
}
