// Package duellist searches the moves of two snakes at close quarters.
//
// Both move at once, so it judges a step by the worst reply, in an ever deeper alpha-beta search. It weighs length, territory, food and hunger.
// It foresees no new food or power-up, and takes the foe to be as fast as itself. Any other snake is only a body whose tail moves on.
package duellist

import (
	"math"
	"slices"

	"snakegame/entities"
)

// Duellist holds the memory that a search needs. The zero value is ready for Face,
// and the same scene and question always get the same answer.
type Duellist struct {
	field
	bodies  [2]body
	line    [deepest + 1]position // the scene's position, then those on the way to the one being searched
	flood   int                   // the moves over which territory is counted
	perCell int                   // what a cell of it is worth between two players
	hints   [1 << hintBits]entities.Direction
	nodes   int  // the positions that may still be searched
	exact   bool // it skims no step, since only room counts

	// Two players alone whose heads are on one shade stay so. A move of the flood then need cover only half the cells.
	sameShade bool
}

// Choose returns the best of some steps, searching ever deeper until it has seen so many positions.
// The first step is a favourite, which another must beat by more than leeway cells of territory.
func (d *Duellist) Choose(steps []entities.Direction, leeway, nodes int) entities.Direction {
	favourite, root := steps[0], &d.line[0]
	steps, d.nodes = slices.Clone(steps), nodes
	replies := d.options(&root.snakes[foe], d.soonOpen(root))
	for depth := 1; depth <= deepest && len(steps) > 1; depth++ {
		best := -unbounded
		for i, step := range steps {
			bonus := 0
			if step == favourite {
				bonus = leeway * cellWorth
			}
			worth := d.worstReply(root, step, replies, depth, best-bonus, unbounded)
			if d.nodes < 0 {
				return steps[0]
			}
			if worth+bonus > best {
				best = worth + bonus
				copy(steps[1:], steps[:i])
				steps[0] = step
			}
		}
		if best >= decided {
			break
		}
		if best <= -decided {
			return d.gamble(steps, replies, depth, nodes)
		}
	}
	return steps[0]
}

// gamble is for a snake that is lost if the foe guesses its step. It takes the step that the fewest replies refute.
func (d *Duellist) gamble(steps []entities.Direction, replies options, depth, nodes int) entities.Direction {
	d.nodes = nodes / 2
	best, most := steps[0], math.MinInt
	for _, step := range steps {
		sum := 0
		for _, reply := range replies.steps[:replies.count] {
			sum += d.after(&d.line[0], [2]entities.Direction{step, reply}, depth, -unbounded, unbounded)
		}
		if d.nodes < 0 {
			return steps[0]
		}
		if sum > most {
			best, most = step, sum
		}
	}
	return best
}

// Room is for a player and the immortal snake, whichever of them is searching. It returns the player's territory
// after a step of the searcher's and a few moves of best play. That is 0 or less for a player who is caught.
// It counts no higher than enough, which saves time.
func (d *Duellist) Room(step entities.Direction, enough int) int {
	const depth = 4
	root := &d.line[0]
	replies := d.options(&root.snakes[foe], d.soonOpen(root))
	d.nodes = math.MaxInt
	var worth int
	if d.bodies[me].immortal {
		worth = -d.worstReply(root, step, replies, depth, -enough*cellWorth, unbounded)
	} else {
		worth = d.worstReply(root, step, replies, depth, -unbounded, enough*cellWorth)
	}
	if worth <= -decided {
		return worth + won - depth // the sooner the worse
	}
	return min(enough, worth/cellWorth)
}
