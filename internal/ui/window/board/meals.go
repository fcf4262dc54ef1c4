package board

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/locale"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	earlierMeals = 16 // are remembered for each snake, beside its last
	crumbReach   = 0.9
)

// meals are those that the snakes have eaten lately.
type meals struct {
	eaten [][]meal // for each snake, oldest first
	spare []int    // so that a frame need not allocate them
}

// meal is a food on its way down a snake.
type meal struct {
	move   int // the snake's move that ate it
	at     entities.Point
	sprite images.Sprite
}

// add notes that a snake ate a food, which is nil if it was never shown.
func (m *meals) add(fr *frame.Frame, event game.Event, food *shownFood, sparks *sparks) {
	if fr.Shown.Stepwise {
		return
	}
	t, at := &fr.Palette, paint.PointOf(event.At)
	eaten := meal{move: fr.Shown.Scene.Snakes[event.Snake].Moves, at: event.At, sprite: images.Food(0)}
	if food != nil {
		eaten.sprite = images.Food(food.Look)
	}
	crumbs, color := 7, t.BarText
	if event.Kind == game.AteBonus {
		eaten.sprite, crumbs, color = images.Bonus, 16, t.Gold
	}
	earlier := m.eaten[event.Snake]
	m.eaten[event.Snake] = append(earlier[max(0, len(earlier)-earlierMeals):], eaten)
	if fr.IsLocal(event.Snake) && !fr.Backdrop {
		sparks.burst(fr, at, crumbs, crumbReach, t.Eye, t.Gold)
		sparks.float(fr, gain(event.Points), clearOfPath(fr, event.At, fr.Shown.Scene.Snakes[event.Snake].Heading()), 16, color, 700*time.Millisecond)
	}
}

func gain(points float64) string {
	return locale.T("+{points}", locale.Text("points", locale.Number(points)))
}

// swallowing reports whether a snake is in the middle of a move that ate.
func (m *meals) swallowing(fr *frame.Frame, snake int) bool {
	eaten := m.eaten[snake]
	return len(eaten) > 0 && eaten[len(eaten)-1].move == fr.Shown.Scene.Snakes[snake].Moves && fr.Glide(snake) < 1
}

// drawMouthfuls draws each food that the rules have had already, while the head is still gliding onto it.
func (m *meals) drawMouthfuls(fr *frame.Frame, v frame.Viewport) {
	for snake, eaten := range m.eaten {
		if m.swallowing(fr, snake) {
			last := eaten[len(eaten)-1]
			drawFoodSprite(fr, v, last.sprite, paint.PointOf(last.at), 1.3-fr.Glide(snake))
		}
	}
}

// inside returns the segments of a snake that hold a meal. It stays where it was eaten, so the snake slides over it from head to tail.
func (m *meals) inside(fr *frame.Frame, snake int) []int {
	m.spare = m.spare[:0]
	for _, meal := range m.eaten[snake] {
		m.spare = append(m.spare, fr.Shown.Scene.Snakes[snake].Moves-meal.move)
	}
	return m.spare
}
