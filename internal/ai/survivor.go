package ai

import (
	"math"
	"math/rand/v2"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/duellist"
	"snakegame/pathfind"
)

// What judge says first of a step.
const trapped, escapes = 0, 1

// survivor plays on any board. It goes for food only if it can then still reach
// its tail, since a snake that can follow its tail can go on for ever.
type survivor struct {
	view
	chance   *rand.Rand
	future   future
	duellist duellist.Duellist
	route    []entities.Point
	food     sighting
	eaten    int // when it last steered
	margin   int // the cells it keeps from the peacock this turn

	escape []entities.Point // a winding way out that it has counted on, and may not find again
}

func (s *survivor) Plan() []entities.Point { return s.route }

func (s *survivor) Steer(scene *game.Scene, self int) entities.Direction {
	s.look(scene, self)
	s.lead(self)
	if s.me.Eaten > s.eaten && s.Rules.FoodSlots() > 1 {
		s.food = sighting{} // it is not going hungry, however long the first food lies
	}
	s.food.watch(s.FirstFood())
	s.eaten = s.me.Eaten
	s.margin = s.clearance(self)
	if len(s.escape) > 0 {
		s.escape = s.escape[1:]
	}
	if s.planPowerUp(self) || s.planAnyMeal() {
		s.countOnWayOut()
		return s.firstStep(s.route)
	}
	s.route = s.route[:0]
	return s.stall()
}

// planAnyMeal sets a route to the first food that is safe, or a step towards one that may become so.
func (s *survivor) planAnyMeal() bool {
	s.route = s.route[:0]
	for food := range s.meals() {
		if s.planMeal(food) {
			return true
		}
	}
	return s.approach()
}

func (s *survivor) countOnWayOut() {
	if s.escape = nil; s.future.winding != nil {
		s.escape = slices.Concat(s.route, s.future.winding)
	}
}

// approach cuts a refused route down to its first step, and reports whether that much is safe.
// Food beyond a door is often safe to eat only once the whole snake has gone through.
func (s *survivor) approach() bool {
	const near = 3 // from here on a step only crowds the food
	if !s.future.doors || len(s.route) <= near || threatened(s.Scene) {
		return false
	}
	s.route = s.route[:1]
	return s.future.follow(&s.view, s.route) && s.future.wayOut(s.surpriseGrowth()) > 0
}

// stall takes the step that best keeps the snake alive until food can be had.
func (s *survivor) stall() entities.Direction {
	best, most, escape := s.lastStep(), merit{-1}, s.escape
	flight := s.flight()
	for d, next := range s.steps(s.opens) {
		if m := s.judge(d, next, flight); m.beats(most) {
			best, most = d, m
			s.route = append(s.route[:0], next)
			s.countOnWayOut()
		}
	}
	if d := s.firstStep(escape); most[0] == trapped && d != entities.None && s.opens(escape[0]) <= 1 {
		s.escape, s.route = escape, append(s.route[:0], s.upToThrow(escape)...)
		return d
	}
	return best
}

// judge ranks a step: a way out comes first, then room from deadly snakes, then
// room to grow, then flight or distance from the peacock.
func (s *survivor) judge(d entities.Direction, next entities.Point, flight entities.Direction) merit {
	const tight, safe = 0, 1
	s.future.follow(&s.view, []entities.Point{next})
	safety, moves := safe, s.future.wayOut(s.surpriseGrowth())
	if moves == 0 {
		safety, moves = tight, s.future.wayOut(0)
	}
	if moves == 0 {
		return merit{trapped, s.room(d, s.opens, 2*s.me.Size)}
	}
	// The long way round to the tail packs the body and so frees the food.
	// If a lap of that has not, chance breaks the loop.
	if s.food.turns > s.me.Len() && s.chance.IntN(4) == 0 {
		moves = s.chance.IntN(2 * moves)
	}
	if s.dodgingShears(s.opens)(next) == pathfind.Never {
		moves = 0
	}
	gap := s.peacockGap(next)
	if d == flight {
		gap = math.MaxInt
	}
	return merit{escapes, s.territory(d), safety, gap, moves}
}

// territory returns the cells, up to ampleRoom, that deadly snakes must leave after a step.
// Only the immortal one is searched here, since the combat pilot searches the others.
func (s *survivor) territory(d entities.Direction) int {
	room := ampleRoom
	if next, _ := s.Board.Step(s.me.Head(), d); s.contested(next) {
		room = 0
	}
	if s.Rules.Deadly && s.Rival() != nil && s.face(&s.duellist, s.Rival()) {
		room = s.duellist.Room(d, room)
	}
	return room
}
