//go:build unix

package browser

import (
	"cmp"
	"image"
	"time"

	"snakegame/entities"
	"snakegame/internal/app"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Places here are in CSS pixels.

var arrows = map[entities.Direction]string{entities.Up: kb.ArrowUp, entities.Down: kb.ArrowDown, entities.Left: kb.ArrowLeft, entities.Right: kb.ArrowRight}

// towards returns a step of some length.
func towards(way entities.Direction, length int) image.Point {
	return image.Pt(way.Offset().X, way.Offset().Y).Mul(length)
}

func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		run(b, chromedp.KeyEvent(key))
	}
}

func (b *tab) steer(route []entities.Direction) {
	b.t.Helper()
	for _, way := range route {
		b.press(arrows[way])
	}
}

// aim finds some words, and lets enough time pass that a click on them is not taken for the second of two.
func aim(find func(words string) image.Point, words string) image.Point {
	place := find(words)
	time.Sleep(app.DoubleClickTime)
	return place
}

// choose taps or clicks some words, once they show.
func (b *tab) choose(words string) {
	b.t.Helper()
	if place := aim(b.find, words); b.screen.touch {
		b.touch(place)
	} else {
		run(b, chromedp.MouseClickXY(float64(place.X), float64(place.Y)))
	}
}

// screenBehind returns the title of the screen that an entry of the home screen opens.
func screenBehind(entry string) string {
	titles := map[string]string{"Player": "Your snake", "Next snake": "Your snake", "Change": "Play", "New game": "Play", "Saved": "Continue"}
	return cmp.Or(titles[entry], entry)
}

// enter chooses an entry of the home screen, and waits for its screen.
func (b *tab) enter(entry string) {
	b.t.Helper()
	b.choose(entry)
	b.untilSays(screenBehind(entry))
}

// askForName goes from the home screen to the page's own text field.
func (b *tab) askForName() {
	b.t.Helper()
	b.enter("Player")
	b.choose("Name")
	b.untilTrue(`document.activeElement.id === "field"`)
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
func (b *tab) swipe(way entities.Direction) {
	b.t.Helper()
	from := image.Pt(b.screen.width/2, b.screen.height/3)
	b.touch(from, from.Add(towards(way, 20)), from.Add(towards(way, 60)))
}

// scrollTo drags a list up until some words show.
func (b *tab) scrollTo(words string) {
	b.t.Helper()
	b.until("the list has scrolled to "+words, func() bool {
		b.swipe(entities.Up)
		return b.shows(words)
	})
}

// spread moves two fingers apart, as if to zoom in.
func (b *tab) spread() {
	b.t.Helper()
	kind, x, y := input.DispatchTouchEventTypeTouchStart, float64(b.screen.width/2), float64(b.screen.height/3)
	for apart := 20.0; apart <= 100; apart += 20 {
		fingers := []*input.TouchPoint{{X: x - apart, Y: y, ID: new(1.0)}, {X: x + apart, Y: y, ID: new(2.0)}}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}
