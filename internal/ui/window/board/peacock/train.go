package peacock

import (
	"image"
	"iter"
	"math"
	"sort"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	// tileSide is the most pixels that a picture of the train measures. The largest train is many screens wide, so only the tiles in view are drawn.
	tileSide = 512
	// The root of the train follows the body in so many stages to a cell.
	swayStages = 4
)

// train is the fanned tail, which fills a block of cells. Its lengths are in cells, from the middle of the block.
type train struct {
	cells  image.Point
	cell   int         // in pixels
	rim    image.Point // the pixels by which it spreads over the garden's rim, besides
	sway   image.Point // of its root, in stages
	shadow bool        // only its outline is drawn, in black
}

// trainTile is the part of a train that lies in some pixels round its middle.
type trainTile struct {
	train
	bounds image.Rectangle
}

// swayFor returns the sway of a train whose body has shifted by some pixels.
func swayFor(shift paint.Point, cell int) image.Point {
	// The body is at its farthest for only an instant, which is not worth a picture.
	stages := func(pixels float64) int { return int(0.999 * pixels * swayStages / float64(cell)) }
	return image.Pt(stages(shift.X), stages(shift.Y))
}

// tiles yields those of the train that are in view, after those of its shadow if it is in the air, each with its place.
func (f figure) tiles(v frame.Viewport) iter.Seq2[trainTile, image.Point] {
	return func(yield func(trainTile, image.Point) bool) {
		cut := func(t train, block image.Rectangle) bool {
			middle := paint.Middle(block)
			for y := block.Min.Y; y < block.Max.Y; y += tileSide {
				for x := block.Min.X; x < block.Max.X; x += tileSide {
					area := image.Rect(x, y, x+tileSide, y+tileSide).Intersect(block)
					if v.Sees(area) && !yield(trainTile{t, area.Sub(middle)}, middle) {
						return false
					}
				}
			}
			return true
		}
		shadow, drop := train{cells: f.train.cells, cell: f.train.cell, rim: f.train.rim, shadow: true}, paint.Round(0.4*f.height*float64(v.Cell))
		if f.height == 0 || cut(shadow, f.block.Add(image.Pt(drop/3, drop))) {
			cut(f.train, f.block)
		}
	}
}

func (pk *Painter) tile(dc *paint.Context, t trainTile) *canvas.Image {
	return pk.trains.Get(dc, pk.trainRoom(dc), t, func() (img *canvas.Image) {
		for img == nil {
			img = pk.draft.advance(dc, t)
		}
		return img
	})
}

func (pk *Painter) trainRoom(dc *paint.Context) int {
	screen := dc.Canvas.Size().Add(image.Pt(tileSide, tileSide))
	return min(roomForTrains*max(pk.side*pk.side, dc.Cells(usualSquare)), 4*screen.X*screen.Y)
}

// strokes returns the steps in which the train is drawn.
func (t train) strokes(f paint.Figure) (all []func()) {
	if t.shadow {
		return []func(){func() { t.sketchShadow(f) }}
	}
	f.Line = max(f.Line, 0.06*t.featherRadius())
	feathers := t.feathers()
	for _, feather := range feathers {
		if feather.outermost {
			all = append(all, func() { feather.sketchGilding(f) })
		}
	}
	all = append(all, func() { f.Paint(t.core(), outerPlumage.outline) })
	for _, feather := range feathers {
		all = append(all, func() { feather.sketchVane(f) }, func() { feather.sketchEye(f) })
	}
	return all
}

// sketchShadow is faint, so that the cells on which it falls still look safe.
func (t train) sketchShadow(f paint.Figure) {
	shade := canvas.Black.Alpha(0.16)
	for _, feather := range t.feathers() {
		if feather.outermost {
			f.Near(feather.eye, feather.eye, 1.2*feather.radius).Blur(feather.eye.Disc(0.9*feather.radius), shade, 0.3*feather.radius)
		}
	}
	f.Blur(t.core(), shade, 0.3)
}

func (t train) half() paint.Point {
	size := t.cells.Mul(t.cell).Add(t.rim)
	return paint.Pt(float64(size.X)/float64(2*t.cell), float64(size.Y)/float64(2*t.cell))
}

// narrow reports whether an open edge has left it only one row or column.
func (t train) narrow() bool { return min(t.cells.X, t.cells.Y) == 1 }

// core is the darkness between the feathers.
func (t train) core() canvas.Shape {
	half, r := t.half(), t.featherRadius()
	return canvas.Box(0, -0.2*r, half.X-1.15*r, half.Y-1.4*r, 0)
}

// featherRadius is that of the outer row. It is limited, so that no cell falls in the notch between two feathers.
func (t train) featherRadius() float64 {
	if half := t.half(); t.narrow() {
		return 0.36 * min(half.X, half.Y) // a single file of feathers would look like a plant
	}
	return min(0.17+0.062*float64(max(t.cells.X, t.cells.Y)), 0.8)
}

// root returns where the feathers meet, which is behind the body.
func (t train) root() paint.Point {
	half := t.half()
	return paint.Pt(float64(t.sway.X)/swayStages, half.Y-0.58*min(half.X, half.Y)+float64(t.sway.Y)/swayStages)
}

// feathers returns them from back to front. The outer row keeps to the block's edge. Each row within it is rounder, and sways more.
func (t train) feathers() (all []feather) {
	half, root, radius := t.half(), t.root(), t.featherRadius()
	reach := paint.Pt(half.X-1.16*radius, half.Y-1.16*radius)
	short, roundness := min(half.X, half.Y), min(0.5, 1.25*(1-radius)/max(half.X, half.Y))
	for row := 0; row == 0 || min(reach.X, reach.Y) > 0.2*short; row++ {
		first, colors := len(all), [...]*plumage{&outerPlumage, &innerPlumage}[row%2]
		follow := min(0.4*float64(row), 1) / swayStages
		for p := range border(paint.Pt(reach.X/radius, reach.Y/radius), row%2 == 1) {
			eye := paint.Pt(reach.X*p.X*math.Sqrt(1-roundness*p.Y*p.Y/2), reach.Y*p.Y*math.Sqrt(1-roundness*p.X*p.X/2))
			if p.Y == 1 && math.Abs(eye.X) < 0.3 && t.cells.X%2 == 0 && short > 1 && max(half.X, half.Y) <= 3 {
				continue // a gap for the legs, where two cells can share it
			}
			eye = paint.Pt(eye.X+follow*float64(t.sway.X), eye.Y+follow*float64(t.sway.Y))
			if next := (feather{root, eye, radius, colors, row == 0}); next.outermost || next.length() > min(0.35*short, 3) {
				all = append(all, next)
			}
		}
		added := all[first:]
		sort.SliceStable(added, func(i, j int) bool { return added[i].length() > added[j].length() })
		reach = paint.Pt(reach.X-1.3*radius, reach.Y-1.3*radius)
		roundness += (1 - roundness) * min(0.3, radius/short)
		radius = min(1.3*radius, max(0.82*t.featherRadius(), short/9))
	}
	return all
}

// border yields places round a square from -1 to 1, as many as fit a feather apart on a rectangle that reaches so many radii.
// They include the corners, unless they are staggered.
func border(reach paint.Point, staggered bool) iter.Seq[paint.Point] {
	const spacing = 1.65
	return func(yield func(paint.Point) bool) {
		for side, length := range [...]float64{reach.X, reach.Y, reach.X, reach.Y} {
			count := max(min(math.Ceil(length), 2), math.Round(2*length/spacing))
			for i := range int(count) {
				along := 2*float64(i)/count - 1
				if staggered {
					along += 1 / count
				}
				if !yield([...]paint.Point{{X: along, Y: -1}, {X: 1, Y: along}, {X: -along, Y: 1}, {X: -1, Y: -along}}[side]) {
					return
				}
			}
		}
	}
}
