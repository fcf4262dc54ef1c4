package client

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// larder keeps on show what other snakes have eaten in the forecast, until their heads are seen to get there.
// Most meals that turn out not to happen are then never shown.
type larder struct {
	foods   []entities.Food   // as they lay before the tick that is played
	powerUp *game.PowerUp     // likewise
	snakes  []game.Contestant // likewise, but for their bodies
	meals   []meal
}

// meal is a food or a power-up that a snake takes in one of its moves.
type meal struct {
	game.Event
	tick, move int
	foods      []entities.Food
	powerUp    *game.PowerUp
	taker      game.Contestant // without that power
}

// restart forgets what was foreseen.
func (l *larder) restart(confirmed *game.World) {
	l.meals = nil
	l.note(confirmed)
}

// note follows each tick's events.
func (l *larder) note(world *game.World) {
	l.foods, l.powerUp, l.snakes = l.foods[:0], nil, l.snakes[:0]
	for _, snake := range world.Snakes {
		l.snakes = append(l.snakes, *snake)
	}
	for food := range world.Foods() {
		l.foods = append(l.foods, *food)
	}
	if world.PowerUp != nil {
		l.powerUp = new(*world.PowerUp)
	}
}

// hold takes an event of the tick just played, and reports whether it is a meal.
func (l *larder) hold(world *game.World, event game.Event) bool {
	m := meal{Event: event, tick: world.Tick, move: world.Snakes[event.Snake].Moves}
	switch event.Kind {
	case game.TookPowerUp:
		m.powerUp, m.taker = l.powerUp, l.snakes[event.Snake]
	case game.Ate, game.AteBonus:
		m.foods = slices.DeleteFunc(slices.Clone(l.foods), func(food entities.Food) bool {
			partner := world.Rules.Twists.Has(game.Portal) && food.At == world.Snakes[event.Snake].Head()
			return food.At != event.At && !partner
		})
	default:
		return false
	}
	l.meals = append(l.meals, m)
	return true
}

// serve hands over the meals that have been reached.
func (l *larder) serve(followers []follower, show func(tick int, event game.Event)) {
	l.meals = slices.DeleteFunc(l.meals, func(m meal) bool {
		reached := followers[m.Snake].halfThrough(m.move)
		if reached {
			show(m.tick, m.Event)
		}
		return reached
	})
}

// restock puts the others back in a picture's scene, in place of what has followed them.
func (l *larder) restock(scene *game.Scene) {
	for _, m := range slices.Backward(l.meals) {
		for _, food := range m.foods {
			scene.PlaceFood(food)
		}
		if m.powerUp == nil {
			continue
		}
		scene.PowerUp = m.powerUp
		if shown := scene.Snakes[m.Snake]; shown.Moves == m.move && shown.Outcome == game.Playing {
			m.taker.Snake, m.taker.Moves, m.taker.Aim = shown.Snake, shown.Moves, shown.Aim
			scene.Snakes[m.Snake] = &m.taker
		}
	}
}
