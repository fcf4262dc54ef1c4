package browser

import (
	"image"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Places here are in CSS pixels.

var up, down, left, right = image.Pt(0, -1), image.Pt(0, 1), image.Pt(-1, 0), image.Pt(1, 0)

func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		run(b, chromedp.KeyEvent(key))
	}
}

// touch puts a finger down on the first place, moves it through the others, and lifts it.
func (b *tab) touch(places ...image.Point) {
	b.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, place := range places {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: float64(place.X), Y: float64(place.Y)}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// swipe starts high enough to miss the joystick.
func (b *tab) swipe(way image.Point) {
	b.t.Helper()
	from := image.Pt(b.screen.width/2, b.screen.height/3)
	b.touch(from, from.Add(way.Mul(20)), from.Add(way.Mul(60)))
}
