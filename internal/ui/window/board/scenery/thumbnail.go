package scenery

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// Thumbnails draws small maps of boards, and keeps them.
type Thumbnails struct{ maps paint.Cache[mapKey] }

type mapKey struct {
	level         *game.Level
	width, height int
	room          image.Point
}

// Draw draws a board in its garden, with the player's snake at the start, as large as fits in an area.
func (t *Thumbnails) Draw(dc *paint.Context, rules *game.Rules, area image.Rectangle) {
	img := t.maps.Get(dc, dc.Cells(600), mapKey{rules.Level, rules.Width, rules.Height, area.Size()}, func() *canvas.Image {
		return sketchMap(dc, rules, area.Size())
	})
	dc.Canvas.Put(img, paint.Middle(area).Sub(paint.Middle(img.Bounds)))
}

func sketchMap(dc *paint.Context, rules *game.Rules, room image.Point) *canvas.Image {
	t, width, height := &dc.Palette, float64(rules.Width), float64(rules.Height)
	level := game.Level{Starts: []entities.Point{{X: rules.Width / 2, Y: rules.Height / 2}}}
	if rules.Level != nil {
		level = *rules.Level
	}
	board, g := entities.NewBoard(rules.Width, rules.Height, false, level.Blocks...), garden.Of(rules.Level)
	cell := max(0.001, min(float64(room.X)/width, float64(room.Y)/height))

	// Walls meet only on whole pixels, so the scenery is painted larger, and shrunk.
	larger := int(math.Ceil(1.5 * cell))
	scenery := paintScenery(dc, g, board, larger)
	s := canvas.NewSketchIn(image.Rect(0, 0, max(1, paint.Round(width*cell)), max(1, paint.Round(height*cell))), 0, 0, cell)
	outline := canvas.Box(width/2, height/2, width/2, height/2, min(width, height)/16)
	s.Shade(func(x, y float64) canvas.Color {
		return average(scenery, x*float64(larger), y*float64(larger)).Alpha(s.Coverage(outline(x, y)))
	})
	s.Fill(outline.Grow(-0.5/cell).Outline(0.5/cell), t.ColorsOf(g).Surround.Alpha(0.6))
	sketchStart(t, s, board, level.Starts[0], max(0.6, height/36))
	return s.Image()
}

// paintScenery paints a board's ground and walls off the screen.
func paintScenery(dc *paint.Context, g *garden.Garden, board *entities.Board, cell int) canvas.Surface {
	var scenery Painter
	scenery.set(dc, g, board, cell)
	size := image.Pt(board.Width, board.Height).Mul(cell)
	v, surface := frame.Viewport{Canvas: new(canvas.Canvas), Area: image.Rectangle{Max: size}, Cell: cell, Span: size}, canvas.NewSurface(size)
	v.Canvas.Begin(size)
	scenery.DrawGround(v)
	scenery.DrawWalls(dc, v)
	v.Canvas.Paint(surface)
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
func sketchStart(t *paint.Palette, s *canvas.Sketch, board *entities.Board, start entities.Point, girth float64) {
	const longest = 4
	skin, x, y := t.Skins[t.Own], float64(start.X)+0.5, float64(start.Y)+0.5
	length := 0
	for length < longest && !board.Blocked(start.Add(entities.Point{X: -length - 1})) {
		length++
	}
	s = s.Within(x-longest-2*girth, y-2*girth, x+2*girth, y+2*girth)
	body := paint.Taper(paint.Point{}, 0.8*girth, paint.Pt(-float64(length)-0.3, 0), 0.3*girth)
	s.Edged(func(px, py float64) float64 { return 0.8 * body(px-x, py-y-0.3*math.Sin(1.8*(px-x))) }, skin.Body, skin.Outline, 0.15*girth)
	s.Edged(canvas.Circle(x, y, 1.15*girth), skin.Head, skin.HeadOutline, 0.2*girth)
	s.Fill(canvas.Circle(0.1*girth, 0.55*girth, 0.52*girth).Mirrored().Moved(x, y), t.Eye)
	s.Fill(canvas.Circle(0.28*girth, 0.55*girth, 0.28*girth).Mirrored().Moved(x, y), t.Pupil)
}
