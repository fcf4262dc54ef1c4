package game

import "snakegame/entities"

// A portal would like this much floor in every direction, and twice as far to its partner.
const portalRoom = 2

// paired returns a number of foods, doubled if each has a partner.
func (r Rules) paired(foods int) int {
	if r.Twists.Has(Portal) {
		return 2 * foods
	}
	return foods
}

// Partner returns the food from which a head comes out when it goes into this one, or nil if there is none.
func (s *Scene) Partner(food *entities.Food) *entities.Food {
	if food == nil || !s.Rules.Twists.Has(Portal) || food != s.foodIn(food.Slot) {
		return nil
	}
	return s.foodIn(food.Slot ^ 1) // the slots are in pairs
}

// throughPortal returns where a head lands when it steps onto a cell.
func (s *Scene) throughPortal(p entities.Point) entities.Point {
	if !s.Rules.Twists.Has(Portal) {
		return p
	}
	if exit := s.Partner(s.FoodAt(p)); exit != nil {
		return exit.At
	}
	return p
}

// reachesByPortal reports whether a head could go into a food and be on a cell within so many moves.
func (s *Scene) reachesByPortal(snake *Contestant, food *entities.Food, p entities.Point, moves int) bool {
	exit := s.Partner(food)
	return exit != nil && s.Board.Distance(snake.Head(), food.At)+s.Board.Distance(exit.At, p) <= moves
}

// pairUp makes a new food look like its partner, and moves it if the two are too close to be worth a jump.
func (w *World) pairUp(food *entities.Food) {
	partner := w.Partner(food)
	if partner == nil {
		return
	}
	food.Look = partner.Look
	apart := func(p entities.Point) bool { return w.Board.Distance(p, partner.At) > 2*portalRoom }
	if apart(food.At) {
		return
	}
	if at, ok := w.cellMeeting(w.free, append(w.foodWishes(), apart)); ok {
		food.At = at
	}
}

// clearToComeOut reports whether a head could come out of a cell in any direction without meeting a wall at once.
func (w *World) clearToComeOut(p entities.Point) bool {
	for _, d := range entities.Directions() {
		at, floor := p, true
		for range portalRoom {
			if at, floor = w.Board.Step(at, d); !floor {
				return false
			}
		}
	}
	return true
}

// noteJump is told of a move that is about to be made.
func (w *World) noteJump(snake int) {
	s, to := w.Snakes[snake], w.moves[snake].to
	if entered, _ := w.Board.Step(s.Head(), s.Aim); entered != to {
		w.spare(s)
		w.emit(Event{Kind: Jumped, Snake: snake, From: entered, At: to})
	}
}
