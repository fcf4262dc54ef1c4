package game

import "snakegame/entities"

// MovesPerDrift is how many turns pass while a winged food makes one.
// A diagonal is two moves' worth, so at three a snake can catch it up.
const MovesPerDrift = 3

var diagonals = [...]entities.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// newDrift draws the way that a new food flies.
func (w *World) newDrift() entities.Point {
	if !w.Rules.Twists.Has(Winged) {
		return entities.Point{}
	}
	return diagonals[w.foodChance.IntN(len(diagonals))]
}

// driftFood keeps time by the players' moves, so that it waits when they do.
func (w *World) driftFood() {
	if !w.Rules.Twists.Has(Winged) || w.Turn() == w.lastTurn || w.Turn()%MovesPerDrift != 0 {
		return
	}
	for food := range w.Foods() {
		if food.Kind == entities.Ordinary && !w.withinBite(food.At) {
			w.drift(food)
		}
	}
}

// withinBite reports whether a head is next to a cell. Food there stays, so that it is never snatched from an open mouth.
func (w *World) withinBite(p entities.Point) bool {
	for _, snake := range w.Snakes {
		if !snake.Gone() && w.Board.Distance(snake.Head(), p) <= 1 {
			return true
		}
	}
	return false
}

// drift moves a food one cell on, or off whatever is in its way. Even an edge that wraps turns it back.
func (w *World) drift(food *entities.Food) {
	d := food.Drift
	offSide, offEnd := entities.Point{X: -d.X, Y: d.Y}, entities.Point{X: d.X, Y: -d.Y}
	if !w.Board.Blocked(food.At.Add(entities.Point{X: d.X})) {
		offSide, offEnd = offEnd, offSide
	}
	for _, way := range [...]entities.Point{d, offSide, offEnd, {X: -d.X, Y: -d.Y}} {
		if !w.mayDrift(food.At, way) {
			continue
		}
		if way != d {
			w.emit(Event{Kind: FoodBounced, At: food.At})
		}
		food.At, food.Drift = food.At.Add(way), way
		return
	}
}

// mayDrift also keeps food from slipping between two walls that meet at a corner, where no snake could follow.
func (w *World) mayDrift(from, way entities.Point) bool {
	to := from.Add(way)
	pinched := w.Board.Blocked(entities.Point{X: to.X, Y: from.Y}) && w.Board.Blocked(entities.Point{X: from.X, Y: to.Y})
	return !w.Board.Blocked(to) && !pinched && w.free(to) && !w.inDeadEnd(to)
}
