package render

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

func (r *rig) touch(kind uint32, at image.Point) sdl.Event {
	return &sdl.TouchFingerEvent{Type: kind, FingerID: 3, X: (float32(at.X) + 0.5) / float32(r.pixels.X), Y: (float32(at.Y) + 0.5) / float32(r.pixels.Y)}
}

func (r *rig) tapAt(at image.Point) []sdl.Event {
	return events(r.touch(sdl.FINGERDOWN, at), r.touch(sdl.FINGERUP, at))
}

// find returns a pixel at which a press or a click gives an input.
func (r *rig) find(want input.Input) image.Point {
	r.t.Helper()
	for i := range r.pixels.X * r.pixels.Y {
		at := image.Pt(i%r.pixels.X, i/r.pixels.X)
		if pressed, released := r.painter.Pointers.Press(0, at), r.painter.Pointers.Release(0, at); pressed == want || released == want {
			return at
		}
	}
	r.t.Fatalf("no pixel gives %+v", want)
	return image.Point{}
}

func TestTheJoystickActsAsAFingerLands(t *testing.T) {
	r := newRig(t)
	r.frame.Preferences.Pad = true
	r.Draw(&r.frame)
	for _, d := range entities.Directions() {
		arm := r.find(steers(0, d))
		r.expect("a finger landing", events(r.touch(sdl.FINGERDOWN, arm)), steers(0, d))
		r.expect("a finger lifting", events(r.touch(sdl.FINGERUP, arm)))
	}
}

func TestATapPressesTheButtonThatItLandsOn(t *testing.T) {
	r := newRig(t)
	r.frame.Page = &view.Page{Generation: 1, Rows: [][]view.Item{{{Label: "Restart"}, {Label: "Quit"}}}}
	quit := input.Input{Action: input.Click, Item: 1}
	r.Draw(&r.frame)
	r.expect("a tap on Quit", r.tapAt(r.find(quit)), quit)
}

func TestSwipesSteer(t *testing.T) {
	r := newRig(t)
	for _, d := range entities.Directions() {
		along := func(pixels int) image.Point { return r.pixels.Div(2).Add(image.Point(d.Offset()).Mul(pixels)) }
		r.expect("a swipe", events(
			r.touch(sdl.FINGERDOWN, along(0)), r.touch(sdl.FINGERMOTION, along(5)), r.touch(sdl.FINGERMOTION, along(60)),
			r.touch(sdl.FINGERMOTION, along(120)), r.touch(sdl.FINGERUP, along(120)),
		), steers(0, d))
	}
}
