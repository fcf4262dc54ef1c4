package input

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

const (
	queuedTurns = 2
	// Where each key is a move none may be lost, however fast they are typed.
	queuedMoves = 256
)

// Turns is the pilot of a person's snake: the keys pressed and not yet acted on.
type Turns struct {
	queue       []entities.Direction
	AnyKeyMoves bool // as in the classic game, where each key makes the next move at once
}

// Press queues a turn for scene.Snakes[self]. It drops a repeat of the way the
// snake will be going, a reversal into its neck, and a turn too many.
func (t *Turns) Press(scene *game.Scene, self int, turn entities.Direction) {
	snake := scene.Snakes[self]
	going, behind, length := snake.Aim, snake.Heading().Opposite(), snake.Len()
	for _, queued := range t.queue {
		if queued != entities.None {
			going, behind, length = queued, queued.Opposite(), snake.LenAfterMove(snake.Size)
		}
	}
	if turn == behind && !scene.MayReverse(length) {
		turn = entities.None
	}

	var wanted bool
	switch {
	case t.AnyKeyMoves:
		wanted = len(t.queue) < queuedMoves && (turn != entities.None || going != entities.None)
	case scene.Rules.Pace == game.PerKey:
		wanted = len(t.queue) < queuedMoves && turn != entities.None
	default:
		wanted = len(t.queue) < queuedTurns && turn != entities.None && turn != going
	}
	if wanted {
		t.queue = append(t.queue, turn)
	}
}

// Clone returns a copy with a queue of its own.
func (t Turns) Clone() Turns {
	t.queue = slices.Clone(t.queue)
	return t
}

// Clear forgets the turns that wait.
func (t *Turns) Clear() { t.queue = nil }

// Steer takes the next turn from the queue. It drops one that has come to lead into the neck while it waited.
func (t *Turns) Steer(scene *game.Scene, self int) entities.Direction {
	if len(t.queue) == 0 {
		return entities.None
	}
	turn := t.queue[0]
	t.queue = t.queue[1:]
	if scene.IntoNeck(scene.Snakes[self], turn) {
		return entities.None
	}
	return turn
}

// Prompts reports whether a key is waiting that is itself a move.
func (t *Turns) Prompts(scene *game.Scene) bool { return len(t.queue) > 0 && t.KeysAreMoves(scene) }

// KeysAreMoves reports whether each key makes a move of its own.
func (t *Turns) KeysAreMoves(scene *game.Scene) bool {
	return t.AnyKeyMoves || scene.Rules.Pace == game.PerKey
}

// Next returns the first turn queued, or None.
func (t *Turns) Next() entities.Direction {
	if len(t.queue) == 0 {
		return entities.None
	}
	return t.queue[0]
}

// Latest returns the last turn queued, or None.
func (t *Turns) Latest() entities.Direction {
	if len(t.queue) == 0 {
		return entities.None
	}
	return t.queue[len(t.queue)-1]
}
