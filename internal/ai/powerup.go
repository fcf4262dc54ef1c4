package ai

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// planPowerUp sets a route to the power-up, and reports whether it is useful, near and safe.
// Shears are useful only where their cut counts towards the goal, and a race has time only for honey.
func (s *survivor) planPowerUp(self int) bool {
	const worthWalking = 15 // moves
	lying := s.PowerUp
	if lying == nil || lying.Power == game.Shears && shearsSetBack(s.Rules) || s.Rules.Race > 0 && lying.Power != game.Honey {
		return false
	}
	inReach := func(moves int) bool { return moves <= worthWalking && s.Tick+s.ticksFor(self, moves) < lying.Until }
	return s.planRoute(lying.At, inReach) && s.future.follow(&s.view, s.route) && s.leavesWayOut()
}

// shearsSetBack reports whether a cut must be grown again, as it must to fill the board.
// Lanes and the tour leave a snake too little choice to keep off them.
func shearsSetBack(rules game.Rules) bool {
	return rules.PowerUps && rules.MaxSize == 0 && rules.Race == 0
}

// dodgingShears returns opens, but for shears that would set the snake back.
func (v *view) dodgingShears(opens func(entities.Point) int) func(entities.Point) int {
	lying := v.PowerUp
	if lying == nil || lying.Power != game.Shears || !shearsSetBack(v.Rules) {
		return opens
	}
	return func(p entities.Point) int {
		if p == lying.At {
			return pathfind.Never
		}
		return opens(p)
	}
}
