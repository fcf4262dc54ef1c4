package game

import "cmp"

// checkGoal finds who has grown to the goal, shrunk below nothing or won the race.
// A player who finishes a race on the same tick as the computer's snake has won it.
func (w *World) checkGoal() {
	for i, player := range w.Players() {
		if player.Outcome == Playing && (player.Size+player.Shorn >= w.Goal || player.Size < 0 || w.finishedRace(player)) && !w.stalls(player) {
			player.Outcome = Won
			w.emit(Event{Kind: Finished, Snake: i, At: player.Head()})
		}
	}
	if rival := w.Rival(); rival != nil && w.finishedRace(rival) && !w.Over() && !w.forecast {
		for _, player := range w.Players() {
			player.Outcome = cmp.Or(player.Outcome, Outraced)
		}
		w.emit(Event{Kind: RivalFinished, Snake: w.Rules.Players, At: rival.Head()})
	}
}

func (w *World) finishedRace(snake *Contestant) bool {
	return w.Rules.Race > 0 && snake.Eaten >= w.Rules.Race
}
