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
	duelNodes = 8_000
	// To overrule a proposed step, another must be better by a cell of territory for every second move since the last meal, up to so many.
	widestLeeway = 40
)

// brawler plays against deadly snakes that can die. The survivor proposes a step, since it knows
// the whole board, the peacock and the twists. The duellist may overrule it, since it knows what a foe can do.
type brawler struct {
	*survivor
	claims claims
}

// brawling reports whether the game is one for a brawler.
func brawling(scene *game.Scene) bool {
	return scene.Rules.Deadly && scene.Rules.Players > 1 && !scene.Rules.Cannibal
}

func (b *brawler) Steer(scene *game.Scene, self int) entities.Direction {
	planned := b.propose(scene, self)
	next, _ := b.Board.Step(b.me.Head(), planned)
	foe, foes := b.nearestFoe()
	var steps []entities.Direction
	switch {
	case foes == 0 || b.throws(next):
		return planned
	case foes == 1 && b.allInSight():
		b.duellist.Face(b.Scene, self, foe)
		steps = b.everyStep(planned)
	case b.face(&b.duellist, b.Snakes[foe]):
		steps = b.soundSteps(planned, foe)
	default:
		return planned
	}
	// Left to itself, the duellist would hold the middle for ever rather than fetch a far food.
	leeway := 0
	if !b.Rules.NoFood {
		leeway = min(b.me.SinceMeal/2, widestLeeway)
	}
	if step := b.duellist.Choose(steps, leeway, duelNodes/foes); step != planned {
		return b.take(step)
	}
	return planned
}

func (b *brawler) propose(scene *game.Scene, self int) entities.Direction {
	if !scene.Rules.NoFood {
		return b.survivor.Steer(scene, self)
	}
	b.look(scene, self)
	return b.take(b.claims.bestStep(&b.view))
}

// nearestFoe returns the nearest other player that is left, and how many there are.
func (b *brawler) nearestFoe() (foe, foes int) {
	least := math.MaxInt
	for i, player := range b.Players() {
		if player == b.me || player.Gone() {
			continue
		}
		foes++
		if distance := b.Board.Distance(b.me.Head(), player.Head()); distance < least {
			foe, least = i, distance
		}
	}
	return foe, foes
}

// allInSight reports whether the duellist has a model of everything that could kill the snake.
func (b *brawler) allInSight() bool {
	return duellist.Fits(b.Board) && b.Rules.Mode == game.Basic && !b.Rules.Twists.Has(game.Portal|game.Twin)
}

// everyStep returns the planned step, and the others that are neither back nor into a wall.
func (b *brawler) everyStep(planned entities.Direction) []entities.Direction {
	steps := []entities.Direction{planned}
	for d := range b.steps(func(entities.Point) int { return 0 }) {
		if d != planned {
			steps = append(steps, d)
		}
	}
	return steps
}

// soundSteps returns the planned step, and the others that are as safe from what the duellist does not see:
// a third snake's head, and a dead end too large for its search.
func (b *brawler) soundSteps(planned entities.Direction, foe int) []entities.Direction {
	steps := []entities.Direction{planned}
	room := b.room(planned, b.opens, b.me.Size)
	for d, next := range b.steps(b.opens) {
		contested := slices.ContainsFunc(b.Players(), func(player *game.Contestant) bool {
			return player != b.Snakes[foe] && b.mayMeet(player, next)
		})
		if d != planned && !contested && !b.throws(next) && b.room(d, b.opens, room) >= room {
			steps = append(steps, d)
		}
	}
	return steps
}

// take makes one step the whole plan.
func (b *brawler) take(step entities.Direction) entities.Direction {
	next, _ := b.Board.Step(b.me.Head(), step)
	b.route, b.escape = append(b.route[:0], next), nil
	return step
}
