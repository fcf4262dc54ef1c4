package ai

import (
	"slices"

	"snakegame/game"
)

// sight is the board at one tick.
type sight struct {
	*game.Scene
	turn int // kept apart, since a lone snake is not copied
}

// eyes keep what was on the board in the last few ticks, oldest first.
type eyes struct {
	memory memory
	seen   []sight
}

func (e *eyes) watch(scene *game.Scene) {
	var last *game.Scene
	if len(e.seen) > 0 {
		if last = e.seen[len(e.seen)-1].Scene; last.Tick == scene.Tick {
			return
		}
	}
	now := withOwnFoods(e.memory.known(scene))
	now.Peacock, now.Snakes = copyOf(scene.Peacock), slices.Clone(scene.Snakes)
	for i, snake := range scene.Snakes {
		if last != nil && last.Snakes[i].Moves == snake.Moves && last.Snakes[i].Len() == snake.Len() {
			now.Snakes[i] = last.Snakes[i]
		} else if len(scene.Snakes) > 1 { // a lone snake is the watcher's own
			now.Snakes[i] = new(*snake)
			now.Snakes[i].Snake = snake.Snake.Clone()
		}
	}
	e.seen = append(e.seen, sight{now, scene.Turn()})
}

// recall returns the board of lag ticks ago with the watcher's own snake as it is now, and forgets what is older.
// An eye follows steady flight, so winged food is where it should have got to since.
func (e *eyes) recall(now *game.Scene, self, lag int) *game.Scene {
	for len(e.seen) > 1 && e.seen[1].Tick <= now.Tick-lag {
		e.seen = e.seen[1:]
	}
	late := withOwnFoods(e.seen[0].Scene)
	late.Snakes = slices.Clone(late.Snakes)
	late.Snakes[self] = now.Snakes[self]
	for range now.Turn()/game.MovesPerDrift - e.seen[0].turn/game.MovesPerDrift {
		guessDrift(late, now.Snakes[self].Head())
	}
	return late
}
