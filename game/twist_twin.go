package game

import "snakegame/entities"

// swapEnds turns round each snake that has just eaten. It then stands for a moment, so that its player can find the head.
func (w *World) swapEnds() {
	if !w.Rules.Twists.Has(Twin) {
		return
	}
	for i, snake := range w.Snakes {
		if m := w.moves[i]; !m.going || m.meal == nil || snake.Outcome != Playing || !w.tailHasWayOut(snake) {
			continue
		}
		from := snake.Head()
		snake.Reverse()
		snake.Aim, snake.resting, snake.stillUntil = snake.Heading(), true, w.Tick+reactionTicks
		w.spare(snake)
		w.emit(Event{Kind: Reversed, Snake: i, From: from, At: snake.Head()})
	}
}

// reachesBySwap reports whether a snake could eat a food within so many moves, and then be as near to a cell.
func (s *Scene) reachesBySwap(snake *Contestant, food *entities.Food, p entities.Point, moves int) bool {
	return s.Rules.Twists.Has(Twin) && s.Board.Distance(snake.Head(), food.At) <= moves && s.Board.Distance(snake.Tail(), p) <= moves
}

// tailHasWayOut reports whether the tail would have a move as a head. If not, the swap would be a death that no key could avert.
func (w *World) tailHasWayOut(snake *Contestant) bool {
	if snake.Len() < 2 {
		return false
	}
	for _, d := range entities.Directions() {
		p, floor := w.Board.Step(snake.Tail(), d)
		if floor && d != snake.HeadingAt(snake.Len()-2) && !w.underPeacock(p) && (w.Rules.Cannibal || !w.solid(snake, p)) {
			return true
		}
	}
	return false
}
