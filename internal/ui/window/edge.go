package window

import (
	"image"
	"iter"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// surroundCell is the scale of the pattern beyond the edge, in points.
const surroundCell = 32

// drawEdge shows what the edges do: a wall kills, and ground that runs on past them leads round.
// It is the first of the scenery to be drawn.
func (b *boardPainter) drawEdge(v viewport) {
	b.followScenery()
	t, width := &b.scenery.colors, b.layout.edge
	if v.player == 0 && !b.quiet {
		b.drawSurround(v)
	}
	switch {
	case width == 0:
	case !v.wraps:
		b.drawWall(v, max(width*2/5, 2))
	case v.scrolls:
		b.roundRect(v.area.Inset(-width/4), width/2, t.Surround.Mix(t.Ground, 0.35))
	default:
		for _, d := range entities.Directions() {
			b.drawOpenSide(v, d)
		}
	}
}

// drawSurround covers the window with what lies beyond the garden.
func (b *boardPainter) drawSurround(v viewport) {
	if patch := b.scenery.art.Surround(b.px(surroundCell)); patch != nil {
		b.canvas.Tile(patch, image.Rectangle{Max: b.canvas.Size()}, v.area.Min)
	}
}

func (b *boardPainter) drawWall(v viewport, course int) {
	// On a board that scrolls, the wall comes into view only with the edge.
	b.canvas.Clip(v.area.Inset(-2 * course))
	for _, side := range sides(image.Rectangle{Max: v.span}.Add(v.origin).Inset(-2*course), 2*course) {
		b.canvas.Tile(b.scenery.art.Edge(course), side, side.Min)
	}
}

// drawOpenSide fades the ground out beyond each cell by which a snake can leave.
func (b *boardPainter) drawOpenSide(v viewport, way entities.Direction) {
	board := b.shown.Scene.Board
	open := func(at entities.Point) bool {
		_, open := board.Step(at, way)
		return open && !board.Blocked(at)
	}
	verge, along := b.verge(way, v.cell), image.Point(alongSide(way)).Mul(v.cell)
	oneCell := image.Rectangle{verge.Bounds.Min, verge.Bounds.Max.Sub(along)}
	var run image.Rectangle // of open cells
	var even image.Point    // the corner beyond one that is chequered
	for at := range b.cellsAlong(way) {
		if !open(at) {
			b.canvas.Tile(verge, run, even)
			run = image.Rectangle{}
			continue
		}
		corner := v.corner(at.Add(way.Offset()))
		run, even = run.Union(oneCell.Add(corner)), corner.Sub(along.Mul((at.X+at.Y)%2))
	}
	b.canvas.Tile(verge, run, even)
	b.drawEdgeArrows(v, way, open)
}

// drawEdgeArrows points out of the open cells of a side, here and there.
func (b *boardPainter) drawEdgeArrows(v viewport, way entities.Direction, open func(entities.Point) bool) {
	spacing, sinceArrow := max(2, 3*b.layout.edge/v.cell), math.MaxInt32
	arrow, beyond := b.edgeArrow(way), image.Point(way.Offset()).Mul((v.cell+b.layout.edge*9/10)/2)
	for at := range b.cellsAlong(way) {
		if sinceArrow++; !open(at) {
			sinceArrow = spacing
		} else if sinceArrow >= spacing {
			sinceArrow = 0
			b.canvas.Put(arrow, v.pixel(spotOf(at)).Add(beyond))
		}
	}
}

// cellsAlong yields the cells of the side that lies in a direction.
func (b *boardPainter) cellsAlong(way entities.Direction) iter.Seq[entities.Point] {
	return func(yield func(entities.Point) bool) {
		board, step := b.shown.Scene.Board, way.Offset()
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
func (b *boardPainter) verge(way entities.Direction, cell int) *canvas.Stamp {
	t, depth := &b.scenery.colors, b.layout.edge
	return b.stamps.shapes.Get(shapeKey{"verge", cell, 8*depth + int(way), t.Ground}, func() *canvas.Stamp {
		bounds := [...]image.Rectangle{
			entities.Up: image.Rect(0, cell-depth, 2*cell, cell), entities.Down: image.Rect(0, 0, 2*cell, depth),
			entities.Left: image.Rect(cell-depth, 0, cell, 2*cell), entities.Right: image.Rect(0, 0, depth, 2*cell),
		}[way]
		half, step, along := float64(cell)/2, spotOf(way.Offset()), spotOf(alongSide(way))
		s := canvas.NewSketchIn(bounds, half, half, 1)
		s.Shade(func(x, y float64) canvas.Color {
			color, out := t.Chequer, (x*step.x+y*step.y+half)/float64(depth)
			if x*along.x+y*along.y > half {
				color = t.Ground
			}
			return color.Alpha(0.72 * canvas.Clamp(1-out))
		})
		return s.Stamp()
	})
}

func (b *boardPainter) edgeArrow(way entities.Direction) *canvas.Stamp {
	return b.shape(shapeKey{"edge arrow", b.layout.edge * 2 / 5, int(way), b.scenery.colors.Arrow}, 1, func(s *canvas.Sketch) {
		s.Fill(chevron.Turned(angleOf(way.Offset())), b.scenery.colors.Arrow)
	})
}
