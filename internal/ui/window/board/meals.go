package board

import (
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const (
	// mostLumps is how many of a snake's meals are remembered.
	mostLumps = 16
	// A lump swells three pieces and a piece shows only one, so closer meals make no lump.
	lumpSpacing = 3
)

// meals are those that the snakes have eaten lately.
type meals struct {
	eaten [][]meal // for each snake, oldest first
	spare []lump   // so that a frame need not allocate them
}

// meal is a food on its way down a snake.
type meal struct {
	move   int // the snake's move that ate it
	at     entities.Point
	sprite images.Sprite
	bulges bool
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
	eaten.bulges = !slices.ContainsFunc(earlier, func(m meal) bool { return m.bulges && eaten.move-m.move < lumpSpacing })
	m.eaten[event.Snake] = append(earlier[max(0, len(earlier)-mostLumps):], eaten)
	if fr.IsLocal(event.Snake) && !fr.Backdrop {
		sparks.burst(fr, at, crumbs, 0.9, t.Eye, t.Gold)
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

// lump is a meal inside a snake. It stays where it was eaten, so the snake
// slides over it from head to tail.
type lump struct {
	segment int
	size    int8
}

// lumps returns a snake's lumps, each dwindling as the tail, at its place along the body, nears it.
func (m *meals) lumps(fr *frame.Frame, snake int, tail float64) []lump {
	// In a long snake it is gone before the taper reaches it, since each piece that has both is one more picture.
	const dwindleCells, clearOfTaper = 1.5, snakes.TaperCells + 1.25
	lumps := m.spare[:0]
	for _, meal := range m.eaten[snake] {
		segment := fr.Shown.Scene.Snakes[snake].Moves - meal.move
		left := canvas.Clamp((tail - float64(segment) - min(clearOfTaper, tail/7)) / dwindleCells)
		if size := paint.Round(left * snakes.LumpSizes); meal.bulges && segment > 0 && size > 0 {
			lumps = append(lumps, lump{segment, int8(size)})
		}
	}
	m.spare = lumps
	return lumps
}
