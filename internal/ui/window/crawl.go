package window

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// crawl is a head or a tail on its way from one cell to the next. Across a
// wrapping edge or through a portal, the two are not side by side.
type crawl struct {
	from, to, way entities.Point
	share         float64
}

// crawlOnto returns the move that led onto a segment's cell, a share of the way through.
func crawlOnto(snake *game.Contestant, segment int, share float64) crawl {
	return crawl{snake.At(segment + 1), snake.At(segment), snake.HeadingAt(segment).Offset(), share}
}

func (b *boardPainter) headCrawl(snake int) crawl {
	return crawlOnto(b.shown.Scene.Snakes[snake], 0, b.glide(snake))
}

// headSpot returns where a snake's head is drawn: on its way to the cell that it holds.
func (b *boardPainter) headSpot(snake int) spot { return b.headCrawl(snake).arriving() }

func (c crawl) arriving() spot { return spotOf(c.to).plus(c.way, c.share-1) }

func (c crawl) leaving() spot { return spotOf(c.from).plus(c.way, c.share) }

// split reports whether it is seen in two places at once.
func (c crawl) split() bool {
	return c.share < 1 && c.way != (entities.Point{}) && c.from.Add(c.way) != c.to
}

// carry puts a stamp where a crawl has got to. One that is split leaves by one cell's edge as it enters by the other's.
func (v viewport) carry(stamp *canvas.Stamp, c crawl) {
	if !c.split() {
		v.put(stamp, c.arriving())
		return
	}
	part := func(at spot, cell, open entities.Point) {
		// The room is wide all round the cell, except on the side of the cut.
		room := image.Rect(0, 0, v.cell, v.cell).Inset(-v.cell).Add(v.corner(cell.Add(open)))
		centre := v.pixel(at)
		room = room.Intersect(stamp.Bounds.Add(centre))
		v.copies(room, func(shift image.Point) { v.canvas.Tile(stamp, room.Add(shift), centre.Add(shift)) })
	}
	v.wraps = v.wraps && v.scrolls
	part(c.arriving(), c.to, c.way)
	part(c.leaving(), c.from, entities.Point{X: -c.way.X, Y: -c.way.Y})
}
