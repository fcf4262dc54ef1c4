package ai

import (
	"iter"
	"slices"

	"snakegame/entities"
	"snakegame/pathfind"
)

// steps yields the moves onto floor that is open now, straight on first.
func (v *view) steps(opens func(entities.Point) int) iter.Seq2[entities.Direction, entities.Point] {
	return func(yield func(entities.Direction, entities.Point) bool) {
		for _, d := range turnsFrom(v.me.Heading()) {
			next, floor := v.Board.Step(v.me.Head(), d)
			if floor && d != v.heading().Opposite() && max(opens(next), opens(v.landing(next))) <= 1 && !yield(d, next) {
				return
			}
		}
	}
}

// merit is what can be said for a step, the weightiest first.
type merit [5]int

func (m merit) beats(other merit) bool { return slices.Compare(m[:], other[:]) > 0 }

// turnsFrom returns the directions as straight on, right, left and back. With no heading, up is straight on.
func turnsFrom(heading entities.Direction) [4]entities.Direction {
	ahead := max(heading, entities.Up)
	right := ahead%entities.Left + 1 // the directions are numbered clockwise
	return [...]entities.Direction{ahead, right, right.Opposite(), ahead.Opposite()}
}

// room counts the cells that can be reached after one step, but stops at enough.
func (v *view) room(d entities.Direction, opens func(entities.Point) int, enough int) int {
	from, floor := v.Board.Step(v.me.Head(), d)
	if !floor {
		return 0
	}
	from, enough = v.landing(from), min(enough, roomBudget)
	afterStep := func(p entities.Point) int { return opens(p) - 1 }
	return min(enough, len(v.finder.Flood(pathfind.Walk{From: from, Heading: d, Opens: afterStep, Budget: enough})))
}

// roomiestStep returns the open step with the most room beyond it, or None if no step is open.
func (v *view) roomiestStep(opens func(entities.Point) int) entities.Direction {
	best, most := entities.None, -1
	for d := range v.steps(opens) {
		if room := v.room(d, opens, 2*v.me.Size+2); room > most {
			best, most = d, room
		}
	}
	return best
}

// lastStep is for a player with no open step. It still answers, since nothing moves until someone does.
func (v *view) lastStep() entities.Direction {
	for d := range v.steps(func(p entities.Point) int { return v.leaves(v.me, p) }) {
		return d
	}
	return max(v.me.Heading(), entities.Up)
}

// firstStep returns the move that begins a route, or None for an empty one.
func (v *view) firstStep(route []entities.Point) entities.Direction {
	if len(route) == 0 {
		return entities.None
	}
	return v.Board.Toward(v.me.Head(), route[0])
}

// count is 1 for what is so, and 0 for what is not.
func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
