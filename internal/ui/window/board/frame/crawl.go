package frame

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Crawl is a head or a tail on its way from one cell to the next. Across a
// wrapping edge or through a portal, the two are not side by side.
type Crawl struct {
	from, to, Way entities.Point
	Share         float64
}

// CrawlOnto returns the move that led onto a segment's cell, a share of the way through.
func CrawlOnto(snake *game.Contestant, segment int, share float64) Crawl {
	return Crawl{snake.At(segment + 1), snake.At(segment), snake.HeadingAt(segment).Offset(), share}
}

func (fr *Frame) HeadCrawl(snake int) Crawl {
	return CrawlOnto(fr.Shown.Scene.Snakes[snake], 0, fr.Glide(snake))
}

// HeadAt returns where a snake's head is drawn: on its way to the cell that it holds.
func (fr *Frame) HeadAt(snake int) paint.Point { return fr.HeadCrawl(snake).Arriving() }

func (c Crawl) Arriving() paint.Point { return paint.PointOf(c.to).Plus(c.Way, c.Share-1) }

func (c Crawl) Leaving() paint.Point { return paint.PointOf(c.from).Plus(c.Way, c.Share) }

// Split reports whether it is seen in two places at once.
func (c Crawl) Split() bool {
	return c.Share < 1 && c.Way != (entities.Point{}) && c.from.Add(c.Way) != c.to
}

// Carry puts an image where a crawl has got to. One that is split leaves by one cell's edge as it enters by the other's.
func (v Viewport) Carry(img *canvas.Image, c Crawl) {
	if !c.Split() {
		v.Put(img, c.Arriving())
		return
	}
	part := func(at paint.Point, cell, open entities.Point) {
		// The room is wide all round the cell, except on the side of the cut.
		room := v.CellArea(cell.Add(open)).Inset(-v.Cell)
		centre := v.Pixel(at)
		room = room.Intersect(img.Bounds.Add(centre))
		v.Copies(room, func(shift image.Point) { v.Canvas.Tile(img, room.Add(shift), centre.Add(shift)) })
	}
	v.Wraps = v.Wraps && v.Scrolls
	part(c.Arriving(), c.to, c.Way)
	part(c.Leaving(), c.from, entities.Point{X: -c.Way.X, Y: -c.Way.Y})
}
