package sighttest

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

var windowSizes = []image.Point{{1000, 736}, {390, 844}, {844, 390}}

// windowed is a sitting in a window, which is a phone's unless it has the default size.
type windowed struct {
	*sitting
	painter *window.Painter
	surface canvas.Surface
}

func newWindowed(t testing.TB, spec match.Spec, size image.Point) *windowed {
	w := &windowed{painter: window.New(windowtest.FakeSprite), surface: canvas.NewSurface(size)}
	w.painter.Touchscreen = size != window.DefaultSize(false)
	w.sitting = newSitting(t, spec, w.painter.Touchscreen, w.painter.Room(size))
	return w
}

func (w *windowed) draw() windowtest.Picture {
	w.painter.Draw(w.surface, w.shown)
	picture := windowtest.Picture(w.surface)
	picture.Pixels = slices.Clone(picture.Pixels)
	return picture
}

// mustLeaveTheBoard compares the board with what it is when nothing is said, and returns its place.
func (w *windowed) mustLeaveTheBoard(what string) image.Rectangle {
	said := w.draw()
	board := w.painter.Layout.Board.Bounds()
	w.shown.Page, w.shown.Hint = nil, nil
	if bare := w.draw(); windowtest.Changed(said, bare, board) > 0 || said.Equals(bare) {
		w.t.Errorf("%s covers the board, or does not show", what)
	}
	return board
}

func TestNothingHidesTheGameInAWindow(t *testing.T) {
	for name, spec := range matches() {
		for _, size := range windowSizes {
			t.Run(fmt.Sprint(name, " in ", size), func(t *testing.T) {
				t.Parallel()
				w := newWindowed(t, spec, size)
				ready := w.mustLeaveTheBoard("the prompt")
				w.start()
				w.shown.Hint = longHint
				if running := w.mustLeaveTheBoard("a hint"); running != ready {
					t.Errorf("the board jumps from %v to %v", ready, running)
				}
				w.finish()
				tallest(w.shown.Page)
				for _, at := range crashSites(w.shown.Board.Scene.Board) {
					crashAt(w.shown.Board, at)
					w.mustShowTheCrash()
				}
			})
		}
	}
}

func (w *windowed) mustShowTheCrash() {
	picture, l := w.draw(), w.painter.Layout
	crash := w.painter.Board.KeyAreas(w.shown.Board, l.Board)[0]
	buttons := 0
	for _, target := range w.painter.Pointers.Targets {
		if target.Input.Action == input.Click && target.Area.In(l.Whole) && !target.Area.Overlaps(crash) {
			buttons++
		}
	}
	// Under the dimming, nothing on the board has the colour of the paper.
	if !crash.In(l.Whole) || crash.Overlaps(l.Bar) || picture.Count(crash, w.painter.Palette.Card) > 0 || buttons != len(slices.Concat(w.shown.Page.Rows...)) {
		w.t.Errorf("the crash at %v, drawn in %v, is hidden, or only %d buttons show", w.shown.Board.Crashes(), crash, buttons)
	}
}

func TestAReplaysTimelineFollowsAPointerAndItsButtonsStayPut(t *testing.T) {
	for _, size := range windowSizes {
		w := newWindowed(t, matches()["Clover with seed 3"], size)
		w.watchReplay()
		w.send(input.Input{Action: input.Pause})
		w.draw()
		targets := slices.Clone(w.painter.Pointers.Targets)
		track := targets[slices.IndexFunc(targets, func(t input.Target) bool { return t.Input.Action == input.Seek })].Area
		for _, target := range targets {
			if target.Area.Overlaps(w.painter.Layout.Board.Bounds()) {
				t.Errorf("in %v, %+v lies on the board", size, target)
			}
		}
		w.send(w.painter.Pointers.Press(0, track.Min))
		for _, tenths := range []int{9, 2, 5} {
			// It may stray from the track.
			w.send(w.painter.Pointers.Move(0, image.Pt(track.Min.X+track.Dx()*tenths/10, 0)))
			if w.draw(); int(10*w.shown.Timeline.Share+0.5) != tenths || !slices.Equal(targets, w.painter.Pointers.Targets) {
				t.Errorf("in %v, dragged to %d tenths, it is at %v, or its buttons have moved", size, tenths, w.shown.Timeline.Share)
			}
		}
		if w.send(w.painter.Pointers.Release(0, size)); w.shown.Board.Phase != view.Over {
			t.Errorf("in %v, let go past the end, it is at %v", size, w.shown.Timeline.Share)
		}
	}
}
