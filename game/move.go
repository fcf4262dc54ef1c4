package game

import "snakegame/entities"

// move is one snake's part in a tick.
type move struct {
	due    bool
	answer entities.Direction // what its pilot said
	going  bool               // whether the move is still on
	to     entities.Point
	meal   *entities.Food
	size   int // the snake's size once the move is made
	fate   Outcome
}

// aim turns the pilots' answers into moves.
func (w *World) aim() {
	for i, snake := range w.Snakes {
		m := &w.moves[i]
		if !m.due {
			continue
		}
		w.emit(Event{Kind: Steered, Snake: i, Direction: m.answer})
		snake.resting = true
		direction := w.course(snake, m.answer)
		if direction == entities.None {
			continue
		}
		snake.Aim = direction
		m.going = true
		m.to = w.throughPortal(w.Board.Shift(snake.Head(), direction.Offset()))
	}
}

// course returns the way a snake goes when its pilot gives answer.
func (w *World) course(snake *Contestant, answer entities.Direction) entities.Direction {
	if snake.immortal {
		return answer
	}
	if answer != entities.None && (w.Rules.Battlesnake || !w.IntoNeck(snake, answer)) {
		return answer
	}
	if snake.Aim == entities.None && w.Rules.Pace != PerKey {
		return w.openestWay(snake.Head()) // the other player has started the game
	}
	return snake.Aim
}

// openestWay returns the direction with the longest run of empty floor, if any.
func (w *World) openestWay(from entities.Point) entities.Direction {
	const farEnough = 8
	best, longest := entities.None, 0
	for _, d := range entities.Directions() {
		run := 0
		for p, ok := w.Board.Step(from, d); ok && run < farEnough && !w.occupied(p); p, ok = w.Board.Step(p, d) {
			run++
		}
		if run > longest {
			best, longest = d, run
		}
	}
	return best
}

// planMeals works out who eats and to what size, which decides whose tail moves on.
func (w *World) planMeals() {
	for i, snake := range w.Snakes {
		m := &w.moves[i]
		if !m.going {
			continue
		}
		m.meal, m.size = w.FoodAt(m.to), snake.Size
		if snake.immortal && w.playerEnters(m.to) {
			m.meal = nil
		}
		switch {
		case m.meal != nil:
			m.size += w.Rules.Grow
		case w.Rules.Battlesnake && w.Rules.Constricts():
			m.size = max(m.size, snake.LenAfterMove(m.size)+1) // only once the body has left its start
		case w.shedsNext(snake):
			m.size += w.Rules.Sheds
		}
		if snake.immortal {
			m.size = w.rivalSize(m.size)
		}
	}
}

func (w *World) shedsNext(snake *Contestant) bool {
	return !snake.immortal && snake.hunger+1 == w.Rules.Shed
}

func (w *World) playerEnters(p entities.Point) bool {
	for _, m := range w.moves[:w.Rules.Players] {
		if m.going && m.to == p {
			return true
		}
	}
	return false
}

// advance makes the moves that are still on.
func (w *World) advance() {
	w.planMeals() // a player who died leaves the food to the rival
	for i, snake := range w.Snakes {
		m := w.moves[i]
		if !m.going {
			continue
		}
		if m.meal != nil || w.shedsNext(snake) {
			snake.hunger = 0
		} else {
			snake.hunger++
		}
		if snake.SinceMeal++; m.meal != nil {
			snake.SinceMeal = 0
		}
		w.noteJump(i)
		w.noteCrossing(i)
		snake.Advance(m.to, snake.Aim, w.sizeInMove(i))
		snake.Size = m.size
		snake.Moves++
		snake.resting, snake.held = false, 0
		if m.meal != nil {
			w.feed(i, m.meal)
		}
	}
}
