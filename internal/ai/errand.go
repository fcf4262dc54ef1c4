package ai

import (
	"snakegame/entities"
	"snakegame/pathfind"
)

// planMeal sets the shortest route to a food, and reports whether it is one to take.
func (s *survivor) planMeal(food *entities.Food) bool {
	const lastChance = 4 // moves to spare, with which a starving snake takes any food
	if !s.planRoute(food.At, func(moves int) bool { return s.inTime(food, moves) }) {
		return false
	}
	// Food in a dead end is never safe. Better to end the game on it than to circle for ever.
	desperate := food.Kind != entities.Bonus && s.food.turns > 50*(s.Board.Width+s.Board.Height)+10*s.me.Size
	desperate = desperate || s.Rules.Starve > 0 && s.me.SinceMeal+len(s.route)+lastChance >= s.Rules.Starve
	return s.future.follow(&s.view, s.route) && (s.leavesWayOut() || desperate)
}

// planRoute sets the shortest route to a cell, and reports whether there is one that is short enough.
func (s *survivor) planRoute(goal entities.Point, shortEnough func(moves int) bool) bool {
	opens := s.keeping(s.margin)
	if opens(goal) == pathfind.Never || opens(s.landing(goal)) == pathfind.Never {
		return false
	}
	path, found := s.finder.Path(s.walk(s.boundFor(goal, s.dodgingShears(opens)), routeBudget), goal)
	// On a vast open board, the way to the nearest cell that the budget reaches will do.
	partWillDo := s.vast() && s.Rules.Level == nil
	if !found && !partWillDo || len(path) == 0 || !shortEnough(len(path)) {
		return false
	}
	s.route = append(s.route[:0], path...)
	return true
}

// leavesWayOut reports whether the route that the future has followed ends with room to go on.
func (s *survivor) leavesWayOut() bool {
	cornered := s.territory(s.firstStep(s.route)) < min(ampleRoom, s.Board.Cells()/8)
	return !cornered && s.future.wayOut(s.surpriseGrowth()) > 0
}
