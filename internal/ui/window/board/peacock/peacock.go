// Package peacock draws the peacock: the bird, its deadly square and the warning of its next step.
package peacock

import (
	"image"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	// posePixels is the room for the peacock's tails, and again for its bodies.
	posePixels = 5 << 20
	// briefestBeat is the least time in which the tail may open and close. A hurried replay has less.
	briefestBeat = 400 * time.Millisecond
	// The bird has walked in by the first of these shares of a beat, and sets off again at the second.
	arrival, departure = 0.26, 0.8
)

// Painter follows one board's peacock. The zero value is ready for use.
type Painter struct {
	track  track
	flight flight
	tails  paint.Cache[tailPose]
	birds  paint.Cache[birdPose]
}

// Forget starts afresh for a new round.
func (pk *Painter) Forget() { pk.track, pk.flight = track{}, flight{} }

// track is what the picture remembers of the peacock.
type track struct {
	seen    bool
	last    entities.Peacock
	beat    int
	beatAt  time.Duration
	stride  entities.Point // the step that began this beat, if one was seen
	rested  bool           // in the beat before
	hurried bool

	tailsReady int // of those that are drawn before the round starts
}

// Follow notes where the peacock stands, after the frame's events.
func (pk *Painter) Follow(fr *frame.Frame) {
	k, scene, now := &pk.track, fr.Shown.Scene, fr.Now
	if scene.Peacock == nil {
		*k = track{last: k.last}
		return
	}
	beat := scene.Tick / game.PeacockPeriod
	if !k.seen {
		k.beatAt = now - briefestBeat // it may be joined late in a beat
	} else if beat != k.beat {
		k.stride, k.rested = k.last.Next, k.last.Next == entities.Point{}
		k.hurried, k.beatAt = now-k.beatAt < briefestBeat, now
	}
	k.seen, k.last, k.beat = true, *scene.Peacock, beat
}

// beat returns how much of the wait for the peacock's next step has passed.
func beat(fr *frame.Frame) float64 {
	return canvas.Clamp((float64(fr.Shown.Scene.Tick%game.PeacockPeriod) + fr.Shown.Fraction) / game.PeacockPeriod)
}

// strutting reports whether the peacock is shown moving between its steps.
func (pk *Painter) strutting(fr *frame.Frame) bool {
	return fr.Lively() && fr.Shown.Phase != view.Over && !pk.track.hurried
}

// stance is how the bird stands at one moment.
type stance struct {
	heading int
	fan     float64        // from folded, 0, to spread, 1
	way     entities.Point // along which it is walking, if it is
	along   float64        // from -0.5 as its square arrives, to 0.5 as the square leaves
}

// stanceAt returns the stance at a share of the beat. A bird that keeps its way walks
// on. One that does not stops in the middle of its square, turns, and fans its tail.
func (k *track) stanceAt(beat float64) stance {
	var still entities.Point
	during := func(from, to float64) float64 { return canvas.Clamp((beat - from) / (to - from)) }
	next := k.last.Next
	if next == k.stride && next != still {
		return stance{headingOf(next), 0.4 * math.Pow(math.Sin(math.Pi*beat), 2), next, beat - 0.5}
	}
	from, s := headingOf(next), stance{fan: 1}
	if k.stride != still || k.rested {
		from = headingOf(k.stride)
	}
	turn := math.Remainder(float64(headingOf(next)-from), headings)
	s.heading = (from + paint.Round(turn*during(0.1, 0.3)) + headings) % headings
	if k.stride != still {
		s.fan = paint.EaseOut(during(0.14, 0.42))
		if beat < arrival {
			s.way, s.along = k.stride, (during(0, arrival)-1)/2
		}
	}
	if next != still {
		s.fan = min(s.fan, paint.EaseOut(1-during(0.74, 0.98)))
		if beat > departure {
			s.way, s.along = next, during(departure, 1)/2
		}
	}
	return s
}

// headingOf returns the heading for a step. With none, the bird faces the player.
func headingOf(step entities.Point) int {
	if step == (entities.Point{}) {
		step = entities.Down.Offset()
	}
	return (paint.Round(paint.AngleOf(step)*headings/(2*math.Pi)) + headings) % headings
}

// birdPixels returns the side of the peacock with its tail spread.
func birdPixels(fr *frame.Frame, v frame.Viewport, peacock entities.Peacock) int {
	return min(peacock.Side*v.Cell, fr.Layout.Bird)
}

// Draw draws the bird, in the air or on its square.
func (pk *Painter) Draw(fr *frame.Frame, v frame.Viewport) {
	peacock := fr.Shown.Scene.Peacock
	if pk.drawFlight(fr, v) || peacock == nil || fr.Layout.Bird == 0 {
		return
	}
	square := v.Square(*peacock)
	if !v.Sees(square) {
		return // its poses are costly to draw
	}
	s := stance{heading: headingOf(peacock.Next), fan: 1}
	if pk.strutting(fr) {
		s = pk.track.stanceAt(beat(fr))
	}
	pose := birdPose{pixels: birdPixels(fr, v, *peacock), heading: s.heading}
	pk.prepareTail(fr, pose.pixels)
	if s.way != (entities.Point{}) {
		pose.pace = 1 + paint.Round((s.along+1)*paces)%paces
	}
	back, front := pk.tail(fr.Context, tailPose{pose.pixels, s.heading, paint.Round(s.fan * fanStages)}), pk.bird(fr.Context, pose)
	if facingOf(s.heading).away() {
		back, front = front, back
	}

	// Walking, it fits where this square and the next overlap, so it does not jump when the square does.
	figure := back.Bounds.Union(front.Bounds)
	walk := s.along * min(float64(v.Cell), float64(square.Dx())-walkingReach*float64(pose.pixels))
	at := paint.Middle(square).Add(image.Pt(paint.Round(walk*float64(s.way.X)), paint.Round(walk*float64(s.way.Y))))
	least, most := square.Min.Sub(figure.Min), square.Max.Sub(figure.Max)
	at = image.Pt(min(max(at.X, least.X), most.X), min(max(at.Y, least.Y), most.Y))
	v.Slide(back, at)
	v.Slide(front, at)
	shadeCrossing(fr, v, square)
}

// prepareTail draws one more picture of the tail while the player has yet to start. On a phone
// each takes half of a frame. A small one costs too little to matter, and huge ones would not all be kept.
func (pk *Painter) prepareTail(fr *frame.Frame, pixels int) {
	const tails, costlyFrom = headings * (fanStages + 1), 160
	ready := &pk.track.tailsReady
	if fr.Shown.Phase == view.Ready && pk.strutting(fr) && *ready < tails && pixels >= costlyFrom && tails*pixels*pixels <= posePixels {
		pk.tail(fr.Context, tailPose{pixels, *ready % headings, *ready / headings})
		*ready++
		fr.KeepDrawing(0)
	}
}

// shadeCrossing lets a square that lies across a wrapping edge pass into shadow there, rather than be cut off.
func shadeCrossing(fr *frame.Frame, v frame.Viewport, square image.Rectangle) {
	if !v.Wraps || v.Scrolls {
		return
	}
	depth := v.Cell * 2 / 5
	v.Copies(square, func(shift image.Point) {
		part := square.Add(shift)
		cut := [...]bool{part.Min.Y < v.Area.Min.Y, part.Max.Y > v.Area.Max.Y, part.Min.X < v.Area.Min.X, part.Max.X > v.Area.Max.X}
		for i := range depth {
			shade := fr.Palette.Surround.Alpha(0.9 * (1 - paint.EaseOut(float64(i)/float64(depth))))
			for side, line := range paint.Sides(v.Area.Inset(i), 1) {
				if cut[side] {
					fr.Canvas.Fill(line.Intersect(part), shade)
				}
			}
		}
	})
}
