package peacock

import (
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
	// briefestBeat is the least time in which the bird may strut from one step to the next. A hurried replay has less.
	briefestBeat = 400 * time.Millisecond
	// climb is the share of a beat that it takes to rise over a wall, or to come down after one.
	climb = 0.25
	// The body rises by so many cells at the most as it walks away, and by so many as it flies.
	highest, flyingHeight = 0.75, 0.45
)

// track is what the picture remembers of the peacock.
type track struct {
	seen    bool
	last    entities.Peacock
	beat    int
	beatAt  time.Duration
	stride  entities.Point // the step that began this beat, if one was seen
	rested  bool           // in the beat before
	hurried bool

	board        *entities.Board // a new wall replaces it
	flying, flew bool            // now, and in the beat before
}

// Follow notes where the peacock stands, after the frame's events.
func (pk *Painter) Follow(fr *frame.Frame) {
	k, scene, now := &pk.track, fr.Shown.Scene, fr.Now
	if scene.Peacock == nil {
		*k = track{last: k.last}
		return
	}
	beat, flew := scene.Tick/game.PeacockPeriod, k.flying
	if *scene.Peacock != k.last || scene.Board != k.board {
		k.flying = fr.Shown.PeacockFlies()
	}
	if !k.seen {
		k.beatAt, k.flew = now-briefestBeat, k.flying // it may be joined late in a beat
	} else if beat != k.beat {
		k.stride, k.rested, k.flew = k.last.Next, k.last.Next == entities.Point{}, flew
		k.hurried, k.beatAt = now-k.beatAt < briefestBeat, now
	}
	k.seen, k.last, k.beat, k.board = true, *scene.Peacock, beat, scene.Board
}

// beat returns how much of the wait for the peacock's next step has passed.
func beat(fr *frame.Frame) float64 { return beatAfter(fr, 0) }

func beatAfter(fr *frame.Frame, ticks int) float64 {
	return canvas.Clamp((float64((fr.Shown.Scene.Tick+ticks)%game.PeacockPeriod) + fr.Shown.Fraction) / game.PeacockPeriod)
}

// strutting reports whether the peacock is shown moving between its steps.
func (k *track) strutting(fr *frame.Frame) bool {
	return fr.Lively() && fr.Shown.Phase != view.Over && !k.hurried
}

// stance is how the bird holds itself at one moment.
type stance struct {
	heading int
	shift   paint.Point // of the body from the foot of its square, in cells
	pace    int         // from 1, or 0 if it stands

	flying bool
	height float64 // from 0 to 1
	flap   int
}

func (k *track) stance(fr *frame.Frame, beat float64) stance {
	if k.strutting(fr) {
		return k.stanceAt(beat)
	}
	s := stance{heading: headingOf(k.last.Next)}
	if k.flying {
		s.fly(1, 0.25)
	}
	return s
}

// stanceAt returns the stance at a share of the beat. The square jumps a cell on the beat, and the tips of the
// train keep to it. The body catches up with the last step and sets off on the next, so it crosses the ground smoothly.
func (k *track) stanceAt(beat float64) stance {
	var still entities.Point
	during := func(from, to float64) float64 { return canvas.Clamp((beat - from) / (to - from)) }
	next := k.last.Next
	from := headingOf(next)
	if k.stride != still || k.rested {
		from = headingOf(k.stride)
	}
	turn := math.Remainder(float64(headingOf(next)-from), headings)
	s := stance{heading: (from + paint.Round(turn*during(0.05, 0.3)) + headings) % headings}

	// Its feet are at the foot of the square, so it has room above but none below.
	behind, ahead := 1-during(0, 0.5), during(0.5, 1)
	s.shift.X = (ahead*float64(next.X) - behind*float64(k.stride.X)) / 2
	s.shift.Y = highest * (ahead*float64(min(next.Y, 0)) - behind*float64(max(k.stride.Y, 0)))
	if next != still || k.stride != still && behind > 0 {
		s.pace = 1 + int(beat*paces)%paces
	}

	switch {
	case k.flying && k.flew:
		s.fly(1, 2*beat)
	case k.flying:
		s.fly(paint.EaseOut(during(0, climb)), 2*beat)
	case k.flew && beat < climb:
		s.fly(1-paint.Smooth(during(0, climb)), 2*beat)
	}
	return s
}

// fly lifts the bird to a share of its height, so far through its wing beats. It rises a little on each downstroke.
func (s *stance) fly(height, beats float64) {
	s.flying, s.height, s.flap = true, height, paint.FlapStage(beats)
	lift := flyingHeight + 0.15*(1-float64(s.flap)/paint.FlapStages)
	s.shift.Y += (-lift - s.shift.Y) * height
}
