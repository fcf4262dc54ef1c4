package frame

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Viewport is a window on the board: all of it, or the part round one player.
type Viewport struct {
	Canvas  *canvas.Canvas
	Pane    int // its place among the layout's areas
	Follows int // the snake that it follows
	Area    image.Rectangle
	Cell    int
	Origin  image.Point // the pixel at the board's top left corner
	Span    image.Point // the board's size in pixels
	Wraps   bool
	Scrolls bool
}

// Viewport returns a pane's view, with a snake's head as near its middle as the edges allow.
func (fr *Frame) Viewport(pane, snake int) Viewport {
	board, l := fr.Shown.Scene.Board, &fr.Layout
	v := Viewport{
		Canvas: &fr.Canvas, Pane: pane, Follows: snake, Area: l.Areas[pane], Cell: l.Cell,
		Span: image.Pt(board.Width, board.Height).Mul(l.Cell), Wraps: board.Wrap, Scrolls: l.Scrolls,
	}
	head := v.Pixel(fr.HeadAt(snake))
	v.Origin.X = v.follow(head.X, v.Area.Min.X, v.Area.Dx(), v.Span.X)
	v.Origin.Y = v.follow(head.Y, v.Area.Min.Y, v.Area.Dy(), v.Span.Y)
	return v
}

// follow returns where the board starts on one axis, to keep the head in the middle.
func (v Viewport) follow(head, start, room, span int) int {
	centring := room/2 - head
	if v.Wraps && span > room {
		return start + centring
	}
	return start + min(0, max(centring, room-span))
}

func (v Viewport) Pixel(s paint.Point) image.Point {
	return v.Origin.Add(image.Pt(paint.Round((s.X+0.5)*float64(v.Cell)), paint.Round((s.Y+0.5)*float64(v.Cell))))
}

// Corner returns the top left pixel of a cell.
func (v Viewport) Corner(p entities.Point) image.Point {
	return v.Origin.Add(image.Pt(p.X, p.Y).Mul(v.Cell))
}

// CellArea returns the pixels of a cell.
func (v Viewport) CellArea(p entities.Point) image.Rectangle {
	return image.Rect(0, 0, v.Cell, v.Cell).Add(v.Corner(p))
}

// cellAt returns the cell under a pixel, which may be off the board.
func (v Viewport) cellAt(pixel image.Point) entities.Point {
	pixel = pixel.Sub(v.Origin)
	return entities.Point(pixel.Sub(pixel.Mod(image.Rect(0, 0, v.Cell, v.Cell))).Div(v.Cell))
}

// Copies yields each shift by which an area is seen. What crosses a wrapping
// edge is seen twice, leaving by one side as it enters by the other.
func (v Viewport) Copies(area image.Rectangle, draw func(shift image.Point)) {
	if !v.Wraps {
		if area.Overlaps(v.Area) {
			draw(image.Point{})
		}
		return
	}
	for y := -v.Span.Y; y <= v.Span.Y; y += v.Span.Y {
		if area.Max.Y+y <= v.Area.Min.Y || area.Min.Y+y >= v.Area.Max.Y {
			continue
		}
		for x := -v.Span.X; x <= v.Span.X; x += v.Span.X {
			if area.Max.X+x > v.Area.Min.X && area.Min.X+x < v.Area.Max.X {
				draw(image.Pt(x, y))
			}
		}
	}
}

// Slide puts an image that may be on its way through a wrapping edge.
func (v Viewport) Slide(img *canvas.Image, at image.Point) {
	v.Copies(img.Bounds.Add(at), func(shift image.Point) { v.Canvas.Put(img, at.Add(shift)) })
}

// Put puts an image that belongs to one place, so its fringe does not wrap.
func (v Viewport) Put(img *canvas.Image, s paint.Point) { v.Place(img, v.Pixel(s)) }

// Place is Put, at a pixel.
func (v Viewport) Place(img *canvas.Image, at image.Point) {
	v.Wraps = v.Wraps && v.Scrolls
	v.Slide(img, at)
}

// Pave covers the board with a patch.
func (v Viewport) Pave(patch *canvas.Image) {
	board := image.Rectangle{Max: v.Span}.Add(v.Origin)
	v.Copies(board, func(shift image.Point) { v.Canvas.Tile(patch, board.Add(shift), v.Origin.Add(shift)) })
}

// Spill lets what follows overhang the board's edge, if the edge is the view's.
func (v Viewport) Spill() {
	if !v.Scrolls {
		v.Canvas.Unclip()
	}
}

// Sees reports whether any part of an area is in view.
func (v Viewport) Sees(area image.Rectangle) (seen bool) {
	v.Copies(area, func(image.Point) { seen = true })
	return seen
}

// Shows reports whether a cell, or the fringe of what stands on it, is in view.
func (v Viewport) Shows(p entities.Point) bool {
	return !v.Scrolls || v.Sees(image.Rect(-2*v.Cell, -2*v.Cell, 2*v.Cell, 2*v.Cell).Add(v.Corner(p)))
}

// Parts calls draw for each part of the board that shows, with its cells and with a
// viewport in which they lie where they are seen. Only a view across a wrapping edge has several.
func (v Viewport) Parts(draw func(part Viewport, cells image.Rectangle)) {
	const fringe = 2 // the cells from which something may reach into view
	board, near := image.Rectangle{Max: v.Span}, v.Area.Inset(-fringe*v.Cell)
	v.Wraps = v.Wraps && v.Scrolls
	v.Copies(board.Add(v.Origin).Inset(-v.Cell), func(shift image.Point) {
		part := v
		part.Origin, part.Wraps = v.Origin.Add(shift), false
		seen := near.Sub(part.Origin).Intersect(board)
		draw(part, image.Rectangle{seen.Min.Div(v.Cell), seen.Max.Div(v.Cell)})
	})
}

// Fill covers an area that may lie across a wrapping edge.
func (v Viewport) Fill(area image.Rectangle, c canvas.Color) {
	v.Copies(area, func(shift image.Point) { v.Canvas.Fill(area.Add(shift), c) })
}

// Square returns the pixels of a peacock's square.
func (v Viewport) Square(peacock entities.Peacock) image.Rectangle {
	return image.Rectangle{Max: image.Pt(peacock.Side, peacock.Side).Mul(v.Cell)}.Add(v.Corner(peacock.Corner))
}

// RoomForHead returns where a head may show. Being wider than its cell it overhangs
// the board, except at the edges through which it may slide on its present way.
func (v Viewport) RoomForHead(way entities.Point) image.Rectangle {
	if v.Scrolls {
		return v.Area
	}
	margin := image.Pt(v.Cell, v.Cell)
	if v.Wraps && way.X != 0 {
		margin.X = 0
	}
	if v.Wraps && way.Y != 0 {
		margin.Y = 0
	}
	return image.Rectangle{v.Area.Min.Sub(margin), v.Area.Max.Add(margin)}
}
