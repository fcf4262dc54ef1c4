package phonetest

import (
	"image"
	"slices"
	"testing"
	"time"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
)

var finger, flick = image.Pt(200, 500), image.Pt(0, -20)

func openLevels(t *testing.T) *phone {
	p := newPhone(t, screen{390, 660, 1})
	p.Press("Levels")
	p.draw()
	return p
}

// moves draws for a while, and reports whether the targets shifted.
func (p *phone) moves(d time.Duration) bool {
	before := slices.Clone(p.painter.Pointers.Targets)
	for range d / tour.FrameTime {
		p.Send()
		p.draw()
	}
	return !slices.Equal(before, p.painter.Pointers.Targets)
}

func (p *phone) tap(at image.Point) input.Input {
	p.painter.Pointers.Press(0, at)
	p.Send()
	p.draw()
	return p.painter.Pointers.Release(0, at)
}

func TestAFlickedListGlidesOnAndComesToRest(t *testing.T) {
	p := openLevels(t)
	p.drag(finger, flick, 10)
	letGoAt := p.painter.Pointers.Targets[0].Input.Item
	p.lift()
	p.moves(2 * time.Second)
	if _, animating := p.painter.Draw(p.surface, p.Shown); animating || p.painter.Pointers.Targets[0].Input.Item < letGoAt+4 {
		t.Errorf("let go at item %d, it is at %+v, animating: %v", letGoAt, p.painter.Pointers.Targets[0].Input.Item, animating)
	}
}

func TestAListStaysWhereARestingFingerLeavesIt(t *testing.T) {
	p := openLevels(t)
	p.drag(finger, flick, 10)
	p.moves(300 * time.Millisecond)
	if p.lift(); p.moves(time.Second) {
		t.Error("it glided")
	}
}

func TestATouchStopsAGlidingListAndPressesNothing(t *testing.T) {
	p := openLevels(t)
	p.drag(finger, flick, 10)
	p.lift()
	p.moves(100 * time.Millisecond)
	if in := p.tap(finger); in.Action != input.Nothing {
		t.Errorf("the touch that stopped it gave %+v", in)
	}
	p.moves(2 * tour.FrameTime)
	if in := p.tap(middleOf(p.painter.Pointers.Targets[2].Area)); in.Action != input.Click {
		t.Errorf("the next touch gave %+v", in)
	}
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
