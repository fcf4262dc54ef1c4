package board

import (
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	foodCells = 1.1 // a food's width
	foodGirth = 4   // in tenths of a cell
	popTime   = 160 * time.Millisecond
	bobPeriod = 1400 * time.Millisecond
	// Food grows and shrinks through this many sizes, each drawn afresh from its SVG.
	foodSizes = 4
	// A food reaches its new cell in this many of the player's moves, so it spends most of its time there.
	flightMoves   = 1.4
	longestFlight = 280 * time.Millisecond
)

// shownFood is an ordinary food, and what the picture remembers of it.
type shownFood struct {
	entities.Food
	servedAt       time.Duration
	flewAt, flight time.Duration // from the cell that it was last on

	// A twist may change these.
	pair  int     // the number that it shares with its partner, from 1, or 0
	size  float64 // of its sprite, as a share of the usual
	girth int     // how far all of it reaches from its middle, in tenths of a cell
}

// foods are those on the board.
type foods struct {
	shown []shownFood
	spare []shownFood // so that a frame need not allocate them

	bonusWorth float64
	bonusLabel string // made only when the worth changes
}

// follow tells the foods that are new from those that have stayed or flown on.
func (all *foods) follow(fr *frame.Frame, twists twists, servedAt func(entities.Point) time.Duration) {
	served := all.spare[:0]
	for _, food := range fr.Shown.Foods {
		var now shownFood
		if known := all.at(food.At); known != nil && known.Look == food.Look {
			now = *known
		} else if known := all.at(entities.Point{X: food.At.X - food.Drift.X, Y: food.At.Y - food.Drift.Y}); known != nil && known.Look == food.Look {
			now = *known
			takeOff(fr, &now)
		} else {
			now.servedAt = servedAt(food.At)
		}
		now.Food, now.size, now.girth = food, 1, foodGirth
		for _, twist := range twists {
			now = twist.shapeFood(fr, now)
		}
		served = append(served, now)
	}
	all.shown, all.spare = served, all.shown
}

func (all *foods) at(p entities.Point) *shownFood {
	if i := slices.IndexFunc(all.shown, func(food shownFood) bool { return food.At == p }); i >= 0 {
		return &all.shown[i]
	}
	return nil
}

// takeOff starts a food's flight from the cell that it has just left.
func takeOff(fr *frame.Frame, food *shownFood) {
	move := float64(time.Second) / fr.Shown.Scene.CellsPerSecond(fr.Shown.LocalSnake(0))
	food.flewAt, food.flight = fr.Now, min(time.Duration(flightMoves*move), longestFlight)
	fr.KeepDrawing(food.flight)
}

// placeOf returns where a food is drawn: on its cell, or on its way there.
func placeOf(fr *frame.Frame, food shownFood) paint.Point {
	if food.flight == 0 || fr.Shown.Stepwise {
		return paint.PointOf(food.At)
	}
	return paint.PointOf(food.At).Plus(food.Drift, paint.Smooth(fr.Since(food.flewAt, food.flight))-1)
}

func (all *foods) draw(fr *frame.Frame, v frame.Viewport, twists twists) {
	for _, food := range all.shown {
		twists.drawOnFood(fr, v, food, underAllFoods)
	}
	for _, food := range all.shown {
		twists.drawOnFood(fr, v, food, underFood)
		drawFoodSprite(fr, v, images.Food(food.Look), placeOf(fr, food), food.size*popped(fr, food.servedAt))
	}
	for _, food := range all.shown {
		twists.drawOnFood(fr, v, food, overAllFoods)
	}
	if bonus := fr.Shown.Scene.Bonus(); bonus != nil {
		all.drawBonusTimer(fr, v, bonus)
		drawFoodSprite(fr, v, images.Bonus, paint.PointOf(bonus.At), 1)
	}
}

// popped returns how far a food has grown since it was served.
func popped(fr *frame.Frame, servedAt time.Duration) float64 {
	if !fr.Animated() {
		return 1
	}
	return paint.EaseOut(fr.Since(servedAt, popTime))
}

func drawFoodSprite(fr *frame.Frame, v frame.Viewport, sprite images.Sprite, place paint.Point, size float64) {
	t := &fr.Palette
	v.Put(fr.Shape(paint.Key{Name: "plate", Size: v.Cell}, 0.65, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 0.62), t.FoodPlate)
		s.Blur(canvas.Ellipse(0.03, 0.42, 0.36, 0.14), t.Shadow, 0.12)
	}), place)
	if fr.Animated() {
		place.Y -= 0.04 + 0.05*math.Sin(2*math.Pi*fr.Cycle(bobPeriod))
	}
	v.Put(foodPicture(fr, sprite, int(max(1, math.Ceil(canvas.Clamp(size)*foodSizes)))), place)
}

// foodPicture has a bold line round the food, since to many eyes a red or a yellow one is the colour of grass.
func foodPicture(fr *frame.Frame, sprite images.Sprite, size int) *canvas.Image {
	pixels := paint.Round(float64(size*fr.Layout.Cell) * foodCells / foodSizes)
	return fr.Shapes.Get(paint.Key{Name: string(sprite), Size: pixels}, func() *canvas.Image {
		t := &fr.Palette
		return fr.DrawSprite(sprite, pixels, t.Food).Contoured(max(0.8, float64(pixels)/28), t.InkOn(t.FoodPlate.Over(t.Lawn)))
	})
}

// drawBonusTimer rings the bonus with the time it has left, and says what it is worth.
func (all *foods) drawBonusTimer(fr *frame.Frame, v frame.Viewport, bonus *entities.Food) {
	t := &fr.Palette
	v.Put(bonusTimer.picture(fr, view.LifeLeft(bonus, timerNotches)), paint.PointOf(bonus.At))

	above := paint.PointOf(bonus.At).Plus(entities.Up.Offset(), 1.2)
	if bonus.At.Y == 0 {
		above.Y = 1.2
	}
	if worth := fr.Shown.Scene.Worth(bonus); worth != all.bonusWorth || all.bonusLabel == "" {
		all.bonusWorth, all.bonusLabel = worth, gain(worth)
	}
	label(fr, v, all.bonusLabel, above, 14, t.Gold)
}
