package board

import (
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const fallTime = 750 * time.Millisecond

// cutting is the end of a snake that shears have taken. It stays on until the snake's next move.
type cutting struct {
	snake   int
	was     *game.Contestant // nil if there is none
	falling bool
	fellAt  time.Duration
}

func (c *cutting) begin(fr *frame.Frame, snake int) {
	was := *fr.Shown.Scene.Snakes[snake]
	if was.Len() > was.Size && !fr.Shown.Stepwise {
		was.Snake = was.Snake.Clone()
		*c = cutting{snake: snake, was: &was}
	}
}

func (c *cutting) follow(fr *frame.Frame, sparks *sparks) {
	switch {
	case c.was == nil:
	case fr.Shown.Scene.Snakes[c.snake].Gone():
		*c = cutting{}
	case !c.falling && fr.Shown.Scene.Snakes[c.snake].Moves > c.was.Moves:
		c.falling, c.fellAt = true, fr.Now
		fr.KeepDrawing(fallTime)
		if cut := c.was.At(c.was.Size); fr.Lit(cut) {
			sparks.burst(fr, paint.PointOf(cut), 8, 1.1, fr.Palette.Eye, fr.Skin(c.snake).Body)
			sparks.launch(fr, spark{from: paint.PointOf(cut), life: fallTime, img: flyingIcon(fr.Context, game.Shears)})
		}
	case c.falling && fr.Now >= c.fellAt+fallTime:
		*c = cutting{}
	}
}

// draw starts faint, since its cells are free already.
func (c *cutting) draw(fr *frame.Frame, v frame.Viewport, twists twists) {
	if !c.falling {
		return
	}
	age := fr.Since(c.fellAt, fallTime)
	if fr.Lively() {
		v.Origin.Y += paint.Round(float64(v.Cell) * age * (3.2*age - 1.2)) // a hop, and then the fall
	}
	fr.Canvas.SetOpacity(0.8 * (1 - age*age))
	drawBody(fr, v, twists.shapeBody(severedBody(fr, c.was, fr.Look(c.snake), c.was.Size, c.was.Len()-1)))
	fr.Canvas.SetOpacity(1)
}

func shearsIcon(f paint.Figure) {
	for _, side := range [...]float64{1, -1} {
		f.Plump(paint.Taper(paint.Pt(0.06*side, 0.1), 0.17, paint.Pt(-0.52*side, -0.84), 0.03), 0xeef4fa, 0x38465c)
		f.Plump(canvas.Circle(0.46*side, 0.56, 0.24).Outline(0.085).Blend(canvas.Line(0.08*side, 0.14, 0.28*side, 0.36, 0.09), 0.05), 0xf5483f, 0x6c1016)
	}
	f.Outlined(canvas.Circle(0, 0, 0.06), 0xffd23e, 0x38465c)
}
