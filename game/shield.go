package game

import "snakegame/entities"

// A peacock that meets a shield stays away for this long.
const startledTicks = 3 * TicksPerSecond

// parry spends the shields of the players who are about to be struck, and reports whether there were any.
// They stop short, with whoever meets them head on, and have a moment to steer clear.
func (w *World) parry() bool {
	var stopped []int
	for i, player := range w.Players() {
		fate := w.moves[i].fate
		if fate == Playing || fate == Starved || !w.breakShield(i, w.Board.Shift(player.Head(), player.Aim.Offset())) {
			continue
		}
		stopped = append(stopped, i)
		for other := range w.Players() {
			if w.headOn(i, other) {
				stopped = append(stopped, other)
			}
		}
	}
	for _, i := range stopped {
		w.moves[i].going, w.Snakes[i].held = false, 1
		w.spare(w.Snakes[i])
	}
	return stopped != nil
}

// parryPeacock spends a shield on the peacock's touch, if the player has one.
func (w *World) parryPeacock(player int, at entities.Point) bool {
	if !w.breakShield(player, at) {
		return false
	}
	w.sendPeacockAway(startledTicks)
	return true
}

func (w *World) breakShield(player int, at entities.Point) bool {
	if w.TicksLeft(w.Snakes[player], Shield) == 0 {
		return false
	}
	w.Snakes[player].powerUntil[Shield] = 0
	w.emit(Event{Kind: ShieldBroke, Snake: player, At: at})
	return true
}
