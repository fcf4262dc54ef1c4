package game

func (r Rules) starves(movesSinceMeal int) bool { return r.Starve > 0 && movesSinceMeal >= r.Starve }

// starve kills the players who have gone too long without food. No shield helps, but a heart stands in for a meal.
func (w *World) starve() {
	for i, player := range w.Players() {
		switch {
		case !w.Rules.starves(player.SinceMeal) || player.Outcome != Playing || w.safe(player):
		case w.loseHeart(i, player.Head()):
			player.SinceMeal = 0
		default:
			w.kill(i, Starved, player.Head())
		}
	}
}
