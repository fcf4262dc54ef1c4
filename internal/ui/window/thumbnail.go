package window

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

type mapKey struct {
	level         *game.Level
	width, height int
	room          image.Point
}

// drawMap draws a board's lawn, hedges and start, as large as fits in an area.
func (b *brush) drawMap(rules *game.Rules, area image.Rectangle) {
	stamp := b.stamps.maps.Get(mapKey{rules.Level, rules.Width, rules.Height, area.Size()}, func() *canvas.Stamp {
		return b.sketchMap(rules, area.Size())
	})
	b.canvas.Put(stamp, middle(area).Sub(middle(stamp.Bounds)))
}

func (b *brush) sketchMap(rules *game.Rules, room image.Point) *canvas.Stamp {
	t, width, height := &b.palette, float64(rules.Width), float64(rules.Height)
	level := game.Level{Starts: []entities.Point{{X: rules.Width / 2, Y: rules.Height / 2}}}
	if rules.Level != nil {
		level = *rules.Level
	}
	board, cell := entities.NewBoard(rules.Width, rules.Height, false, level.Blocks...), min(float64(room.X)/width, float64(room.Y)/height)
	hedge := func(x, y float64) bool {
		p := entities.Point{X: int(math.Floor(x)), Y: int(math.Floor(y))}
		return board.Contains(p) && board.Blocked(p)
	}
	s := canvas.NewSketchIn(image.Rect(0, 0, max(1, round(width*cell)), max(1, round(height*cell))), 0, 0, cell)
	outline := canvas.Box(width/2, height/2, width/2, height/2, min(width, height)/16)
	s.Shade(func(x, y float64) canvas.Color {
		color := [...]canvas.Color{t.lawn, t.lawnChequer}[(int(x/2)+int(y/2))%2]
		switch {
		case hedge(x, y) && !hedge(x, y-0.35) && y > 0.35:
			color = t.mapHedge.Mix(canvas.White, 0.22)
		case hedge(x, y):
			color = t.mapHedge
		case hedge(x-0.15, y-0.35):
			color = t.shadow.Over(color)
		}
		return color.Alpha(s.Coverage(outline(x, y)))
	})
	start := spotOf(level.Starts[0])
	head := canvas.Circle(start.x+0.5, start.y+0.5, max(0.8, height/28))
	s.Fill(head.Grow(0.25), t.eye)
	s.Fill(head, t.skins[diamonds].head)
	return s.Stamp()
}
