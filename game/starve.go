package game

// starve kills the players who have gone too long without food.
func (w *World) starve() {
	for i, player := range w.Players() {
		if w.Rules.Starve > 0 && player.SinceMeal >= w.Rules.Starve && player.Outcome == Playing {
			w.kill(i, Starved, player.Head())
		}
	}
}
