package game

func (r Rules) starves(movesSinceMeal int) bool { return r.Starve > 0 && movesSinceMeal >= r.Starve }

// starve kills the players who have gone too long without food.
func (w *World) starve() {
	for i, player := range w.Players() {
		if w.Rules.starves(player.SinceMeal) && player.Outcome == Playing {
			w.kill(i, Starved, player.Head())
		}
	}
}
