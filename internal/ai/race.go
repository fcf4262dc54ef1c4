package ai

import (
	"math"

	"snakegame/entities"
)

// race is what a rival remembers of the contest for one food.
type race struct {
	sighting
	concededUntil int // the turn by which a player should have eaten it, once the rival has given up
}

func (c *race) watch(food *entities.Food) {
	if c.sighting.watch(food); c.turns <= 1 {
		c.concededUntil = 0
	}
}

// yields reports whether the rival leaves a food, to which it has a route, to
// a player who will be there first. A cunning rival always does, and any rival
// does rather than tag along. Both come back for food that is left lying.
func (r *rival) yields(c *race) bool {
	const allowance = 3 // moves that a player may waste
	mine := r.ticksFor(r.Rules.Players, len(r.route))
	for i, player := range r.Players() {
		if !r.cunning && c.concededUntil == 0 && !r.beside(player) {
			continue
		}
		if moves := r.movesFor(player, c.at); r.ticksFor(i, moves) <= mine {
			if c.concededUntil == 0 {
				c.concededUntil = c.turns + moves + allowance
			}
			return c.turns <= c.concededUntil
		}
	}
	return false
}

// ticksFor returns the ticks after this one in which a snake makes so many moves.
func (v *view) ticksFor(snake, moves int) int {
	const rounding = 1e-6
	perTick := v.movesPerTick(snake)
	done := v.Glide(snake, 0)
	if done < perTick-rounding {
		done++ // it moves in this very tick
	}
	return int(math.Ceil((float64(moves)-done)/perTick - rounding))
}
