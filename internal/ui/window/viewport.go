package window

import (
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// viewport is a window on the board: all of it, or the part round one player.
type viewport struct {
	canvas        *canvas.Canvas
	owner, player int // whose view it is, and whom it follows
	area          image.Rectangle
	cell          int
	origin        image.Point // the pixel at the board's top left corner
	span          image.Point // the board's size in pixels
	wraps         bool
	scrolls       bool
}

func (b *boardPainter) newViewport(player int) viewport {
	board, l := b.shown.Scene.Board, &b.layout
	v := viewport{
		canvas: &b.canvas, owner: player, player: b.followed(player), area: l.areas[player], cell: l.cell,
		span: image.Pt(board.Width, board.Height).Mul(l.cell), wraps: board.Wrap, scrolls: l.scrolls,
	}
	head := v.pixel(b.headSpot(v.player))
	v.origin.X = v.follow(head.X, v.area.Min.X, v.area.Dx(), v.span.X)
	v.origin.Y = v.follow(head.Y, v.area.Min.Y, v.area.Dy(), v.span.Y)
	return v
}

// followed returns whom a player's view keeps in the middle: they themselves, or once they have burst someone who plays on.
func (b *boardPainter) followed(player int) int {
	players := b.shown.Scene.Players()
	if !players[player].Gone() || slices.ContainsFunc(b.effects.remains, func(r *remains) bool { return r.snake == player }) {
		return player
	}
	return max(0, slices.IndexFunc(players, func(other *game.Contestant) bool { return !other.Gone() }))
}

// follow returns where the board starts on one axis, to keep the head in the middle.
func (v viewport) follow(head, start, room, span int) int {
	centring := room/2 - head
	if v.wraps && span > room {
		return start + centring
	}
	return start + min(0, max(centring, room-span))
}

func (v viewport) pixel(s spot) image.Point {
	return v.origin.Add(image.Pt(round((s.x+0.5)*float64(v.cell)), round((s.y+0.5)*float64(v.cell))))
}

// corner returns the top left pixel of a cell.
func (v viewport) corner(p entities.Point) image.Point {
	return v.origin.Add(image.Pt(p.X, p.Y).Mul(v.cell))
}

// cellAt returns the cell under a pixel, which may be off the board.
func (v viewport) cellAt(pixel image.Point) entities.Point {
	pixel = pixel.Sub(v.origin)
	return entities.Point(pixel.Sub(pixel.Mod(image.Rect(0, 0, v.cell, v.cell))).Div(v.cell))
}

// copies yields each shift by which an area is seen. What crosses a wrapping
// edge is seen twice, leaving by one side as it enters by the other.
func (v viewport) copies(area image.Rectangle, draw func(shift image.Point)) {
	if !v.wraps {
		if area.Overlaps(v.area) {
			draw(image.Point{})
		}
		return
	}
	for y := -v.span.Y; y <= v.span.Y; y += v.span.Y {
		if area.Max.Y+y <= v.area.Min.Y || area.Min.Y+y >= v.area.Max.Y {
			continue
		}
		for x := -v.span.X; x <= v.span.X; x += v.span.X {
			if area.Max.X+x > v.area.Min.X && area.Min.X+x < v.area.Max.X {
				draw(image.Pt(x, y))
			}
		}
	}
}

// slide puts a stamp that may be on its way through a wrapping edge.
func (v viewport) slide(stamp *canvas.Stamp, at image.Point) {
	v.copies(stamp.Bounds.Add(at), func(shift image.Point) { v.canvas.Put(stamp, at.Add(shift)) })
}

// put puts a stamp that belongs to one place, so its fringe does not wrap.
func (v viewport) put(stamp *canvas.Stamp, s spot) { v.place(stamp, v.pixel(s)) }

// place is put, at a pixel.
func (v viewport) place(stamp *canvas.Stamp, at image.Point) {
	v.wraps = v.wraps && v.scrolls
	v.slide(stamp, at)
}

// pave covers the board with a patch.
func (v viewport) pave(patch *canvas.Stamp) {
	board := image.Rectangle{Max: v.span}.Add(v.origin)
	v.copies(board, func(shift image.Point) { v.canvas.Tile(patch, board.Add(shift), v.origin.Add(shift)) })
}

// spill lets what follows overhang the board's edge, if the edge is the view's.
func (v viewport) spill() {
	if !v.scrolls {
		v.canvas.Unclip()
	}
}

// shows reports whether a cell, or the fringe of what stands on it, is in view.
func (v viewport) shows(p entities.Point) bool {
	seen := !v.scrolls
	if !seen {
		corner := v.corner(p)
		v.copies(image.Rectangle{corner, corner}.Inset(-2*v.cell), func(image.Point) { seen = true })
	}
	return seen
}

// parts calls draw for each part of the board that shows, with its cells and with a
// viewport in which they lie where they are seen. Only a view across a wrapping edge has several.
func (v viewport) parts(draw func(part viewport, cells image.Rectangle)) {
	const fringe = 2 // the cells from which something may reach into view
	board, near := image.Rectangle{Max: v.span}, v.area.Inset(-fringe*v.cell)
	v.wraps = v.wraps && v.scrolls
	v.copies(board.Add(v.origin).Inset(-v.cell), func(shift image.Point) {
		part := v
		part.origin, part.wraps = v.origin.Add(shift), false
		seen := near.Sub(part.origin).Intersect(board)
		draw(part, image.Rectangle{seen.Min.Div(v.cell), seen.Max.Div(v.cell)})
	})
}
