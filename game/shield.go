package game

import "snakegame/entities"

// A peacock that meets a shield or takes a heart stays away for this long.
const startledTicks = 3 * TicksPerSecond

// parry spends the shields or hearts of the players who are about to be struck, and reports whether there were any.
// They stop short, with whoever meets them head on, and have a moment to steer clear.
func (w *World) parry() bool {
	var stopped []int
	startled := false // the peacock, or a child would run into it again
	for i, player := range w.Players() {
		fate := w.moves[i].fate
		if fate == Playing || fate == Starved || !w.survives(i, w.Board.Shift(player.Head(), player.Aim.Offset())) {
			continue
		}
		stopped = append(stopped, i)
		startled = startled || fate == HitPeacock && w.safe(player)
		for other := range w.Players() {
			if w.headOn(i, other) {
				stopped = append(stopped, other)
			}
		}
	}
	for _, i := range stopped {
		w.moves[i].going, w.Snakes[i].held = false, 1
		if w.spare(w.Snakes[i]); w.Rules.Pace == PerKey && w.safe(w.Snakes[i]) {
			w.Snakes[i].held = 0 // or one key would go on to cost every heart
		}
	}
	if startled {
		w.sendPeacockAway(startledTicks)
	}
	return stopped != nil
}

// parryPeacock spends a shield or a heart on the peacock's touch, if the player can.
func (w *World) parryPeacock(player int, at entities.Point) bool {
	if !w.survives(player, at) {
		return false
	}
	w.sendPeacockAway(startledTicks)
	return true
}

// survives takes a blow at the least cost, and reports whether the player lives.
func (w *World) survives(player int, at entities.Point) bool {
	return w.safe(w.Snakes[player]) || w.breakShield(player, at) || w.loseHeart(player, at)
}

func (w *World) breakShield(player int, at entities.Point) bool {
	if w.TicksLeft(w.Snakes[player], Shield) == 0 {
		return false
	}
	w.Snakes[player].powerUntil[Shield] = 0
	w.emit(Event{Kind: ShieldBroke, Snake: player, At: at})
	return true
}
