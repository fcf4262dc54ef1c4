package window

import (
	"image"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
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

// peacockTrack is what the picture remembers of the peacock.
type peacockTrack struct {
	seen    bool
	last    entities.Peacock
	beat    int
	beatAt  time.Duration
	stride  entities.Point // the step that began this beat, if one was seen
	rested  bool           // in the beat before
	hurried bool

	tailsReady int // of those that are drawn before the round starts
}

func (k *peacockTrack) follow(scene *game.Scene, now time.Duration) {
	if scene.Peacock == nil {
		*k = peacockTrack{last: k.last}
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
func (b *boardPainter) beat() float64 {
	return canvas.Clamp((float64(b.shown.Scene.Tick%game.PeacockPeriod) + b.shown.Fraction) / game.PeacockPeriod)
}

// strutting reports whether the peacock is shown moving between its steps.
func (b *boardPainter) strutting() bool {
	return b.lively() && b.shown.Phase != view.Over && !b.effects.peacock.hurried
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
func (k *peacockTrack) stanceAt(beat float64) stance {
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
	s.heading = (from + round(turn*during(0.1, 0.3)) + headings) % headings
	if k.stride != still {
		s.fan = easeOut(during(0.14, 0.42))
		if beat < arrival {
			s.way, s.along = k.stride, (during(0, arrival)-1)/2
		}
	}
	if next != still {
		s.fan = min(s.fan, easeOut(1-during(0.74, 0.98)))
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
	return (round(angleOf(step)*headings/(2*math.Pi)) + headings) % headings
}

// birdPixels returns the side of the peacock with its tail spread.
func (b *boardPainter) birdPixels(v viewport, peacock entities.Peacock) int {
	return min(peacock.Side*v.cell, b.layout.bird)
}

func (b *boardPainter) drawPeacock(v viewport) {
	peacock := b.shown.Scene.Peacock
	if peacock == nil || b.layout.bird == 0 {
		return
	}
	square, seen := v.square(*peacock), false
	if v.copies(square, func(image.Point) { seen = true }); !seen {
		return // its poses are costly to draw
	}
	s := stance{heading: headingOf(peacock.Next), fan: 1}
	if b.strutting() {
		s = b.effects.peacock.stanceAt(b.beat())
	}
	pose := birdPose{pixels: b.birdPixels(v, *peacock), heading: s.heading}
	b.prepareTail(pose.pixels)
	if s.way != (entities.Point{}) {
		pose.pace = 1 + round((s.along+1)*paces)%paces
	}
	back, front := b.tail(tailPose{pose.pixels, s.heading, round(s.fan * fanStages)}), b.bird(pose)
	if facingOf(s.heading).away() {
		back, front = front, back
	}

	// Walking, it fits where this square and the next overlap, so it does not jump when the square does.
	figure := back.Bounds.Union(front.Bounds)
	walk := s.along * min(float64(v.cell), float64(square.Dx())-walkingReach*float64(pose.pixels))
	at := middle(square).Add(image.Pt(round(walk*float64(s.way.X)), round(walk*float64(s.way.Y))))
	least, most := square.Min.Sub(figure.Min), square.Max.Sub(figure.Max)
	at = image.Pt(min(max(at.X, least.X), most.X), min(max(at.Y, least.Y), most.Y))
	v.slide(back, at)
	v.slide(front, at)
	b.shadeCrossing(v, square)
}

// prepareTail draws one more picture of the tail while the player has yet to start. On a phone
// each takes half of a frame. A small one costs too little to matter, and huge ones would not all be kept.
func (b *boardPainter) prepareTail(pixels int) {
	const tails, costlyFrom = headings * (fanStages + 1), 160
	ready := &b.effects.peacock.tailsReady
	if b.shown.Phase == view.Ready && b.strutting() && *ready < tails && pixels >= costlyFrom && tails*pixels*pixels <= posePixels {
		b.tail(tailPose{pixels, *ready % headings, *ready / headings})
		*ready++
		b.keepDrawing(0)
	}
}

// shadeCrossing lets a square that lies across a wrapping edge pass into shadow there, rather than be cut off.
func (b *boardPainter) shadeCrossing(v viewport, square image.Rectangle) {
	if !v.wraps || v.scrolls {
		return
	}
	depth := v.cell * 2 / 5
	v.copies(square, func(shift image.Point) {
		part := square.Add(shift)
		cut := [...]bool{part.Min.Y < v.area.Min.Y, part.Max.Y > v.area.Max.Y, part.Min.X < v.area.Min.X, part.Max.X > v.area.Max.X}
		for i := range depth {
			shade := b.palette.surround.Alpha(0.9 * (1 - easeOut(float64(i)/float64(depth))))
			for side, line := range sides(v.area.Inset(i), 1) {
				if cut[side] {
					b.canvas.Fill(line.Intersect(part), shade)
				}
			}
		}
	})
}
