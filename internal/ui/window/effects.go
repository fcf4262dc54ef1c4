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
	take      int
	busyUntil time.Duration // some animation runs until then
	sparks    []spark

	burrows  []entities.Point // for each snake, unless the round was joined part way
	meals    [3][]meal        // for each snake, oldest first
	food     entities.Food    // as last drawn
	servedAt time.Duration
	newBest  bool

	peacock   entities.Peacock // as last drawn
	stride    entities.Point   // its last step
	facesLeft bool

	lumps []lump // scratch
}

// meal is a food on its way down a snake.
type meal struct {
	move   int // the snake's move that ate it
	at     entities.Point
	sprite images.Sprite
	bulges bool
}

// followEvents starts the effects for what has happened since the last frame.
func (g *Garden) followEvents() {
	frame, e := g.frame, &g.effects
	if frame.Take != e.take {
		*e = effects{take: frame.Take, servedAt: -popTime, newBest: frame.NewBest}
		for _, snake := range frame.Scene.Snakes {
			if frame.Scene.Tick == 0 {
				e.burrows = append(e.burrows, snake.Head())
			}
		}
	}
	e.sparks = slices.DeleteFunc(e.sparks, func(s spark) bool { return g.now >= s.born+s.life })
	for _, event := range frame.Events {
		g.follow(event)
	}
	if frame.NewBest && !e.newBest {
		e.newBest = true
		head := spotOf(frame.Scene.Snakes[0].Head())
		g.float("New best!", head.plus(entities.Up.Offset(), 1), 24, g.palette.gold, 1600*time.Millisecond)
		g.burst(head, 22, 3.5, g.palette.confetti()...)
	}
	if food := frame.Food; food != nil && (food.At != e.food.At || food.Look != e.food.Look) {
		e.food, e.servedAt = *food, g.now
	}
	if peacock := frame.Scene.Peacock; peacock != nil {
		e.peacock = *peacock
	}
}

func (g *Garden) follow(event game.Event) {
	e, t, at := &g.effects, &g.palette, spotOf(event.At)
	switch event.Kind {
	case game.Ate, game.AteBonus:
		g.followMeal(event)
	case game.PeacockStepped:
		e.stride = e.peacock.Next
	case game.Died:
		g.burst(at, 14, 2.2, t.gold, t.eye, t.danger)
	case game.Finished:
		g.burst(at, 70, 9, t.confetti()...)
	}
}

func (g *Garden) followMeal(event game.Event) {
	if g.frame.Slides {
		return
	}
	e, t, at := &g.effects, &g.palette, spotOf(event.At)
	eaten := meal{move: g.frame.Scene.Snakes[event.Snake].Moves, at: event.At, sprite: images.Food(e.food.Look)}
	crumbs, color := 7, t.barText
	if event.Kind == game.AteBonus {
		eaten.sprite, crumbs, color = images.Bonus, 16, t.gold
	}
	meals := e.meals[event.Snake]
	eaten.bulges = !slices.ContainsFunc(meals, func(m meal) bool { return m.bulges && eaten.move-m.move < lumpSpacing })
	e.meals[event.Snake] = append(meals[max(0, len(meals)-mostLumps):], eaten)
	if event.Snake < g.frame.Scene.Rules.Players {
		g.burst(at, crumbs, 0.9, t.eye, t.gold)
		g.float("+"+text.Score(event.Points), at, 16, color, 700*time.Millisecond)
	}
}

// swallowing reports whether a snake is in the middle of a move that ate.
func (g *Garden) swallowing(snake int) bool {
	meals := g.effects.meals[snake]
	return len(meals) > 0 && meals[len(meals)-1].move == g.frame.Scene.Snakes[snake].Moves && g.glide(snake) < 1
}

// keepDrawing asks for frames for a while, even if the game stands still.
func (g *Garden) keepDrawing(duration time.Duration) {
	// One frame more clears the animation away.
	g.effects.busyUntil = max(g.effects.busyUntil, g.now+duration+time.Millisecond)
}
