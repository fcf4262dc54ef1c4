package window

import (
	"time"

	"snakegame/game"
	"snakegame/internal/view"
)

const fallTime = 750 * time.Millisecond

// cutting is the end of a snake that shears have taken. It stays on until the snake's next move.
type cutting struct {
	snake   int
	was     game.Contestant
	falling bool
	fellAt  time.Duration
}

func (b *boardPainter) followShears(snake int) {
	was := *b.shown.Scene.Snakes[snake]
	if was.Len() > was.Size && !b.shown.Stepwise {
		was.Snake = was.Snake.Clone()
		b.effects.cutting = &cutting{snake: snake, was: was}
	}
}

func (b *boardPainter) followCutting() {
	c := b.effects.cutting
	switch {
	case c == nil:
	case b.shown.Scene.Snakes[c.snake].Gone():
		b.effects.cutting = nil
	case !c.falling && b.shown.Scene.Snakes[c.snake].Moves > c.was.Moves:
		c.falling, c.fellAt = true, b.now
		b.keepDrawing(fallTime)
		if cut := c.was.At(c.was.Size); b.lit(cut) {
			b.burst(spotOf(cut), 8, 1.1, b.palette.eye, b.palette.skins[markingOf(b.shown.Scene, c.snake)].body)
			b.launch(spark{from: spotOf(cut), life: fallTime, stamp: b.emblemOf(view.PowerPicture(game.Shears))})
		}
	case c.falling && b.now >= c.fellAt+fallTime:
		b.effects.cutting = nil
	}
}

// drawCutting starts faint, since its cells are free already.
func (b *boardPainter) drawCutting(v viewport) {
	c := b.effects.cutting
	if c == nil || !c.falling {
		return
	}
	age, end := b.since(c.fellAt, fallTime), c.was.Len()-1
	if b.lively() {
		v.origin.Y += round(float64(v.cell) * age * (3.2*age - 1.2)) // a hop, and then the fall
	}
	b.canvas.SetOpacity(0.8 * (1 - age*age))
	b.drawBody(v, body{
		Contestant: &c.was, scene: b.shown.Scene, look: piece{pixels: v.cell, marking: markingOf(b.shown.Scene, c.snake)},
		head: float64(c.was.Size), tail: float64(end), first: c.was.Size, last: end,
	})
	b.canvas.SetOpacity(1)
}
