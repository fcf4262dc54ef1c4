package window

import (
	"math"

	"snakegame/internal/ui/canvas"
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
func (b *brush) tail(pose tailPose) *canvas.Stamp {
	return b.stamps.tails.Get(pose, func() *canvas.Stamp {
		if heading, left := mirrorOf(pose.heading); left {
			return b.tail(tailPose{pose.pixels, heading, pose.fan}).Mirrored()
		}
		const coarseBelow = 64
		f, way, fan := b.newFigure(pose.pixels), facingOf(pose.heading), float64(pose.fan)/fanStages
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
		reach := walkingReach + (0.96-walkingReach)*min(1, 1.5*fan) - f.line
		fullness := 0.68 + 0.32*fan
		for _, row := range rows {
			radius := row.radius * fullness
			var eyes []spot
			for rank := range row.pairs + 1 {
				out := float64(rank) / float64(row.pairs)
				for _, side := range []float64{-1, 1}[:min(rank+1, 2)] {
					sin, cos := math.Sincos(centre + side*out*(folded+(opening-folded)*fan))
					// Folded, the outer feathers are the shorter, so the train comes to a point.
					length := row.length * lengthWithin(root, spot{cos, sin}, reach-rows[0].radius*fullness) * (1 - 0.28/folded*out*(1-fan))
					tip := spot{root.x + length*cos, root.y + length*sin}
					f.vane(row, root, tip, radius)
					if row.eyed && (fan > 0.25 || rank%2 == 0) { // folded, there is no room for them all
						eyes = append(eyes, tip)
					}
				}
			}
			for _, tip := range eyes {
				f.eyespot(root, tip, radius)
			}
		}
		return f.Stamp()
	})
}

// lengthWithin returns how far a line runs from a point before it leaves a square with well rounded corners.
func lengthWithin(from, way spot, reach float64) (length float64) {
	square := canvas.Box(0, 0, reach, reach, 0.72*reach)
	for range 12 {
		length -= square(from.x+length*way.x, from.y+length*way.y)
	}
	return length
}

func (f figure) vane(row featherRow, root, tip spot, radius float64) {
	const outline = 0x06403f
	f.near(root, tip, radius).outlined(taper(root, radius/5, tip, radius), row.vane, outline)
	base := tip.along(root, 1.2*radius)
	f.near(tip, base, radius).Blur(taper(base, 0.4*radius, tip, 0.85*radius), f.tint(row.tip), 0.3*radius)
}

func (f figure) eyespot(root, tip spot, radius float64) {
	inward := func(share float64) spot { return tip.along(root, share*radius) }
	f = f.near(tip, tip, radius)
	f.paint(taper(inward(0.22), 0.56*radius, inward(-0.1), 0.62*radius), 0xffc933)
	f.paint(inward(0.08).disc(0.46*radius), 0x19c8e0)
	f.paint(inward(0.16).disc(0.32*radius), 0x14208c)
}
