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
	duelNodes = 12_000
	// The cells of territory by which a step must beat the one that was proposed.
	leeway = 10
)

// brawler plays against deadly snakes that can die. The duellist steers where it sees the whole game.
// Elsewhere the survivor proposes a step, which the duellist may overrule when another snake is near.
type brawler struct {
	*survivor
	claims claims
}

// brawling reports whether the game is one for a brawler.
func brawling(scene *game.Scene) bool {
	return scene.Rules.Deadly && scene.Rules.Players > 1 && !scene.Rules.Cannibal
}

func (b *brawler) Steer(scene *game.Scene, self int) entities.Direction {
	b.look(scene, self)
	foe, foes := b.nearestFoe()
	if foes == 1 && b.allInSight() {
		b.duellist.Face(b.Scene, self, foe)
		return b.take(b.duellist.Choose(b.floorSteps(), 0, duelNodes))
	}
	planned := b.propose(self)
	next, _ := b.Board.Step(b.me.Head(), planned)
	if foes == 0 || b.throws(next) || !b.face(&b.duellist, b.Snakes[foe]) {
		return planned
	}
	if step := b.duellist.Choose(b.alternatives(planned, foe), leeway, duelNodes/foes); step != planned {
		return b.take(step)
	}
	return planned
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

// allInSight reports whether the duellist has a model of everything that matters.
func (b *brawler) allInSight() bool {
	return duellist.Fits(b.Board) && b.Rules.Mode == game.Basic && !b.Rules.Twists.Has(game.Portal|game.Twin)
}

// floorSteps returns the steps that are neither back nor into a wall, or else straight on.
func (b *brawler) floorSteps() (steps []entities.Direction) {
	for d := range b.steps(func(entities.Point) int { return 0 }) {
		steps = append(steps, d)
	}
	if steps == nil {
		return []entities.Direction{b.lastStep()}
	}
	return steps
}

func (b *brawler) propose(self int) entities.Direction {
	if b.Rules.NoFood {
		return b.take(b.claims.bestStep(&b.view))
	}
	return b.survivor.Steer(b.Scene, self)
}

// alternatives returns the planned step, and the others that are as safe from what the duellist does not see:
// a third snake's head, and a dead end too large for its search.
func (b *brawler) alternatives(planned entities.Direction, foe int) []entities.Direction {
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
