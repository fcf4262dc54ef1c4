package window

import (
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/text"
)

const (
	// mostLumps is how many of a snake's meals are remembered.
	mostLumps = 16
	// A lump swells three pieces and a piece shows only one, so closer meals make no lump.
	lumpSpacing = 3
)

// effects is what the picture remembers of the round, beyond what the rules do.
type effects struct {
	generation int
	sparks     []spark

	burrows []entities.Point // for each snake, unless the round was joined part way
	meals   [][]meal         // for each snake, oldest first
	foods   []serving        // as last drawn
	beacons []*beacon        // for each snake
	newBest bool

	exits map[entities.Point]int // the pair of portals by which a head last came out on each cell

	peacock  peacockTrack
	flight   flight
	cutting  *cutting
	remains  []*remains
	darkness darkness

	// These are kept so that a frame need not allocate them.
	lumps      []lump
	spareFoods []serving
}

// meal is a food on its way down a snake.
type meal struct {
	move   int // the snake's move that ate it
	at     entities.Point
	sprite images.Sprite
	bulges bool
}

// followEvents starts the effects for what has happened since the last frame.
func (b *boardPainter) followEvents(newBest bool) {
	shown, e, servedAt := b.shown, &b.effects, b.now
	if shown.Generation != e.generation {
		snakes := len(shown.Scene.Snakes)
		*e = effects{
			generation: shown.Generation, newBest: newBest,
			meals: make([][]meal, snakes), beacons: make([]*beacon, snakes), exits: map[entities.Point]int{},
		}
		servedAt -= popTime
		for _, snake := range shown.Scene.Snakes {
			if shown.Scene.Tick == 0 {
				e.burrows = append(e.burrows, snake.Head())
			}
		}
	}
	e.sparks = slices.DeleteFunc(e.sparks, func(s spark) bool { return b.now >= s.born+s.life })
	b.followDarkness()
	for _, event := range shown.Events {
		b.follow(event)
	}
	if newBest && !e.newBest {
		e.newBest = true
		head := spotOf(shown.Scene.Players()[0].Head())
		b.float("New best!", head.plus(entities.Up.Offset(), 1), 24, b.palette.gold, 1600*time.Millisecond)
		b.burst(head, 22, 3.5, b.palette.confetti()...)
	}
	b.followRemains()
	b.followFoods(servedAt)
	b.followCutting()
	e.peacock.follow(shown.Scene, b.now)
}

func (b *boardPainter) follow(event game.Event) {
	t, at := &b.palette, spotOf(event.At)
	switch event.Kind {
	case game.Ate, game.AteBonus:
		b.followMeal(event)
	case game.Died:
		b.burst(at, 14, 2.2, t.gold, t.eye, t.danger)
	case game.Cleared:
		b.followClearing(event)
	case game.Jumped:
		b.followJump(event)
	case game.Reversed:
		b.followReversal(event)
	case game.TookPowerUp:
		b.followPowerUp(event)
	case game.PowerUpAppeared:
		b.burst(at, 8, 1.3, t.eye, t.tint(bubbleColor))
	case game.ShieldBroke:
		b.burstShield(event)
	case game.PeacockLeft, game.PeacockLanded:
		b.followFlight(event)
	case game.RivalFinished:
		b.burst(at, 30, 4, t.gold, t.skins[bands].body)
	case game.Finished:
		b.burst(at, 70, 9, t.confetti()...)
	}
}

func (b *boardPainter) followMeal(event game.Event) {
	if b.shown.Stepwise {
		return
	}
	e, t, at := &b.effects, &b.palette, spotOf(event.At)
	eaten := meal{move: b.shown.Scene.Snakes[event.Snake].Moves, at: event.At, sprite: images.Food(0)}
	if food := e.foodAt(event.At); food != nil {
		eaten.sprite = images.Food(food.Look)
	}
	crumbs, color := 7, t.barText
	if event.Kind == game.AteBonus {
		eaten.sprite, crumbs, color = images.Bonus, 16, t.gold
	}
	meals := e.meals[event.Snake]
	eaten.bulges = !slices.ContainsFunc(meals, func(m meal) bool { return m.bulges && eaten.move-m.move < lumpSpacing })
	e.meals[event.Snake] = append(meals[max(0, len(meals)-mostLumps):], eaten)
	if b.person(event.Snake) && !b.quiet {
		b.burst(at, crumbs, 0.9, t.eye, t.gold)
		b.float("+"+text.Score(event.Points), at, 16, color, 700*time.Millisecond)
	}
}

// swallowing reports whether a snake is in the middle of a move that ate.
func (b *boardPainter) swallowing(snake int) bool {
	meals := b.effects.meals[snake]
	return len(meals) > 0 && meals[len(meals)-1].move == b.shown.Scene.Snakes[snake].Moves && b.glide(snake) < 1
}
