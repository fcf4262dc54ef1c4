// Package peacock draws the peacock, whose body and fanned train fill its deadly square, and the warning of its next step.
package peacock

import (
	"image"
	"iter"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	// The caches have room for so many of the bird's squares, which a game fills in its first seconds.
	// A small bird has the room of a usual one, whose square has so many cells.
	roomForPoses, roomForTrains, usualSquare = 10, 11, 16
	// A bird that an edge has cut shrinks in so many steps, since each size needs all its poses.
	birdSizes = 14
	// widestBird is the most that the body's picture measures, in points. Only the train grows beyond it.
	widestBird = 420
)

// Painter follows one board's peacock. The zero value is ready for use.
type Painter struct {
	side      int // of its square, in pixels
	track     track
	departure departure
	trains    paint.Cache[trainTile]
	birds     paint.Cache[pose]
	draft     draft
	expected  outlook
}

// Forget starts afresh for a new round.
func (pk *Painter) Forget() { pk.track, pk.departure, pk.expected = track{}, departure{}, outlook{} }

// Draw draws the bird, on its square or in the sky.
func (pk *Painter) Draw(fr *frame.Frame, v frame.Viewport) {
	v.Spill()
	v.Wraps = v.Wraps && v.Scrolls // the blocks are already where they are seen
	if peacock := fr.Shown.Scene.Peacock; peacock != nil {
		for block := range blocks(v, *peacock) {
			pk.drawIn(fr, v, block, peacock.Side*v.Cell, pk.track.stance(fr, beat(fr)))
		}
	}
	pk.drawInSky(fr, v)
}

// blocks yields the pixels of a square: whole, or in the two or four blocks into which the open edges of the view cut it.
func blocks(v frame.Viewport, peacock entities.Peacock) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		square := v.Square(peacock)
		// A view that scrolls has no edge to cut it.
		edge := square.Max
		if v.Area.Dx() == v.Span.X {
			edge.X = min(edge.X, v.Area.Max.X)
		}
		if v.Area.Dy() == v.Span.Y {
			edge.Y = min(edge.Y, v.Area.Max.Y)
		}
		for _, y := range [...][2]int{{square.Min.Y, edge.Y}, {edge.Y - v.Span.Y, square.Max.Y - v.Span.Y}} {
			for _, x := range [...][2]int{{square.Min.X, edge.X}, {edge.X - v.Span.X, square.Max.X - v.Span.X}} {
				if block := image.Rect(x[0], y[0], x[1], y[1]); !block.Empty() && !yield(block) {
					return
				}
			}
		}
	}
}

// drawIn fills one block of a square with a whole bird, so that an open edge never slices it.
func (pk *Painter) drawIn(fr *frame.Frame, v frame.Viewport, block image.Rectangle, side int, s stance) {
	pk.side = side
	f := figureIn(fr, v, block, side, s)
	for tile, at := range f.tiles(v) {
		v.Slide(pk.tile(fr.Context, tile), at)
	}
	for pose, at := range f.poses(v) {
		v.Slide(pk.picture(fr.Context, pose), at)
	}
}

// figure is a bird as it is fitted into a block.
type figure struct {
	stance
	train  train
	block  image.Rectangle
	pixels int         // the width of the body's pictures
	at     image.Point // and their middle
}

func figureIn(fr *frame.Frame, v frame.Viewport, block image.Rectangle, side int, s stance) figure {
	room, t := roomIn(fr, v, block, side), train{cells: block.Size().Div(v.Cell), cell: v.Cell}
	reach, widest := standingReach, wingReach
	if s.flying {
		reach = wingReach
	}
	if t.narrow() { // the bird is as large as it can be, and the train spreads behind all of it
		t.rim, block, widest = room.Size().Sub(block.Size()), room, reach
	}
	room = room.Inset(1) // for the outline
	whole := min(side*11/10, fr.Px(widestBird))
	fit := min(int(float64(room.Dx())/widest), int(2*float64(room.Dy())/(soles+crown)))
	pixels := min(whole, fit)
	if block.Size() != image.Pt(side, side) && !t.narrow() {
		pixels = min(fit, max(1, pixels*birdSizes/whole)*whole/birdSizes)
	}
	home := image.Pt(paint.Middle(room).X, room.Max.Y-paint.Round(soles*float64(pixels)/2))
	leeway := paint.Pt(float64(room.Dx())/2-reach*float64(pixels)/2, float64(home.Y-room.Min.Y)-crown*float64(pixels)/2)
	shift := paint.Pt(max(-leeway.X, min(s.shift.X*float64(v.Cell), leeway.X)), max(-leeway.Y, s.shift.Y*float64(v.Cell)))
	at := home.Add(image.Pt(int(shift.X), int(shift.Y)))
	if block.Size() == image.Pt(side, side) && side <= tileSide {
		t.sway = swayFor(shift, v.Cell)
	}
	return figure{s, t, block, pixels, at}
}

// poses yields the pictures in front of the train, from back to front, each with its place.
func (f figure) poses(v frame.Viewport) iter.Seq2[pose, image.Point] {
	return func(yield func(pose, image.Point) bool) {
		if !v.Sees(f.block.Inset(-v.Cell)) || !yield(pose{part: coverts, pixels: f.pixels}, f.at) {
			return
		}
		behind, front, waddle := pose{wings, f.pixels, 0, f.flap}, pose{flyingBody, f.pixels, f.heading, 0}, 0
		if !f.flying {
			_, lift := gait(f.pace)
			behind, front = pose{legs, f.pixels, f.heading, f.pace}, pose{walkingBody, f.pixels, f.heading, nodAt(f.pace)}
			waddle = paint.Round(-0.01 * lift * facingOf(f.heading).y * float64(f.pixels))
		}
		if yield(behind, f.at) {
			yield(front, f.at.Add(image.Pt(waddle, 0)))
		}
	}
}

// roomIn returns where the body may be. In a narrow block it borrows the garden's rim, where no snake goes.
func roomIn(fr *frame.Frame, v frame.Viewport, block image.Rectangle, side int) image.Rectangle {
	if v.Scrolls {
		return block
	}
	room, rim := block, min(fr.Layout.Edge, v.Cell*3/4)
	widen := func(from, to *int, least, most int) {
		switch {
		case *to-*from > min(side-v.Cell, side/2):
		case *from == least:
			*from -= rim
		case *to == most:
			*to += rim
		}
	}
	widen(&room.Min.X, &room.Max.X, v.Area.Min.X, v.Area.Max.X)
	widen(&room.Min.Y, &room.Max.Y, v.Area.Min.Y, v.Area.Max.Y)
	return room
}

// part is one of the layers in front of the train.
type part uint8

const (
	coverts part = iota
	wings
	legs
	walkingBody
	flyingBody
)

// pose is one picture of a part, which is drawn in a square from -1 to 1.
type pose struct {
	part            part
	pixels, heading int
	stage           int // of a wing beat, a pace or a nod
}

func (pk *Painter) picture(dc *paint.Context, p pose) *canvas.Image {
	side := min(pk.side, dc.Px(widestBird))
	return pk.birds.Get(dc, roomForPoses*max(side*side, dc.Cells(usualSquare)), p, func() *canvas.Image {
		if heading, left := mirrorOf(p.heading); left {
			p.heading = heading
			return pk.picture(dc, p).Mirrored()
		}
		half := max(p.pixels/2, 1)
		f := paint.NewFigure(dc, image.Rect(-half, -half, half, half), float64(half))
		switch body := newBody(f, &dc.Palette, p.heading); p.part {
		case coverts:
			sketchCoverts(f)
		case wings:
			sketchWing(f, p.stage)
			right := f.Image()
			return right.Over(right.Mirrored())
		case legs:
			body.sketchLegs(p.stage)
		case walkingBody:
			body.sketchWalking(p.stage)
		case flyingBody:
			body.sketchFlying()
		}
		return f.Image()
	})
}
