package game

import (
	"cmp"
	"math"
	"slices"

	"snakegame/entities"
)

const (
	// The time that a player needs to react. The fair peacock shows no step onto a cell that a head could reach in it.
	reactionTicks = TicksPerSecond * 4 / 10
	// On one beat in so many it wanders, so that its way cannot be taken for granted.
	wanderOdds = 4
)

// stalkingSteps returns the steps that the fair peacock could take, the one that it likes best first.
func (w *World) stalkingSteps(peacock entities.Peacock) []entities.Point {
	steps := w.stepsOnBoard(peacock)
	w.peacockChance.shuffle(steps)
	food := w.FirstFood()
	if w.peacockChance.IntN(wanderOdds) == 0 || food == nil {
		return steps
	}
	middle := peacock.Corner.Add(entities.Point{X: peacock.Side / 2, Y: peacock.Side / 2})
	farFromFood := func(step entities.Point) int {
		columns, rows := w.Board.Gap(w.Board.Shift(middle, step), food.At)
		return columns*columns + rows*rows
	}
	slices.SortStableFunc(steps, func(a, b entities.Point) int { return cmp.Compare(farFromFood(a), farFromFood(b)) })
	return steps
}

// firstFairStep returns the first of steps that no player need die of, or else the zero step, which is a rest.
func (w *World) firstFairStep(steps []entities.Point) entities.Point {
	for _, step := range steps {
		if !slices.ContainsFunc(w.onBoard(), func(player *Contestant) bool { return w.ambushes(step, player) }) {
			return step
		}
	}
	return entities.Point{}
}

// ambushes reports whether a step would take the peacock too near a player's head, onto a body that may not leave in time,
// or across its way out.
func (w *World) ambushes(step entities.Point, player *Contestant) bool {
	stepping := *w.Peacock
	stepping.Next = step
	lingering := player.Size - w.sureTailMoves(player)
	stepped := stepping.Stepped(w.Board)
	for _, p := range stepped.Cells(w.Board) {
		if w.underPeacock(p) {
			continue
		}
		if segment, covered := player.Segment(p); covered && segment < lingering || w.withinReach(player, p) {
			return true
		}
	}
	return w.shutsIn(player, stepped)
}

// reach returns the moves that a snake makes in the time that a player needs to react.
func (s *Scene) reach(snake *Contestant) int {
	return divideUp(reactionTicks*s.fullGain(snake), s.stride())
}

// withinReach reports whether a head could be on a cell before its player can react, by way of a meal too.
func (s *Scene) withinReach(player *Contestant, p entities.Point) bool {
	reach := s.reach(player)
	for food := range s.Foods() {
		if s.reachesByPortal(player, food, p, reach) || s.reachesBySwap(player, food, p, reach) {
			return true
		}
	}
	return s.Board.Distance(player.Head(), p) <= reach
}

// sureTailMoves returns how many moves a player makes without growing before the
// peacock's next step, however it is steered: even if each is held for the grace.
func (w *World) sureTailMoves(player *Contestant) int {
	if w.Rules.Pace == PerKey || w.Rules.PowerUps || w.Rules.Gentle || w.Rules.Twists.Has(MovesHead|MovesFood) {
		return 0 // it may be held up, turned round or fed at any time
	}
	moves := PeacockPeriod / (divideUp(w.stride(), w.gain(player)) + w.graceTicks())
	if w.Rules.Grow > 0 {
		moves = min(moves, w.soonestMeal(player)-1)
	}
	if w.Rules.Shed > 0 && w.Rules.Sheds > 0 {
		moves = min(moves, w.Rules.Shed-player.hunger-1)
	}
	return moves
}

// soonestMeal returns the first move on which a player could eat. From then on
// it could eat on every move, since new food may land just ahead of it.
func (w *World) soonestMeal(player *Contestant) int {
	bonusDue := w.Rules.Bonus && w.mealsToBonus <= 0
	if w.FirstFood() == nil || bonusDue || w.Rules.Evade > 0 || len(w.Snakes) > 1 {
		return 1 // food may land anywhere at any time
	}
	soonest := math.MaxInt
	for food := range w.Foods() {
		soonest = min(soonest, w.Board.Distance(player.Head(), food.At))
	}
	return soonest
}

func divideUp(n, by int) int { return (n + by - 1) / by }
