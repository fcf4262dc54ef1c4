package view

import "snakegame/game"

// A snake shows its hunger for its last so many moves, or for the last half if it has fewer.
const hungryMoves = 40

// Hunger reports whether a snake is close to starving, and its reserves, which run from 1 down to 0 as it does.
func Hunger(scene *game.Scene, snake *game.Contestant) (reserves float64, hungry bool) {
	starve := scene.Rules.Starve
	if starve == 0 || snake == scene.Rival() {
		return 1, false
	}
	reserves = float64(starve-snake.SinceMeal) / float64(min(hungryMoves, (starve+1)/2))
	return min(reserves, 1), reserves <= 1
}
