package game

import "snakegame/entities"

// holdBack calls off the moves that need not end badly yet: the computer's
// snake waits, and a player's fatal move is held for the grace. A snake that
// stays keeps its tail in place, so this goes round until nothing changes.
func (w *World) holdBack() {
	for again := true; again; {
		w.planMeals()
		if w.Rival() != nil && w.rivalMustWait() {
			w.moves[w.Rules.Players].going = false
		}
		w.foresee()
		again = false
		for i, player := range w.Players() {
			if m := &w.moves[i]; m.going && m.fate != Playing && (player.held < w.graceTicks() || w.Tick < player.sparedUntil) {
				m.going = false
				player.held++
				again = true
			}
		}
		again = again || w.parry()
	}
}

// spare holds a snake's fatal moves for the next second, in which its player may not yet know where it is.
func (w *World) spare(snake *Contestant) {
	snake.sparedUntil = max(snake.sparedUntil, w.Tick+TicksPerSecond)
}

func (w *World) rivalMustWait() bool {
	m := w.moves[w.Rules.Players]
	if !m.going {
		return false
	}
	if w.Board.Blocked(m.to) {
		return true
	}
	for i := range w.Players() {
		if w.Rules.Deadly && (w.remainsOn(i, m.to) || w.playerEnters(m.to)) {
			return true
		}
	}
	return false
}

// foresee collects every player's fate before any is applied, so that being
// first in the list is no advantage.
func (w *World) foresee() {
	for i := range w.Players() {
		w.moves[i].fate = w.fate(i)
	}
}

func (w *World) fate(player int) Outcome {
	if w.Rules.Battlesnake {
		return w.elimination(player)
	}
	m := w.moves[player]
	for other, snake := range w.Snakes {
		if w.headOn(player, other) && w.Snakes[player].Len() <= snake.Len() {
			return HitSnake
		}
	}
	switch {
	case !m.going:
		return Playing
	case w.Board.Blocked(m.to):
		return HitWall
	case !w.Rules.Cannibal && w.remainsOn(player, m.to):
		return HitSelf
	}
	for other := range w.Snakes {
		if w.Rules.Deadly && other != player && !w.headOn(player, other) && w.remainsOn(other, m.to) {
			return HitSnake
		}
	}
	if w.underPeacock(m.to) {
		return HitPeacock
	}
	return Playing
}

// headOn reports whether two players meet face to face: both enter one cell,
// or one runs into the head of the other, who is aiming back at it.
func (w *World) headOn(player, other int) bool {
	a, b := w.Snakes[player], w.Snakes[other]
	if a == b || b.immortal || a.Gone() || b.Gone() || !w.Rules.Deadly {
		return false
	}
	first, second := w.moves[player], w.moves[other]
	if first.going && second.going && first.to == second.to {
		return !w.Board.Blocked(first.to)
	}
	facing := a.Aim == b.Aim.Opposite() && w.Board.Shift(a.Head(), a.Aim.Offset()) == b.Head()
	return facing && !w.Rules.Battlesnake && (first.going || second.going)
}

// remainsOn reports whether a snake that covers p now still will after this
// tick. A head may enter the cell that a tail leaves, or a hole.
func (w *World) remainsOn(snake int, p entities.Point) bool {
	s, m := w.Snakes[snake], w.moves[snake]
	segment, covered := s.Segment(p)
	return covered && !w.Hole(s, segment) && (!m.going || segment+1 < s.LenAfterMove(w.sizeInMove(snake)))
}

// collide stops the snakes that strike something solid. One that meets the
// peacock goes on into it, and touchPeacock finds it there.
func (w *World) collide() {
	for i, player := range w.Players() {
		switch m := &w.moves[i]; m.fate {
		case Playing, HitPeacock:
		case Starved:
			m.going = false
			player.SinceMeal++
			w.kill(i, Starved, player.Head())
		default:
			m.going = false
			w.kill(i, m.fate, w.Board.Shift(player.Head(), player.Aim.Offset()))
		}
	}
}

func (w *World) kill(player int, cause Outcome, at entities.Point) {
	if w.stalls(w.Snakes[player]) {
		return
	}
	w.Snakes[player].Outcome, w.Snakes[player].Struck, w.Snakes[player].DiedAt = cause, at, w.Tick
	w.emit(Event{Kind: Died, Snake: player, At: at})
}
