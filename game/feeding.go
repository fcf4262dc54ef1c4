package game

import (
	"iter"
	"slices"

	"snakegame/entities"
)

const (
	// A bonus comes after this many ordinary foods, and up to as many again.
	mealsBetweenBonuses = 4
	// A bonus is worth this many foods when new, and two at the last.
	bestBonus = 5
)

// Worth returns the points for eating s.Food or s.Bonus now, and 0 for nil.
func (s *Scene) Worth(food *entities.Food) float64 {
	if food == nil {
		return 0
	}
	_, points := s.Rules.Speed.worth()
	if food == s.Bonus {
		return points * float64(bestBonus-(bestBonus-1)*food.Age/food.Life)
	}
	return points
}

// Foods yields every food on the board: the ordinary ones, the scraps, then the bonus.
func (s *Scene) Foods() iter.Seq[*entities.Food] {
	return func(yield func(*entities.Food) bool) {
		if s.Food != nil && !yield(s.Food) {
			return
		}
		for _, food := range s.MoreFoods {
			if food != nil && !yield(food) {
				return
			}
		}
		for _, scrap := range s.Scraps {
			if scrap != nil && !yield(scrap) {
				return
			}
		}
		if s.Bonus != nil {
			yield(s.Bonus)
		}
	}
}

// FoodAt returns the food on a cell, or nil.
func (s *Scene) FoodAt(p entities.Point) *entities.Food {
	for food := range s.Foods() {
		if food.At == p {
			return food
		}
	}
	return nil
}

func (r Rules) foodPlaces() int {
	if r.NoFood {
		return 0
	}
	if r.Twists.Has(Portal) {
		return 2 * (1 + r.ExtraFoods)
	}
	return 1 + r.ExtraFoods
}

// ordinaryFoods returns the places that hold the ordinary foods. An empty place holds nil.
func (s *Scene) ordinaryFoods() []**entities.Food {
	if s.Rules.NoFood {
		return nil
	}
	places := append(make([]**entities.Food, 0, 2*MaxFoods), &s.Food) // a fixed capacity keeps it off the heap
	for i := range s.MoreFoods {
		places = append(places, &s.MoreFoods[i])
	}
	return places
}

func (w *World) feed(snake int, food *entities.Food) {
	event := Event{Kind: Ate, Snake: snake, At: food.At, Points: w.Worth(food)}
	if food == w.Bonus {
		event.Kind = AteBonus
	}
	w.Snakes[snake].Eaten++
	w.Snakes[snake].Score += event.Points
	w.emit(event)
}

// tendFood clears away what was eaten, ages the rest and serves more.
func (w *World) tendFood() {
	playerMoved := false
	for i, m := range w.moves {
		playerMoved = playerMoved || m.going && i < w.Rules.Players
		if m.going && m.meal != nil {
			w.clearAway(m.meal)
		}
	}
	if w.Rules.crowded() {
		playerMoved = w.Turn() != w.lastTurn // or food would age on every tick
	}
	w.Scraps = slices.DeleteFunc(w.Scraps, func(scrap *entities.Food) bool { return w.occupied(scrap.At) })
	for _, place := range w.ordinaryFoods() {
		w.tendOrdinary(place, playerMoved)
	}
	w.tendBonus(playerMoved)
}

func (w *World) clearAway(meal *entities.Food) {
	if meal == w.Bonus {
		w.Bonus = nil
	}
	partner := w.Partner(meal)
	for _, place := range w.ordinaryFoods() {
		if *place == meal {
			w.mealsToBonus--
		}
		if *place == meal || *place == partner {
			*place = nil
		}
	}
}

func (w *World) tendOrdinary(place **entities.Food, playerMoved bool) {
	food := *place
	if food == nil {
		w.serve(place)
		return
	}
	if playerMoved {
		food.Age++
	}
	trampled := w.underPeacock(food.At)
	if trampled || food.Life > 0 && food.Age >= food.Life {
		food.Age = 0
		if !w.relocate(food) && trampled {
			*place = nil
		}
	}
}

// serveFood fills every empty place for which the board has room.
func (w *World) serveFood() {
	for _, place := range w.ordinaryFoods() {
		if *place == nil {
			w.serve(place)
		}
	}
}

func (w *World) serve(place **entities.Food) {
	at, ok := w.freeCell()
	if !ok {
		return
	}
	food := &entities.Food{At: at, Look: w.lookChance.IntN(1 << 16), Life: w.Rules.Evade}
	if w.Rules.Twists.Has(Winged) {
		food.Drift = diagonals[w.foodChance.IntN(len(diagonals))]
	}
	*place = food
	w.pairUp(food)
}

func (w *World) tendBonus(playerMoved bool) {
	bonus := w.Bonus
	if bonus == nil {
		w.serveBonus()
		return
	}
	if playerMoved {
		bonus.Age++
	}
	if bonus.Age >= bonus.Life || w.underPeacock(bonus.At) && !w.relocate(bonus) {
		w.Bonus = nil
		w.serveFood() // the bonus may have held the only free cell
	}
}

func (w *World) serveBonus() {
	if !w.Rules.Bonus || w.mealsToBonus > 0 || w.Food == nil || w.Over() {
		return
	}
	w.scheduleBonus()
	if at, ok := w.freeCell(); ok {
		// Long enough to cross the board.
		w.Bonus = &entities.Food{At: at, Life: w.Board.Width + w.Board.Height}
		w.emit(Event{Kind: BonusAppeared, At: at})
	}
}

func (w *World) scheduleBonus() {
	w.mealsToBonus = mealsBetweenBonuses + w.foodChance.IntN(mealsBetweenBonuses+1)
}

func (w *World) relocate(food *entities.Food) bool {
	at, ok := w.freeCell()
	if ok {
		food.At = at
	}
	return ok
}

func (w *World) occupied(p entities.Point) bool {
	for _, snake := range w.Snakes {
		if snake.Covers(p) {
			return true
		}
	}
	return w.underPeacock(p)
}
