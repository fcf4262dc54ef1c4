package scenery

import (
	"image"
	"iter"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// surroundCell is the scale of the pattern beyond the edge, in points.
const surroundCell = 32

// edgeState is all that a board's edge goes by.
type edgeState struct {
	art      *garden.Art
	board    *entities.Board
	viewport frame.Viewport
	clip     image.Rectangle
	width    int
	backdrop bool
}

// DrawEdge shows what the edges do: a wall kills, and ground that runs on past them leads round.
func (sc *Painter) DrawEdge(fr *frame.Frame, v frame.Viewport) {
	state := edgeState{sc.art, sc.board, v, fr.Canvas.Clipping(), fr.Layout.Edge, fr.Backdrop}
	sc.edge.Draw(fr.Context, state, func() { sc.drawEdge(fr, v) })
}

func (sc *Painter) drawEdge(fr *frame.Frame, v frame.Viewport) {
	t, width := &sc.colors, fr.Layout.Edge
	if v.Pane == 0 && !fr.Backdrop { // one pattern lies behind all the panes
		if patch := sc.art.Surround(fr.Px(surroundCell)); patch != nil {
			fr.Canvas.Tile(patch, image.Rectangle{Max: fr.Canvas.Size()}, v.Area.Min)
		}
	}
	switch {
	case width == 0:
	case !v.Wraps:
		sc.drawWall(fr, v, max(width*2/5, 2))
	case v.Scrolls:
		fr.RoundRect(v.Area.Inset(-width/4), width/2, t.Surround.Mix(t.Ground, 0.35))
	default:
		for _, d := range entities.Directions() {
			sc.drawOpenSide(fr, v, d)
		}
	}
}

func (sc *Painter) drawWall(fr *frame.Frame, v frame.Viewport, course int) {
	// On a board that scrolls, the wall comes into view only with the edge.
	fr.Canvas.Clip(v.Area.Inset(-2 * course))
	for _, side := range paint.Sides(image.Rectangle{Max: v.Span}.Add(v.Origin).Inset(-2*course), 2*course) {
		fr.Canvas.Tile(sc.art.Edge(course), side, side.Min)
	}
}

// drawOpenSide fades the ground out beyond each cell by which a snake can leave.
func (sc *Painter) drawOpenSide(fr *frame.Frame, v frame.Viewport, way entities.Direction) {
	board := fr.Shown.Scene.Board
	open := func(at entities.Point) bool {
		_, open := board.Step(at, way)
		return open && !board.Blocked(at)
	}
	verge, along := sc.verge(fr, way, v.Cell), image.Point(alongSide(way)).Mul(v.Cell)
	oneCell := image.Rectangle{verge.Bounds.Min, verge.Bounds.Max.Sub(along)}
	var run image.Rectangle // of open cells
	var even image.Point    // the corner beyond one that is chequered
	for at := range cellsAlong(fr, way) {
		if !open(at) {
			fr.Canvas.Tile(verge, run, even)
			run = image.Rectangle{}
			continue
		}
		corner := v.Corner(at.Add(way.Offset()))
		run, even = run.Union(oneCell.Add(corner)), corner.Sub(along.Mul((at.X+at.Y)%2))
	}
	fr.Canvas.Tile(verge, run, even)
	sc.DrawEdgeArrows(fr, v, way, open)
}

// DrawEdgeArrows points out of the open cells of a side, here and there.
func (sc *Painter) DrawEdgeArrows(fr *frame.Frame, v frame.Viewport, way entities.Direction, open func(entities.Point) bool) {
	spacing, sinceArrow := max(2, 3*fr.Layout.Edge/v.Cell), math.MaxInt32
	arrow, beyond := sc.edgeArrow(fr, way), image.Point(way.Offset()).Mul((v.Cell+fr.Layout.Edge*9/10)/2)
	for at := range cellsAlong(fr, way) {
		if sinceArrow++; !open(at) {
			sinceArrow = spacing
		} else if sinceArrow >= spacing {
			sinceArrow = 0
			fr.Canvas.Put(arrow, v.Pixel(paint.PointOf(at)).Add(beyond))
		}
	}
}

// cellsAlong yields the cells of the side that lies in a direction.
func cellsAlong(fr *frame.Frame, way entities.Direction) iter.Seq[entities.Point] {
	return func(yield func(entities.Point) bool) {
		board, step := fr.Shown.Scene.Board, way.Offset()
		at := entities.Point{X: max(step.X, 0) * (board.Width - 1), Y: max(step.Y, 0) * (board.Height - 1)}
		for board.Contains(at) && yield(at) {
			at = at.Add(alongSide(way))
		}
	}
}

// alongSide returns the step from one cell of a side to the next.
func alongSide(way entities.Direction) entities.Point {
	step := way.Offset()
	return entities.Point{X: step.Y * step.Y, Y: step.X * step.X}
}

// verge is the ground just beyond two cells of an open edge, the first of them chequered.
// Its origin is the corner of the cell that would lie beyond that one.
func (sc *Painter) verge(fr *frame.Frame, way entities.Direction, cell int) *canvas.Image {
	t, depth := &sc.colors, fr.Layout.Edge
	return fr.Shapes.Get(paint.Key{Name: "verge", Size: cell, Variant: 8*depth + int(way), Color: t.Ground}, func() *canvas.Image {
		bounds := [...]image.Rectangle{
			entities.Up: image.Rect(0, cell-depth, 2*cell, cell), entities.Down: image.Rect(0, 0, 2*cell, depth),
			entities.Left: image.Rect(cell-depth, 0, cell, 2*cell), entities.Right: image.Rect(0, 0, depth, 2*cell),
		}[way]
		half, step, along := float64(cell)/2, paint.PointOf(way.Offset()), paint.PointOf(alongSide(way))
		s := canvas.NewSketchIn(bounds, half, half, 1)
		s.Shade(func(x, y float64) canvas.Color {
			color, out := t.Chequer, (x*step.X+y*step.Y+half)/float64(depth)
			if x*along.X+y*along.Y > half {
				color = t.Ground
			}
			return color.Alpha(0.72 * canvas.Clamp(1-out))
		})
		return s.Image()
	})
}

func (sc *Painter) edgeArrow(fr *frame.Frame, way entities.Direction) *canvas.Image {
	return fr.Shape(paint.Key{Name: "edge arrow", Size: fr.Layout.Edge * 2 / 5, Variant: int(way), Color: sc.colors.Arrow}, 1, func(s *canvas.Sketch) {
		s.Fill(paint.Chevron.Turned(paint.AngleOf(way.Offset())), sc.colors.Arrow)
	})
}
