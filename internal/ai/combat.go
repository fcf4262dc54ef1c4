package ai

import (
	"math"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/duellist"
)

const (
	// The positions searched for a move against one other snake. Each of a crowd has a share, so that a tick costs much the same.
	duelNodes    = 8_000
	widestLeeway = 40 // cells of territory
)

// combat plays against deadly snakes that can die. The survivor proposes a step, since it knows
// the whole board, the peacock and the twists. The duellist may overrule it, since it knows what a foe can do.
type combat struct {
	*survivor
	claims claims
}

// inCombat reports whether the game is one for the combat pilot.
func inCombat(scene *game.Scene) bool {
	return scene.Rules.Deadly && scene.Rules.Players > 1 && !scene.Rules.Cannibal
}

func (c *combat) Steer(scene *game.Scene, self int) entities.Direction {
	planned := c.propose(scene, self)
	next, _ := c.Board.Step(c.me.Head(), planned)
	foe, foes := c.nearestFoe()
	var steps []entities.Direction
	switch {
	case foes == 0 || c.throws(next):
		return planned
	case foes == 1 && c.allInSight():
		c.duellist.Face(c.Scene, self, foe)
		steps = c.everyStep(planned)
	case c.face(&c.duellist, c.Snakes[foe]):
		steps = c.soundSteps(planned, foe)
	default:
		return planned
	}
	if step := c.duellist.Choose(steps, c.leeway(foes), duelNodes/foes); step != planned {
		return c.take(step)
	}
	return planned
}

// leeway returns by how many cells of territory another step must beat the proposed one. Without any, the duellist
// would hold the middle for ever rather than fetch a far food, unless it sees the whole game and hunger drives it.
func (c *combat) leeway(foes int) int {
	if c.Rules.NoFood || foes == 1 && c.allInSight() && c.Rules.Starve > 0 {
		return 0
	}
	return min(c.me.SinceMeal/2, widestLeeway)
}

func (c *combat) propose(scene *game.Scene, self int) entities.Direction {
	if !scene.Rules.NoFood {
		return c.survivor.Steer(scene, self)
	}
	c.look(scene, self)
	return c.take(c.claims.bestStep(&c.view))
}

// nearestFoe returns the nearest other player that is left, and how many there are.
func (c *combat) nearestFoe() (foe, foes int) {
	least := math.MaxInt
	for i, player := range c.Players() {
		if player == c.me || player.Gone() {
			continue
		}
		foes++
		if distance := c.Board.Distance(c.me.Head(), player.Head()); distance < least {
			foe, least = i, distance
		}
	}
	return foe, foes
}

// allInSight reports whether the duellist has a model of everything that could kill the snake.
func (c *combat) allInSight() bool {
	return duellist.Fits(c.Board) && c.Rules.Mode == game.Basic && !c.Rules.Twists.Has(game.MovesHead)
}

// everyStep returns the planned step, and the others that are neither back nor into a wall.
func (c *combat) everyStep(planned entities.Direction) []entities.Direction {
	steps := []entities.Direction{planned}
	for d := range c.steps(func(entities.Point) int { return 0 }) {
		if d != planned {
			steps = append(steps, d)
		}
	}
	return steps
}

// soundSteps returns the planned step, and the others that are as safe from what the duellist does not see:
// a third snake's head, and a dead end too large for its search.
func (c *combat) soundSteps(planned entities.Direction, foe int) []entities.Direction {
	steps := []entities.Direction{planned}
	room := c.room(planned, c.opens, c.me.Size)
	for d, next := range c.steps(c.opens) {
		contested := slices.ContainsFunc(c.Players(), func(player *game.Contestant) bool {
			return player != c.Snakes[foe] && c.mayMeet(player, next)
		})
		if d != planned && !contested && !c.throws(next) && c.room(d, c.opens, room) >= room {
			steps = append(steps, d)
		}
	}
	return steps
}

// take makes one step the whole plan.
func (c *combat) take(step entities.Direction) entities.Direction {
	next, _ := c.Board.Step(c.me.Head(), step)
	c.route, c.escape = append(c.route[:0], next), nil
	return step
}
