package peacock

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// fanStages is the number of pictures in which the tail opens.
const fanStages = 8

type tailPose struct{ pixels, heading, fan int }

// featherRow is one row of the tail.
type featherRow struct {
	pairs          int     // on either side of the middle feather
	length, radius float64 // the first as a share of the tail's
	vane, tip      uint32
	eyed           bool
}

var (
	featherRows = []featherRow{
		{6, 1, 0.16, 0x0b8560, 0x2fc274, true},
		{4, 0.69, 0.135, 0x08868a, 0x1fc4ac, true},
		{4, 0.42, 0.085, 0x9cc832, 0xe6ec6a, false},
	}
	// A small bird has fewer feathers, so that their eyes can still be seen.
	coarseFeatherRows = []featherRow{
		{4, 1, 0.23, 0x0b9468, 0x2fc274, true},
		{3, 0.52, 0.14, 0x9cc832, 0xe6ec6a, false},
	}
)

// tail returns the peacock's train. It trails behind the bird, and opens about it.
func (pk *Painter) tail(dc *paint.Context, pose tailPose) *canvas.Image {
	return pk.tails.Get(dc, posePixels, pose, func() *canvas.Image {
		if heading, left := mirrorOf(pose.heading); left {
			return pk.tail(dc, tailPose{pose.pixels, heading, pose.fan}).Mirrored()
		}
		const coarseBelow = 64
		f, way, fan := paint.NewFigure(dc, pose.pixels), facingOf(pose.heading), float64(pose.fan)/fanStages
		rows := featherRows
		if pose.pixels < coarseBelow {
			rows = coarseFeatherRows
		}
		root, lift, opening := way.at(0, 0, 0.46), 1.7*fan-0.15, 2.05
		if way.away() {
			lift, opening = 0, 1.95
		}
		folded := 0.5 + 0.55*math.Pow(way.y, 4) // seen end on, the train is broader
		centre := math.Atan2(-way.y-lift, -way.x)
		reach := walkingReach + (0.96-walkingReach)*min(1, 1.5*fan) - f.Line
		fullness := 0.68 + 0.32*fan
		for _, row := range rows {
			radius := row.radius * fullness
			var eyes []paint.Point
			for rank := range row.pairs + 1 {
				out := float64(rank) / float64(row.pairs)
				for _, side := range []float64{-1, 1}[:min(rank+1, 2)] {
					sin, cos := math.Sincos(centre + side*out*(folded+(opening-folded)*fan))
					// Folded, the outer feathers are the shorter, so the train comes to a point.
					length := row.length * lengthWithin(root, paint.Pt(cos, sin), reach-rows[0].radius*fullness) * (1 - 0.28/folded*out*(1-fan))
					tip := paint.Pt(root.X+length*cos, root.Y+length*sin)
					sketchVane(f, row, root, tip, radius)
					if row.eyed && (fan > 0.25 || rank%2 == 0) { // folded, there is no room for them all
						eyes = append(eyes, tip)
					}
				}
			}
			for _, tip := range eyes {
				sketchEyespot(f, root, tip, radius)
			}
		}
		return f.Image()
	})
}

// lengthWithin returns how far a line runs from a point before it leaves a square with well rounded corners.
func lengthWithin(from, way paint.Point, reach float64) (length float64) {
	square := canvas.Box(0, 0, reach, reach, 0.72*reach)
	for range 12 {
		length -= square(from.X+length*way.X, from.Y+length*way.Y)
	}
	return length
}

func sketchVane(f paint.Figure, row featherRow, root, tip paint.Point, radius float64) {
	const outline = 0x06403f
	f.Near(root, tip, radius).Outlined(paint.Taper(root, radius/5, tip, radius), row.vane, outline)
	base := tip.Along(root, 1.2*radius)
	f.Near(tip, base, radius).Blur(paint.Taper(base, 0.4*radius, tip, 0.85*radius), f.Tint(row.tip), 0.3*radius)
}

func sketchEyespot(f paint.Figure, root, tip paint.Point, radius float64) {
	inward := func(share float64) paint.Point { return tip.Along(root, share*radius) }
	f = f.Near(tip, tip, radius)
	f.Paint(paint.Taper(inward(0.22), 0.56*radius, inward(-0.1), 0.62*radius), 0xffc933)
	f.Paint(inward(0.08).Disc(0.46*radius), 0x19c8e0)
	f.Paint(inward(0.16).Disc(0.32*radius), 0x14208c)
}
