package window

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

const (
	// A snake thinks of food for its last so many moves, or the last half if it has fewer.
	hungryMoves  = 40
	hungerPeriod = 450 * time.Millisecond
)

// reserves returns the share of its hungry moves that a player has left. It is above 1 while they are well fed.
func reserves(rules *game.Rules, player *game.Contestant) float64 {
	if rules.Starve == 0 {
		return math.Inf(1)
	}
	return float64(rules.Starve-player.SinceMeal) / float64(min(hungryMoves, (rules.Starve+1)/2))
}

// drawHunger gives each hungry snake a thought of an apple, in a ring that runs out as it starves.
// It lies under the food and the snakes, so as to hide neither.
func (b *boardPainter) drawHunger(v viewport) {
	scene, t := b.shown.Scene, &b.palette
	for i, player := range scene.Players() {
		left := reserves(&scene.Rules, player)
		if left > 1 || player.Gone() || scene.Over() && player.Outcome != game.Starved {
			continue
		}
		// It keeps out of the snake's way, and on the board.
		head, side := b.headSpot(i), spot{1, -1}
		if head.x > float64(scene.Board.Width-3) || player.Aim.Offset().X > 0 && head.x >= 2 {
			side.x = -1
		}
		if head.y < 1 {
			side.y = 1
		}
		at := spot{head.x + 1.05*side.x, head.y + 1.05*side.y}
		if left <= 0.25 && b.animated() {
			at.x += 0.06 * math.Sin(4*math.Pi*b.cycle(hungerPeriod))
		}
		v.put(b.drawing(shapeKey{name: "thought", size: v.cell, variant: round(2*side.x + side.y)}, 0.9, func(f figure) {
			cloud := canvas.Circle(0, 0, 0.5).Or(canvas.Circle(-0.52*side.x, -0.52*side.y, 0.1)).Or(canvas.Circle(-0.7*side.x, -0.7*side.y, 0.055))
			f.Edged(cloud, t.eye, t.pupil, 0.035)
		}), at)
		b.drawTimer(v, at, "hunger", canvas.Circle(0, 0, 0.5).Outline(0.06), int(math.Ceil(left*timerNotches)), t.warning)
		v.put(b.sprite(spriteKey{sprite: images.Food(0), pixels: v.cell * 5 / 8, tint: duotone{t.pupil, t.eye}}), at)
	}
}
