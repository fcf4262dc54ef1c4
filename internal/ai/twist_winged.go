package ai

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// anticipate returns the scene with its winged foods where they should be when a snake can first meet one.
// The last few moves are made by the foods as they are, so that no step is taken onto a guess.
func anticipate(scene *game.Scene, self int) *game.Scene {
	const near, farthestGuess = 3, 40 // moves, and drifts
	if !scene.Rules.Twists.Has(game.Winged) {
		return scene
	}
	head, ahead := scene.Snakes[self].Head(), withOwnFoods(scene)
	movesPerDrift := game.MovesPerDrift * scene.CellsPerSecond(self) / scene.CellsPerSecond(0)
	for drifts := range farthestGuess {
		reach := max(near, int(float64(drifts+1)*movesPerDrift))
		for food := range ahead.Foods() {
			if food.Kind != entities.Bonus && scene.Board.Distance(head, food.At) <= reach {
				return ahead
			}
		}
		guessDrift(ahead, head)
	}
	return ahead
}

// lead has the rest of a turn planned by where winged food is going.
func (v *view) lead(self int) { v.Scene = anticipate(v.Scene, self) }

// guessDrift moves each winged food one cell on, as a watcher would expect. Food beside the head stays.
func guessDrift(scene *game.Scene, head entities.Point) {
	taken := func(p entities.Point) bool {
		onBody := slices.ContainsFunc(scene.Snakes, func(snake *game.Contestant) bool { return snake.Covers(p) })
		return onBody || scene.Board.Blocked(p) || scene.FoodAt(p) != nil
	}
	for food := range scene.Foods() {
		if food.Drift == (entities.Point{}) || scene.Board.Distance(head, food.At) <= 1 {
			continue
		}
		d := food.Drift
		for _, way := range [...]entities.Point{d, {X: -d.X, Y: d.Y}, {X: d.X, Y: -d.Y}, {X: -d.X, Y: -d.Y}} {
			if to := food.At.Add(way); !taken(to) {
				food.At, food.Drift = to, way
				break
			}
		}
	}
}

// withOwnFoods returns a copy of a scene whose foods can be moved without moving those of the original.
func withOwnFoods(scene *game.Scene) *game.Scene {
	own := *scene
	own.ClearFoods()
	for food := range scene.Foods() {
		own.PlaceFood(*food)
	}
	return &own
}

func copyOf[T entities.Food | entities.Peacock](original *T) *T {
	if original == nil {
		return nil
	}
	return new(*original)
}
