package peacock

import (
	"math"

	"snakegame/internal/ui/window/paint"
)

// paces is the number of pictures in which the bird takes a step with each foot.
const paces = 12

// How far the bird reaches from the middle of its picture: down, up, and sideways with its wings folded and spread.
const soles, crown, standingReach, wingReach = 0.8, 0.77, 0.6, 0.8

const (
	birdOutline        = 0x0a1450
	wingBlue, chestnut = 0x1c8ae0, 0xf08428
	horn, hornOutline  = 0xffb43c, 0x5c3410
)

// body draws the bird that stands in front of the train, facing one way.
type body struct {
	paint.Figure
	way                facing
	shade, blue, sheen uint32
}

func newBody(f paint.Figure, t *paint.Palette, heading int) body {
	if t.Monochrome() { // its blue is as bright as the train's green
		return body{f, facingOf(heading), 0x000000, 0x0c0c0c, 0x383838}
	}
	return body{f, facingOf(heading), 0x1430b0, 0x1a5cf0, 0x38b8ff}
}

// gait returns how far the near foot has swung forward and been lifted, from -1 to 1, at a pace from 1. Standing is 0.
func gait(pace int) (swing, lift float64) {
	if pace == 0 {
		return 0, 0
	}
	return math.Sincos(2 * math.Pi * float64(pace-1) / paces)
}

// nodAt returns whether the head is drawn back, upright or thrust forward at a pace, as -1, 0 or 1. It nods once for each foot.
func nodAt(pace int) int {
	swing, lift := gait(pace)
	return paint.Round(2 * swing * lift)
}

// sketchLegs draws them at a pace. They are a picture of their own, so the costly rest needs only one for each nod.
func (b body) sketchLegs(pace int) {
	swing, lift := gait(pace)
	far := -math.Copysign(1, b.way.x)
	b.sketchLeg(far, far*swing, far*lift)
	b.sketchLeg(-far, -far*swing, -far*lift)
}

// sketchWalking draws all that is above the legs.
func (b body) sketchWalking(nod int) {
	far, thrust := -math.Copysign(1, b.way.x), 0.052*float64(nod)
	foldedWings := func(behindTrunk bool) {
		for _, side := range [...]float64{far, -far} {
			if (side*b.way.x-0.5*b.way.y < -0.1) == behindTrunk {
				b.sketchFoldedWing(side)
			}
		}
	}
	head := b.way.at(0.21+thrust, 0, 1.07-thrust/2)
	foldedWings(true)
	b.sketchTrunk(head)
	foldedWings(false)
	b.sketchHead(head)
}

// sketchFlying draws it with its feet tucked up. Its wings are a picture of their own.
func (b body) sketchFlying() {
	for _, aside := range [...]float64{-0.08, 0.08} {
		hip, foot := b.way.at(0, aside, 0.32), b.way.at(-0.22, aside, 0.17)
		b.Near(hip, foot, 0.08).Outlined(paint.Taper(hip, 0.03, foot, 0.02).Or(foot.Disc(0.036)), horn, hornOutline)
	}
	head := b.way.at(0.28, 0, 1.04)
	b.sketchTrunk(head)
	b.sketchHead(head)
}

// sketchWing draws the right wing, spread, at a stage of its beat.
func sketchWing(f paint.Figure, stage int) {
	const quills = 6
	raised, shoulder := 1.25*float64(stage)/paint.FlapStages-0.3, paint.Pt(0.1, 0.16)
	out := func(quill int, length float64) paint.Point {
		sin, cos := math.Sincos(raised + 0.1 - 0.23*float64(quill))
		length *= 1 - 0.075*float64(quill)
		return paint.Pt(shoulder.X+length*cos, shoulder.Y-length*sin)
	}
	for _, row := range [...]struct {
		length, radius float64
		color          uint32
	}{{0.66, 0.068, chestnut}, {0.42, 0.06, 0xfff4dc}, {0.27, 0.055, wingBlue}} {
		for quill := quills - 1; quill >= 0; quill-- {
			widest, tip := out(quill, 0.78*row.length), out(quill, row.length)
			f.Near(shoulder, tip, row.radius).Outlined(paint.Taper(shoulder, 0.04, widest, row.radius).Or(paint.Taper(widest, row.radius, tip, 0.02)), row.color, birdOutline)
		}
	}
}

// sketchCoverts draws the short golden feathers at the root of the train, against which the blue bird stands out.
func sketchCoverts(f paint.Figure) {
	const pairs = 6
	root := paint.Pt(0, 0.22)
	for rank := pairs; rank >= 0; rank-- {
		out := float64(rank) / pairs
		for _, side := range []float64{-1, 1}[:min(rank+1, 2)] {
			sin, cos := math.Sincos(side * out * 1.6)
			length := 0.7 - 0.39*out
			feather{root: root, eye: paint.Pt(root.X+length*sin, root.Y-length*cos), radius: 0.095, plumage: &covertPlumage}.sketchVane(f)
		}
	}
}

// sketchLeg draws the left leg, for a side of -1, or the right. A foot is off the ground while it swings forward.
func (b body) sketchLeg(side, swing, lift float64) {
	f, way := b.Figure, b.way
	aside, ahead, up := 0.095*side, 0.02+0.17*swing, 0.15*max(lift, 0)
	hip, hock, foot := way.at(0.02, aside, 0.34), way.at(-0.04+0.08*swing, aside, 0.17+up/2), way.at(ahead, aside, up)
	leg := paint.Taper(hip, 0.036, hock, 0.022).Or(paint.Taper(hock, 0.022, foot, 0.019))
	for _, splay := range [...]float64{-0.075, 0, 0.075} {
		leg = leg.Or(paint.Taper(foot, 0.018, way.at(ahead+0.13-math.Abs(splay)/2, aside+splay, up/2), 0.008))
	}
	f.Near(hip, foot, 0.2).Outlined(leg, horn, hornOutline)
}

// sketchTrunk draws the body and the neck, up to the head.
func (b body) sketchTrunk(head paint.Point) {
	way := b.way
	rump, breast, throat := way.at(-0.2, 0, 0.45), way.at(0.1, 0, 0.48), way.at(0.19, 0, 0.64)
	nape := throat.Toward(head, 0.6)
	nape.X -= 0.06 * way.x
	trunk := paint.Taper(rump, 0.14, breast, 0.225)
	whole := trunk.Blend(paint.Taper(throat, 0.125, nape, 0.062).Or(paint.Taper(nape, 0.062, head, 0.066)), 0.1).Blend(head.Disc(0.135), 0.04)
	f := b.Near(paint.Pt(rump.X, max(rump.Y, breast.Y)), head, 0.28)
	f.Outlined(whole, b.shade, birdOutline)
	f.Blur(trunk.Grow(-0.045).Moved(-0.005, -0.025).Or(paint.Taper(throat, 0.105, nape, 0.046)).Or(head.Disc(0.115)), f.Tint(b.blue), 0.05)
	f.Blur(paint.Taper(throat.Toward(breast, 0.4), 0.07, nape, 0.026).Or(paint.Taper(nape, 0.026, head, 0.085)).Moved(-0.01, -0.01), f.Tint(b.sheen).Alpha(0.85), 0.07)
	if way.away() {
		return
	}
	for _, scale := range [...]paint.Point{{X: -0.09, Y: 0.52}, {Y: 0.52}, {X: 0.09, Y: 0.52}, {X: -0.045, Y: 0.44}, {X: 0.045, Y: 0.44}} {
		at := way.at(0.18, 0, scale.Y)
		at.X += scale.X * (1 - 0.3*way.x)
		f.Near(at, at, 0.05).Paint(paint.ShutEye(0.04, 0.008).Moved(at.X, at.Y), b.sheen)
	}
}

// sketchFoldedWing draws a barred wing over its chestnut flight feathers.
func (b body) sketchFoldedWing(side float64) {
	f, way := b.Figure, b.way
	shoulder, tip := way.at(0, 0.18*side, 0.55), way.at(-0.32, 0.19*side, 0.4)
	radius := 0.085 + 0.05*math.Abs(way.x)
	f = f.Near(shoulder, tip, 0.2)
	f.Outlined(paint.Taper(way.at(-0.04, 0.19*side, 0.47), 0.75*radius, way.at(-0.36, 0.22*side, 0.29), 0.02), chestnut, birdOutline)
	wing := paint.Taper(shoulder, radius, tip, 0.025)
	f.Outlined(wing, wingBlue, birdOutline)
	for _, along := range [...]float64{0.55, 0.28, 0} {
		middle := shoulder.Toward(tip, along)
		bar := middle.Disc(radius * (1 - 0.5*along)).Outline(0.011)
		f.Near(middle, middle, radius).Paint(bar.And(wing).And(shoulder.Toward(tip, along+0.5).Disc(0.14)), 0x9ff0ff)
	}
}

// sketchHead draws the crest, beak and eyes on a head that sketchTrunk has drawn.
func (b body) sketchHead(head paint.Point) {
	f, way := b.Near(head, head, 0.36), b.way
	sin, cos := 0.0, 1.0
	if way.away() { // it shows its profile, with its beak raised the way that it goes
		side := math.Copysign(1, way.x+0.1)
		sin, cos = math.Sincos(0.85 * side * math.Pow(way.y, 3))
		way = facing{side, 0}
	}
	by := func(x, y float64) paint.Point { return paint.Pt(head.X+x*cos-y*sin, head.Y+x*sin+y*cos) }
	on := func(ahead, aside, up float64) paint.Point {
		at, origin := way.at(ahead, aside, up), way.at(0, 0, 0)
		return by(at.X-origin.X, at.Y-origin.Y)
	}
	for _, plume := range [...]float64{-1, 1, 0} {
		tip := by(0.095*plume-0.06*way.x, 0.03*plume*plume-0.265)
		f := f.Near(head, tip, 0.04)
		f.Paint(paint.Taper(by(0.02*plume, -0.13), f.Line*0.7, tip, f.Line*0.6), birdOutline)
		f.Outlined(tip.Disc(0.034), b.sheen, birdOutline)
	}
	for _, side := range [...]float64{-1, 1} {
		if 0.5*way.y+0.8*side*way.x < -0.25 {
			continue // on the far side
		}
		eye := on(0.025+0.02*math.Abs(way.y), 0.066*side, 0.03)
		f := f.Near(eye, eye, 0.08)
		f.Paint(eye.Disc(0.062), 0xffffff)
		f.Paint(paint.Pt(eye.X+0.016*way.x, eye.Y+0.012*way.y).Disc(0.035), 0x10142c)
		// A brow that slopes down to the beak makes it look stern.
		slope := math.Copysign(1, on(0.2, 0, 0).X-eye.X)
		f.Paint(paint.Taper(paint.Pt(eye.X-0.05*slope, eye.Y-0.068), 0.01, paint.Pt(eye.X+0.05*slope, eye.Y-0.04), 0.014), birdOutline)
	}
	f.Outlined(paint.Taper(on(0.12, 0, -0.025), 0.04, on(0.225, 0, -0.065), 0.005), horn, hornOutline)
}
