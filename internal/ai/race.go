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

// places returns what lies in each slot, the bonus, and then any other food. What is absent is nil.
func (r *rival) places() []*entities.Food {
	slots := r.Rules.FoodSlots()
	places := append(make([]*entities.Food, slots), r.Bonus())
	for food := range r.Foods() {
		switch {
		case food.Kind == entities.Ordinary && food.Slot < slots:
			places[food.Slot] = food
		case food.Kind != entities.Bonus:
			places = append(places, food)
		}
	}
	return places
}

func (r *rival) watchRaces() {
	for i, food := range r.places() {
		if i == len(r.races) {
			r.races = append(r.races, race{})
		}
		r.races[i].watch(food)
	}
}

// yields reports whether the rival leaves a food, to which it has a route, to
// a player who will be there first. A cunning rival always does, and any rival
// does rather than tag along. Both come back for food that is left lying.
// None gives up the food with which a player would win a race.
func (r *rival) yields(c *race, food *entities.Food) bool {
	const allowance = 3 // moves that a player may waste
	mine := r.ticksFor(r.Rules.Players, len(r.route))
	for i, player := range r.Players() {
		if player.Gone() || !r.cunning && c.concededUntil == 0 && !r.beside(player) || player.Eaten+1 == r.Rules.Race {
			continue
		}
		moves := r.movesFor(player, food.At)
		if partner := r.Partner(food); partner != nil {
			moves = min(moves, r.movesFor(player, partner.At))
		}
		if r.ticksFor(i, moves) <= mine {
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
