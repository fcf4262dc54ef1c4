package game

import "snakegame/entities"

// FoodChance is the percentage of turns on which Battlesnake's rules add a food to a board that has its least.
const FoodChance = 15

// serveOpening lays Battlesnake's first foods: from set places, one near each player and one in the middle,
// and otherwise as many as there are players. Portals come in pairs, and lie anywhere.
func (w *World) serveOpening() {
	const roomySide, mostOnSmallBoard = 11, 4
	r := w.Rules
	if r.NoFood {
		return
	}
	if !r.hasSetPlaces() || r.Twists.Has(Portal) {
		w.serveUpTo(r.paired(r.Players))
		return
	}
	if r.Width >= roomySide || r.Players <= mostOnSmallBoard {
		for _, player := range w.Players() {
			if cells := w.outwardOf(player.Head()); len(cells) > 0 {
				w.serveAt(w.emptySlot(), cells[w.foodChance.IntN(len(cells))])
			}
		}
	}
	if w.free(r.middle()) {
		w.serveAt(w.emptySlot(), r.middle())
	}
}

// outwardOf returns the free cells diagonally beside a head that lie further from the middle one way or the other, but in no corner.
func (w *World) outwardOf(head entities.Point) (cells []entities.Point) {
	mid := w.Rules.middle()
	for _, step := range diagonals {
		p := head.Add(step)
		outward := step.X*(head.X-mid.X) > 0 || step.Y*(head.Y-mid.Y) > 0
		corner := p.X%(w.Board.Width-1) == 0 && p.Y%(w.Board.Height-1) == 0
		if outward && !corner && !w.Board.Blocked(p) && w.free(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

// tendSpawned ages the foods. After each turn it makes up their least number, or else may add one.
func (w *World) tendSpawned(playerMoved bool) {
	for food := range w.Foods() {
		if food.Kind == entities.Ordinary {
			w.tendOrdinary(food.Slot, playerMoved)
		}
	}
	if !playerMoved {
		return
	}
	wanted := w.Rules.FoodSlots()
	if lying := w.ordinaryFoods(); wanted > 0 && lying >= wanted && w.foodChance.IntN(percent) < FoodChance {
		wanted = lying + w.Rules.paired(1)
	}
	w.serveUpTo(wanted)
}

func (w *World) serveUpTo(foods int) {
	for range foods - w.ordinaryFoods() {
		w.serve(w.emptySlot())
	}
}

func (s *Scene) ordinaryFoods() (count int) {
	for food := range s.Foods() {
		if food.Kind == entities.Ordinary {
			count++
		}
	}
	return count
}

func (s *Scene) emptySlot() (slot int) {
	for food := range s.Foods() {
		if food.Kind == entities.Ordinary && food.Slot == slot {
			slot++
		}
	}
	return slot
}

// outOfReach reports whether a cell is free and no head lies beside it. Like Battlesnake, it does not look across an edge.
func (w *World) outOfReach(p entities.Point) bool {
	for _, snake := range w.Snakes {
		for _, d := range entities.Directions() {
			if !snake.Gone() && snake.Head().Add(d.Offset()) == p {
				return false
			}
		}
	}
	return w.free(p)
}
