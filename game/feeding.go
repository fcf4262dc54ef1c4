package game

import "snakegame/entities"

const (
	// A bonus comes after this many ordinary foods, and up to as many again.
	mealsBetweenBonuses = 4
	// A bonus is worth this many foods when new, and two at the last.
	bestBonus = 5
)

// Worth returns the points for eating a food now, and 0 for nil.
func (s *Scene) Worth(food *entities.Food) float64 {
	if food == nil {
		return 0
	}
	_, points := s.Rules.Speed.worth()
	if food.Kind == entities.Bonus {
		return points * float64(bestBonus-(bestBonus-1)*food.Age/food.Life)
	}
	return points
}

func (w *World) feed(snake int, food *entities.Food) {
	event := Event{Kind: Ate, Snake: snake, At: food.At, Points: w.Worth(food)}
	if food.Kind == entities.Bonus {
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
		if m.meal != nil && (m.going || w.Rules.Battlesnake && m.fate.Fatal()) { // there a snake eats before it dies
			w.clearAway(m.meal)
		}
	}
	if w.Rules.crowded() {
		playerMoved = w.Turn() != w.lastTurn // or food would age on every tick
	}
	w.removeFoods(func(food *entities.Food) bool { return food.Kind == entities.Scrap && w.occupied(food.At) })
	if w.Rules.Battlesnake {
		w.tendSpawned(playerMoved)
	} else {
		for slot := range w.Rules.FoodSlots() {
			w.tendOrdinary(slot, playerMoved)
		}
	}
	w.tendBonus(playerMoved)
}

// clearAway leaves a scrap, which goes when anything lies on it.
func (w *World) clearAway(meal *entities.Food) {
	switch {
	case meal.Kind == entities.Bonus:
		w.removeFood(meal)
	case meal == w.foodIn(meal.Slot): // unless another snake has shared it
		w.mealsToBonus--
		w.removeFood(w.Partner(meal))
		w.removeFood(meal)
	}
}

func (w *World) tendOrdinary(slot int, playerMoved bool) {
	food := w.foodIn(slot)
	if food == nil {
		w.serve(slot)
		return
	}
	if playerMoved {
		food.Age++
	}
	trampled := w.underPeacock(food.At)
	if trampled || food.Life > 0 && food.Age >= food.Life {
		food.Age = 0
		if !w.relocate(food) && trampled {
			w.removeFood(food)
		}
	}
}

// serveFood fills every empty slot for which the board has room.
func (w *World) serveFood() {
	if w.Rules.Battlesnake {
		w.serveUpTo(w.Rules.FoodSlots())
		return
	}
	for slot := range w.Rules.FoodSlots() {
		if w.foodIn(slot) == nil {
			w.serve(slot)
		}
	}
}

func (w *World) serve(slot int) {
	if at, ok := w.freeCell(); ok {
		w.serveAt(slot, at)
	}
}

func (w *World) serveAt(slot int, at entities.Point) {
	w.PlaceFood(entities.Food{Slot: slot, At: at, Look: w.lookChance.IntN(1 << 16), Life: w.Rules.Evade, Drift: w.newDrift()})
	w.pairUp(w.foodIn(slot))
}

func (w *World) tendBonus(playerMoved bool) {
	bonus := w.Bonus()
	if bonus == nil {
		w.serveBonus()
		return
	}
	if playerMoved {
		bonus.Age++
	}
	if bonus.Age >= bonus.Life || w.underPeacock(bonus.At) && !w.relocate(bonus) {
		w.removeFood(bonus)
		w.serveFood() // the bonus may have held the only free cell
	}
}

func (w *World) serveBonus() {
	if !w.Rules.Bonus || w.mealsToBonus > 0 || w.FirstFood() == nil || w.Over() {
		return
	}
	w.scheduleBonus()
	if at, ok := w.freeCell(); ok {
		// Long enough to cross the board.
		w.PlaceFood(entities.Food{Kind: entities.Bonus, At: at, Life: w.Board.Width + w.Board.Height})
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
