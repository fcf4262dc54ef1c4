package window

import (
	"cmp"
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

const (
	foodCells = 1.1 // a food's width
	popTime   = 160 * time.Millisecond
	bobPeriod = 1400 * time.Millisecond
	// Food grows and shrinks through this many sizes, each drawn afresh from its SVG.
	foodSizes    = 4
	timerNotches = 32
)

// serving is an ordinary food, and what the picture remembers of it.
type serving struct {
	entities.Food
	servedAt       time.Duration
	pair           int // of portals, from 1, or 0
	flewAt, flight time.Duration
}

// followFoods tells the foods that are new from those that have stayed or flown on.
func (b *boardPainter) followFoods(servedAt time.Duration) {
	foods := b.effects.spareFoods[:0]
	for _, food := range b.shown.Foods {
		var now serving
		if known := b.effects.foodAt(food.At); known != nil && known.Look == food.Look {
			now = *known
		} else if known := b.effects.foodAt(entities.Point{X: food.At.X - food.Drift.X, Y: food.At.Y - food.Drift.Y}); known != nil && known.Look == food.Look {
			now = *known
			b.takeOff(&now)
		} else {
			now.servedAt = b.servingTime(food.At, servedAt)
		}
		now.Food, now.pair = food, cmp.Or(pairOf(b.shown.Scene, food), now.pair)
		foods = append(foods, now)
	}
	b.effects.foods, b.effects.spareFoods = foods, b.effects.foods
}

func (e *effects) foodAt(p entities.Point) *serving {
	if i := slices.IndexFunc(e.foods, func(food serving) bool { return food.At == p }); i >= 0 {
		return &e.foods[i]
	}
	return nil
}

func (b *boardPainter) drawFood(v viewport) {
	for _, food := range b.effects.foods {
		if food.Drift != (entities.Point{}) {
			b.drawPerch(v, food.Food)
		}
	}
	for _, food := range b.effects.foods {
		b.drawServing(v, food)
	}
	for _, food := range b.effects.foods { // last, or a neighbour's pool could cover one
		if food.pair > 0 && b.shown.Scene.Rules.ExtraFoods > 0 {
			b.drawPairNumber(v, b.foodSpot(food), food.pair)
		}
	}
	if bonus := b.shown.Scene.Bonus; bonus != nil {
		b.drawBonusTimer(v, bonus)
		b.drawMorsel(v, images.Bonus, spotOf(bonus.At), 1)
	}
	// The rules have had the food already, but the head is still gliding onto it.
	for snake := range b.shown.Scene.Snakes {
		if b.swallowing(snake) {
			meals := b.effects.meals[snake]
			meal := meals[len(meals)-1]
			b.drawMorsel(v, meal.sprite, spotOf(meal.at), 1.3-b.glide(snake))
		}
	}
}

// popped returns how far a food has grown since it was served.
func (b *boardPainter) popped(servedAt time.Duration) float64 {
	if !b.animated() {
		return 1
	}
	return easeOut(b.since(servedAt, popTime))
}

func (b *boardPainter) drawServing(v viewport, food serving) {
	size, at, girth := b.popped(food.servedAt), b.foodSpot(food), 4
	if food.pair > 0 {
		girth = 7
	}
	if food.Drift != (entities.Point{}) {
		b.drawWings(v, at, girth, food.Look)
	}
	if food.pair > 0 {
		b.drawPortal(v, at, food.pair)
		size *= 0.75
	}
	b.drawMorsel(v, images.Food(food.Look), at, size)
}

func (b *boardPainter) drawMorsel(v viewport, sprite images.Sprite, place spot, size float64) {
	t := &b.palette
	v.put(b.shape(shapeKey{name: "plate", size: v.cell}, 0.65, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 0.62), t.foodPlate)
		s.Blur(canvas.Ellipse(0.03, 0.42, 0.36, 0.14), t.shadow, 0.12)
	}), place)
	if b.animated() {
		place.y -= 0.04 + 0.05*math.Sin(2*math.Pi*b.cycle(bobPeriod))
	}
	size = max(1, math.Ceil(canvas.Clamp(size)*foodSizes)) / foodSizes
	v.put(b.sprite(spriteKey{sprite: sprite, pixels: round(size * foodCells * float64(v.cell)), tint: t.food}), place)
}

// drawBonusTimer rings the bonus with the time it has left, and says what it is worth.
func (b *boardPainter) drawBonusTimer(v viewport, bonus *entities.Food) {
	t, ring := &b.palette, canvas.Circle(0, 0, 0.72).Outline(0.07)
	b.drawTimer(v, spotOf(bonus.At), "bonus timer", ring, timerNotches-timerNotches*bonus.Age/bonus.Life, t.gold)

	label := spotOf(bonus.At).plus(entities.Up.Offset(), 1.2)
	if bonus.At.Y == 0 {
		label.y = 1.2
	}
	b.label(v, "+"+text.Score(b.shown.Scene.Worth(bonus)), label, 14, t.gold)
}

// drawTimer fills a ring, clockwise from the top, with the notches that are left. The last few are red.
func (b *boardPainter) drawTimer(v viewport, at spot, name string, ring canvas.Shape, left int, color canvas.Color) {
	if left <= timerNotches/4 {
		color = b.palette.danger
	}
	v.put(b.shape(shapeKey{name, v.cell, left, color}, 0.9, func(s *canvas.Sketch) {
		s.Fill(ring.Grow(0.045), b.palette.bar.Alpha(0.75))
		s.Shade(func(x, y float64) canvas.Color {
			if turn := 0.5 - math.Atan2(x, y)/(2*math.Pi); turn*timerNotches > float64(left) {
				return canvas.Color{}
			}
			return color.Alpha(s.Coverage(ring(x, y)))
		})
	}), at)
}
