package window

import (
	"math"
	"time"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/app/view"
	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

const (
	foodCells = 1.1 // a food's width
	popTime   = 160 * time.Millisecond
	bobPeriod = 1400 * time.Millisecond
	// Food grows and shrinks through this many sizes, each drawn afresh from its SVG.
	foodSizes = 4
)

func (b *boardPainter) drawFood(v viewport) {
	for _, food := range b.effects.foods {
		size := 1.0
		if b.lively() && b.shown.Phase == view.Running {
			size = easeOut(float64(b.now-food.servedAt) / float64(popTime))
		}
		b.drawMorsel(v, images.Food(food.Look), food.At, size)
	}
	if bonus := b.shown.Scene.Bonus; bonus != nil {
		b.drawBonusTimer(v, bonus)
		b.drawMorsel(v, images.Bonus, bonus.At, 1)
	}
	// The rules have had the food already, but the head is still gliding onto it.
	for snake := range b.shown.Scene.Snakes {
		if b.swallowing(snake) {
			meals := b.effects.meals[snake]
			meal := meals[len(meals)-1]
			b.drawMorsel(v, meal.sprite, meal.at, 1.3-b.glide(snake))
		}
	}
}

func (b *boardPainter) drawMorsel(v viewport, sprite images.Sprite, at entities.Point, size float64) {
	t, place := &b.palette, spotOf(at)
	v.put(b.shape(shapeKey{name: "plate", size: v.cell}, 0.65, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 0.62), t.foodPlate)
		s.Blur(canvas.Ellipse(0.03, 0.42, 0.36, 0.14), t.shadow, 0.12)
	}), place)
	if b.lively() && b.shown.Phase == view.Running {
		place.y -= 0.04 + 0.05*math.Sin(2*math.Pi*float64(b.now)/float64(bobPeriod))
	}
	size = max(1, math.Ceil(canvas.Clamp(size)*foodSizes)) / foodSizes
	v.put(b.sprite(spriteKey{sprite: sprite, pixels: round(size * foodCells * float64(v.cell)), tint: t.food}), place)
}

// drawBonusTimer rings the bonus with the time it has left, and says what it is worth.
func (b *boardPainter) drawBonusTimer(v viewport, bonus *entities.Food) {
	const notches = 32
	t, left := &b.palette, notches-notches*bonus.Age/bonus.Life
	color := t.gold
	if left <= notches/4 {
		color = t.danger
	}
	v.put(b.shape(shapeKey{"countdown", v.cell, left, color}, 0.9, func(s *canvas.Sketch) {
		ring := canvas.Circle(0, 0, 0.72).Outline(0.07)
		s.Fill(ring.Grow(0.045), t.bar.Alpha(0.75))
		s.Shade(func(x, y float64) canvas.Color {
			if turn := 0.5 - math.Atan2(x, y)/(2*math.Pi); turn*notches > float64(left) {
				return canvas.Color{}
			}
			return color.Alpha(s.Coverage(ring(x, y)))
		})
	}), spotOf(bonus.At))

	label := spotOf(bonus.At).plus(entities.Up.Offset(), 1.2)
	if bonus.At.Y == 0 {
		label.y = 1.2
	}
	b.label(v, "+"+text.Score(b.shown.Scene.Worth(bonus)), label, 14, t.gold)
}
