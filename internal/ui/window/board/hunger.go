package board

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const hungerPeriod = 450 * time.Millisecond

// drawHunger gives each hungry snake a thought of an apple, in a ring that runs out as it starves.
// It lies under the food and the snakes, so as to hide neither.
func drawHunger(fr *frame.Frame, v frame.Viewport) {
	scene, t := fr.Shown.Scene, &fr.Palette
	for i, player := range scene.Players() {
		left, hungry := view.Hunger(scene, player)
		if !hungry || player.Gone() || scene.Over() && player.Outcome != game.Starved {
			continue
		}
		// It keeps out of the snake's way, and on the board.
		head, side := fr.HeadAt(i), paint.Pt(1, -1)
		if head.X > float64(scene.Board.Width-3) || player.Aim.Offset().X > 0 && head.X >= 2 {
			side.X = -1
		}
		if head.Y < 1 {
			side.Y = 1
		}
		at := paint.Pt(head.X+1.05*side.X, head.Y+1.05*side.Y)
		if left <= 0.25 && fr.Animated() {
			at.X += 0.06 * math.Sin(4*math.Pi*fr.Cycle(hungerPeriod))
		}
		v.Put(fr.Drawing(paint.Key{Name: "thought", Size: v.Cell, Variant: paint.Round(2*side.X + side.Y)}, 0.9, func(f paint.Figure) {
			cloud := canvas.Circle(0, 0, 0.5).Or(canvas.Circle(-0.52*side.X, -0.52*side.Y, 0.1)).Or(canvas.Circle(-0.7*side.X, -0.7*side.Y, 0.055))
			f.Edged(cloud, t.Eye, t.Pupil, 0.035)
		}), at)
		v.Put(hungerTimer.picture(fr, int(math.Ceil(left*timerNotches))), at)
		v.Put(fr.Sprite(images.Food(0), v.Cell*5/8, paint.Duotone{Dark: t.Pupil, Light: t.Eye}), at)
	}
}
