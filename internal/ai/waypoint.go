package ai

import (
	"math"
	"slices"

	"snakegame/entities"
)

const (
	// A waypoint is at least this many moves ahead.
	waypointMoves = 64
	// A far food may stray by this many cells, as a winged one does, before its distances are measured again.
	strayCells = 32
)

// vast reports whether the board is too large to search in one move.
func (v *view) vast() bool { return v.Board.Cells() > routeBudget }

// inVastLevel reports whether the way to a food may be too long for one search, and too crooked for half a route to be of use.
func (v *view) inVastLevel() bool { return v.vast() && v.Rules.Level != nil }

// orWaypoint returns the foods that are near. If none is, it returns a waypoint to
// the nearest, in the guise of a food, or nothing while the way is still being sought.
func (v *view) orWaypoint(foods []*entities.Food) []*entities.Food {
	d, head := &v.distances, v.me.Head()
	budget := routeBudget
	if d.board != nil && d.board != v.Board {
		budget = math.MaxInt // in the dark, the next wall would be seen before a slow flood was done
	}
	if d.board != v.Board || !d.leadsTo(foods, head) {
		d.restart(v.Board, foods)
	}
	switch d.spread(head, budget); {
	case d.at(head) == unknown && len(d.queue) > 0:
		return nil
	case d.at(head) <= waypointMoves:
		return slices.DeleteFunc(foods, func(food *entities.Food) bool { return v.Board.Distance(head, food.At) > waypointMoves })
	}
	p := head
	for moves := 0; d.at(p) > atFood && (moves < waypointMoves || v.opens(p) > 1); moves++ {
		p = d.downhill(p)
	}
	return []*entities.Food{{At: p}}
}

// distanceMap holds how far each cell is from the nearest food, by the walls alone. Since those
// stay put, its flood can be shared out over several moves, and then serves until a food has gone.
type distanceMap struct {
	board     *entities.Board
	sources   []entities.Point
	distances []int32          // by cell
	queue     []entities.Point // the edge of the flood
}

// Distances count from 1, so that a cleared map knows none.
const unknown, atFood = 0, 1

func (d *distanceMap) at(p entities.Point) int32 { return d.distances[d.board.Index(p)] }

func (d *distanceMap) restart(board *entities.Board, foods []*entities.Food) {
	if d.distances == nil {
		d.distances = make([]int32, board.Cells())
	}
	clear(d.distances)
	d.board, d.sources = board, nil
	for _, food := range foods {
		d.sources, d.distances[board.Index(food.At)] = append(d.sources, food.At), atFood
	}
	d.queue = slices.Clone(d.sources)
}

// leadsTo reports whether the foods still lie where the flood began, nearly enough for a snake with this head.
func (d *distanceMap) leadsTo(foods []*entities.Food, head entities.Point) bool {
	slack := strayCells
	if d.at(head) != unknown && d.at(head) <= waypointMoves {
		slack = 0
	}
	return len(foods) == len(d.sources) && !slices.ContainsFunc(d.sources, func(source entities.Point) bool {
		return !slices.ContainsFunc(foods, func(food *entities.Food) bool { return d.board.Distance(source, food.At) <= slack })
	})
}

// spread goes on with the flood until it reaches a cell, or has moved on from so many.
func (d *distanceMap) spread(goal entities.Point, budget int) {
	for ; budget > 0 && len(d.queue) > 0 && d.at(goal) == unknown; budget-- {
		from := d.queue[0]
		d.queue = d.queue[1:]
		for _, way := range entities.Directions() {
			if next, floor := d.board.Step(from, way); floor && d.at(next) == unknown {
				d.queue, d.distances[d.board.Index(next)] = append(d.queue, next), d.at(from)+1
			}
		}
	}
}

// downhill returns a neighbour that is nearer to food.
func (d *distanceMap) downhill(p entities.Point) entities.Point {
	for _, way := range entities.Directions() {
		if next, floor := d.board.Step(p, way); floor && d.at(next) == d.at(p)-1 {
			return next
		}
	}
	panic("a flooded cell has no neighbour that it was reached from")
}
