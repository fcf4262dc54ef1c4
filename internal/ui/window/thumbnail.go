package window

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

type mapKey struct {
	level         *game.Level
	width, height int
	room          image.Point
}

// drawMap draws a board in its garden, with a snake at the start, as large as fits in an area.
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
	board, g := entities.NewBoard(rules.Width, rules.Height, false, level.Blocks...), garden.Of(rules.Level)
	cell := max(0.001, min(float64(room.X)/width, float64(room.Y)/height))

	// Walls meet only on whole pixels, so the scenery is painted larger, and shrunk.
	larger := int(math.Ceil(1.5 * cell))
	scenery := b.paintScenery(g, board, larger)
	s := canvas.NewSketchIn(image.Rect(0, 0, max(1, round(width*cell)), max(1, round(height*cell))), 0, 0, cell)
	outline := canvas.Box(width/2, height/2, width/2, height/2, min(width, height)/16)
	s.Shade(func(x, y float64) canvas.Color {
		return average(scenery, x*float64(larger), y*float64(larger)).Alpha(s.Coverage(outline(x, y)))
	})
	s.Fill(outline.Grow(-0.5/cell).Outline(0.5/cell), t.colorsOf(g).Surround.Alpha(0.6))
	t.sketchStart(s, board, level.Starts[0], max(0.6, height/36))
	return s.Stamp()
}

// paintScenery paints a board's ground and walls off the screen.
func (b *brush) paintScenery(g *garden.Garden, board *entities.Board, cell int) canvas.Surface {
	var scenery sceneryState
	scenery.set(b, g, board, cell)
	size := image.Pt(board.Width, board.Height).Mul(cell)
	v, surface := viewport{canvas: new(canvas.Canvas), area: image.Rectangle{Max: size}, cell: cell, span: size}, canvas.NewSurface(size)
	v.canvas.Begin(size)
	scenery.drawGround(v)
	b.drawWalls(v, &scenery)
	v.canvas.Paint(surface)
	return surface
}

// average returns the colour at a point of an opaque picture, from the four pixels round it.
func average(picture canvas.Surface, x, y float64) canvas.Color {
	column, across := math.Modf(max(0, x-0.5))
	row, down := math.Modf(max(0, y-0.5))
	at := func(dx, dy int) canvas.Color {
		return canvas.FromPixel(picture.Pixels[min(int(row)+dy, picture.Size.Y-1)*picture.Stride+min(int(column)+dx, picture.Size.X-1)])
	}
	return at(0, 0).Mix(at(1, 0), across).Mix(at(0, 1).Mix(at(1, 1), across), down)
}

// sketchStart draws a small snake that faces right, with as much of its tail as has floor to lie on.
func (t *palette) sketchStart(s *canvas.Sketch, board *entities.Board, start entities.Point, girth float64) {
	const longest = 4
	skin, x, y := t.skins[diamonds], float64(start.X)+0.5, float64(start.Y)+0.5
	length := 0
	for length < longest && !board.Blocked(start.Add(entities.Point{X: -length - 1})) {
		length++
	}
	s = s.Within(x-longest-2*girth, y-2*girth, x+2*girth, y+2*girth)
	body := taper(spot{}, 0.8*girth, spot{-float64(length) - 0.3, 0}, 0.3*girth)
	s.Edged(func(px, py float64) float64 { return 0.8 * body(px-x, py-y-0.3*math.Sin(1.8*(px-x))) }, skin.body, skin.outline, 0.15*girth)
	s.Edged(canvas.Circle(x, y, 1.15*girth), skin.head, skin.headOutline, 0.2*girth)
	s.Fill(canvas.Circle(0.1*girth, 0.55*girth, 0.52*girth).Mirrored().Moved(x, y), t.eye)
	s.Fill(canvas.Circle(0.28*girth, 0.55*girth, 0.28*girth).Mirrored().Moved(x, y), t.pupil)
}
