package ai

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// eyes keep what was on the board in the last few ticks, oldest first.
type eyes struct{ seen []game.Scene }

func (e *eyes) watch(scene *game.Scene) {
	var last game.Scene
	if len(e.seen) > 0 {
		if last = e.seen[len(e.seen)-1]; last.Tick == scene.Tick {
			return
		}
	}
	sight := *scene
	sight.Food, sight.Bonus, sight.Peacock = copyOf(scene.Food), copyOf(scene.Bonus), copyOf(scene.Peacock)
	sight.Snakes = slices.Clone(scene.Snakes)
	for i, snake := range scene.Snakes {
		if last.Snakes != nil && last.Snakes[i].Moves == snake.Moves {
			sight.Snakes[i] = last.Snakes[i]
		} else if len(scene.Snakes) > 1 { // a lone snake is the watcher's own
			sight.Snakes[i] = new(*snake)
			sight.Snakes[i].Snake = snake.Snake.Clone()
		}
	}
	e.seen = append(e.seen, sight)
}

// recall returns the board of lag ticks ago with the watcher's own snake as it is now, and forgets what is older.
func (e *eyes) recall(now *game.Scene, self, lag int) *game.Scene {
	for len(e.seen) > 1 && e.seen[1].Tick <= now.Tick-lag {
		e.seen = e.seen[1:]
	}
	late := e.seen[0]
	late.Snakes = slices.Clone(late.Snakes)
	late.Snakes[self] = now.Snakes[self]
	return &late
}

func copyOf[T entities.Food | entities.Peacock](original *T) *T {
	if original == nil {
		return nil
	}
	return new(*original)
}
