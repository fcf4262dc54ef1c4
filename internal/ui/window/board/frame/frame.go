// Package frame is what every part of a board is drawn from: a game at one moment, and the viewports on it.
package frame

import (
	"image"
	"iter"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// Frame is a game as it is to be drawn now, with the context to draw it in.
type Frame struct {
	*paint.Context
	Snakes   *snakes.Painter
	Shown    *view.Board
	Layout   Layout
	Backdrop bool // nobody is playing it, so its points are not called out

	Darkness float64     // how far night has fallen, from 0 to 1
	Lights   *game.Scene // if there is one, only the cells that it lights are shown
}

// Lively reports whether to draw motion that only decorates.
func (fr *Frame) Lively() bool { return !fr.ReducedMotion && !fr.Shown.Stepwise }

// Animated reports whether to draw such motion of the kind that never ends, and so must stop when the game does.
func (fr *Frame) Animated() bool { return fr.Lively() && fr.Shown.Phase == view.Running }

// IsLocal reports whether a snake is a person's, whose doings are called out.
func (fr *Frame) IsLocal(snake int) bool { return fr.Shown.Seat(snake).Local }

// Look returns a snake's look, which goes with its seat.
func (fr *Frame) Look(snake int) look.Look { return fr.Shown.Seat(snake).Look }

// Skin returns a snake's colours.
func (fr *Frame) Skin(snake int) *paint.Skin { return &fr.Palette.Skins[fr.Look(snake)] }

// GardenColors returns those of the board's own garden, which in a preview may not be the window's.
func (fr *Frame) GardenColors() garden.Colors {
	return fr.Palette.ColorsOf(garden.Of(fr.Shown.Scene.Rules.Level))
}

// Glide returns how far a snake is along its last move.
func (fr *Frame) Glide(snake int) float64 {
	switch {
	case fr.Shown.Stepwise || fr.Shown.Scene.Snakes[snake].Gone():
		return 1
	case fr.Shown.Glides != nil:
		return fr.Shown.Glides[snake]
	case fr.Shown.Phase == view.Over:
		return 1
	}
	return fr.Shown.Scene.Glide(snake, fr.Shown.Fraction)
}

// Lit reports whether what stands on a cell is to be shown.
func (fr *Frame) Lit(p entities.Point) bool { return fr.Lights == nil || fr.Lights.Lit(p) }

// LitParts cuts up what stands on some cells, and yields the parts on lit ones. An overhang goes with the cell that it hangs from.
func (fr *Frame) LitParts(v Viewport, area image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		core := area.Inset(v.Cell / 2)
		first, last := v.cellAt(core.Min), v.cellAt(core.Max)
		stretch := func(i, first, last, start, least, most int) (from, to int) {
			if from, to = start, start+v.Cell; i == first {
				from = least
			}
			if i == last {
				to = most
			}
			return from, to
		}
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				p := entities.Point{X: x, Y: y}
				left, right := stretch(x, first.X, last.X, v.Corner(p).X, area.Min.X, area.Max.X)
				top, bottom := stretch(y, first.Y, last.Y, v.Corner(p).Y, area.Min.Y, area.Max.Y)
				if fr.Lit(fr.Shown.Scene.Board.Shift(p, entities.Point{})) && !yield(image.Rect(left, top, right, bottom)) {
					return
				}
			}
		}
	}
}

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
