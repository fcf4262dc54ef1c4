package peacock

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// The peacock is drawn in a square from -1 to 1, which its spread tail fills.
const (
	headings     = 8    // clockwise from the right
	walkingReach = 0.75 // how far it reaches before and behind with its tail folded
)

// facing turns places on the bird into places in its picture, which is seen from a little above.
type facing struct{ x, y float64 }

func facingOf(heading int) facing {
	sin, cos := math.Sincos(2 * math.Pi * float64(heading) / headings)
	return facing{cos, sin}
}

// mirrorOf returns the heading to the right whose reflection a heading to the left is, which saves drawing it.
func mirrorOf(heading int) (other int, left bool) {
	return (headings*3/2 - heading) % headings, heading > headings/4 && heading < headings*3/4
}

// away reports whether the bird is seen from behind.
func (f facing) away() bool { return f.y < -0.1 }

// at returns where a place is seen, given how far it is ahead of the feet, to the bird's right, and up.
func (f facing) at(ahead, aside, up float64) paint.Point {
	const slant = 0.4
	ahead += 0.1 // to leave room for the tail
	return paint.Pt(ahead*f.x-aside*f.y, 0.6-0.08*min(f.y, 0)+slant*(ahead*f.y+aside*f.x)-up)
}

// paces is the number of pictures in which the bird takes a step with each foot.
const paces = 12

type birdPose struct {
	pixels, heading int
	pace            int // from 1, or 0 if it stands
}

const (
	birdOutline = 0x0c1a5c
	birdBlue    = 0x1a52e0
	birdSheen   = 0x2fa8ff
)

// bird returns the peacock without its tail.
func (pk *Painter) bird(dc *paint.Context, pose birdPose) *canvas.Image {
	return pk.birds.Get(dc, posePixels, pose, func() *canvas.Image {
		if heading, left := mirrorOf(pose.heading); left {
			return pk.bird(dc, birdPose{pose.pixels, heading, pose.pace}).Mirrored()
		}
		f, way := paint.NewFigure(dc, pose.pixels), facingOf(pose.heading)
		var swing, lift, nod float64
		if pose.pace > 0 {
			swing, lift = math.Sincos(2 * math.Pi * float64(pose.pace-1) / paces)
			nod = 0.04 + 0.1*swing*lift // once for each foot
		}
		ground := way.at(0.08, 0, 0)
		f.Near(ground, ground, 0.4).Blur(canvas.Ellipse(ground.X, ground.Y, 0.3, 0.09), dc.Palette.Shadow, 0.08)
		far := -math.Copysign(1, way.x)
		sketchLeg(f, way, far, far*swing, far*lift)
		sketchLeg(f, way, -far, -far*swing, -far*lift)
		head := way.at(0.3+nod, 0.025*lift, 1-nod/2)
		sketchTrunk(f, way, head, far)
		sketchHead(f, way, head)
		return f.Image()
	})
}

// sketchLeg draws the left leg, for a side of -1, or the right. A foot is off the ground while it swings forward.
func sketchLeg(f paint.Figure, way facing, side, swing, lift float64) {
	aside, ahead, up := 0.09*side, 0.1+0.19*swing, 0.13*max(lift, 0)
	hip, hock, foot := way.at(0.1, aside, 0.34), way.at(0.02+0.09*swing, aside, 0.17+up/2), way.at(ahead, aside, up)
	leg := paint.Taper(hip, 0.028, hock, 0.018).Or(paint.Taper(hock, 0.018, foot, 0.015))
	for _, splay := range [...]float64{-0.075, 0, 0.075} {
		leg = leg.Or(paint.Taper(foot, 0.014, way.at(ahead+0.12-math.Abs(splay)/2, aside+splay, up/2), 0.006))
	}
	f.Near(hip, foot, 0.2).Outlined(leg, 0xf0a83c, 0x5c3410)
}

// sketchTrunk draws the body, neck and wings. Far is the side that is turned from the viewer.
func sketchTrunk(f paint.Figure, way facing, head paint.Point, far float64) {
	rump, breast, throat := way.at(-0.06, 0, 0.45), way.at(0.2, 0, 0.48), way.at(0.27, 0, 0.62)
	nape := throat.Toward(head, 0.6)
	nape.X -= 0.045 * way.x
	body := paint.Taper(rump, 0.14, breast, 0.205)
	whole := body.Blend(paint.Taper(throat, 0.115, nape, 0.066).Or(paint.Taper(nape, 0.066, head, 0.066)), 0.08).Blend(head.Disc(0.13), 0.04)
	f = f.Near(paint.Pt(rump.X, max(rump.Y, breast.Y)), head, 0.3)
	wing := func(side float64) {
		shoulder, tip := way.at(0.14, 0.15*side, 0.53), way.at(-0.16, 0.14*side, 0.46)
		radius := 0.07 + 0.05*math.Abs(way.x)
		f := f.Near(shoulder, tip, 0.17)
		f.Outlined(paint.Taper(shoulder, 0.8*radius, way.at(-0.2, 0.15*side, 0.37), 0.02), 0xe08a30, birdOutline)
		shape := paint.Taper(shoulder, radius, tip, 0.025)
		f.Outlined(shape, 0x1c7ad8, birdOutline)
		for _, along := range [...]float64{0.55, 0.3, 0.05} {
			feather := shoulder.Toward(tip, along)
			edge := feather.Disc(radius * (1 - 0.5*along)).Outline(0.01)
			f.Paint(edge.And(shape).And(shoulder.Toward(tip, along+0.5).Disc(0.13)), 0x8fe4ff)
		}
	}
	hidden := func(side float64) bool { return side*way.x+0.5*-way.y < -0.1 }
	for _, side := range [...]float64{far, -far} {
		if hidden(side) {
			wing(side)
		}
	}
	f.Outlined(whole, 0x1634b4, birdOutline)
	f.Blur(body.Grow(-0.04).Moved(-0.005, -0.025).Or(paint.Taper(throat, 0.1, nape, 0.05)).Or(head.Disc(0.11)), f.Tint(birdBlue), 0.04)
	f.Blur(paint.Taper(throat.Toward(breast, 0.4), 0.06, nape, 0.025).Or(paint.Taper(nape, 0.025, head, 0.075)).Moved(-0.01, -0.01), f.Tint(birdSheen).Alpha(0.85), 0.07)
	for _, side := range [...]float64{far, -far} {
		if !hidden(side) {
			wing(side)
		}
	}
}

// sketchHead draws the crest, beak and eyes on a head that trunk has drawn.
func sketchHead(f paint.Figure, way facing, head paint.Point) {
	f = f.Near(head, head, 0.32)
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
		tip := by(0.08*plume-0.06*way.x, 0.025*plume*plume-0.25)
		f.Paint(paint.Taper(by(0.02*plume, -0.12), f.Line*0.7, tip, f.Line*0.6), birdOutline)
		f.Outlined(tip.Disc(0.028), 0x38d0ff, birdOutline)
	}
	beak := paint.Taper(on(0.115, 0, -0.02), 0.042, on(0.235, 0, -0.055), 0.004)
	for _, side := range [...]float64{-1, 1} {
		if 0.5*way.y+0.8*side*way.x < -0.25 {
			continue // on the far side
		}
		eye := on(0.025+0.02*math.Abs(way.y), 0.064*side, 0.035)
		f.Paint(eye.Disc(0.06), 0xffffff)
		f.Paint(paint.Pt(eye.X+0.016*way.x, eye.Y+0.012*way.y).Disc(0.033), 0x10142c)
		// A brow that slopes down to the beak makes it look stern.
		slope := math.Copysign(1, on(0.2, 0, 0).X-eye.X)
		f.Paint(paint.Taper(paint.Pt(eye.X-0.05*slope, eye.Y-0.068), 0.01, paint.Pt(eye.X+0.05*slope, eye.Y-0.04), 0.014), birdOutline)
	}
	f.Outlined(beak, 0xffb43c, 0x5c3410)
}
