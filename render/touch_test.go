package render

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/play"
)

func (r *rig) touch(kind uint32, at image.Point) sdl.Event {
	return &sdl.TouchFingerEvent{Type: kind, FingerID: 3, X: (float32(at.X) + 0.5) / float32(r.pixels.X), Y: (float32(at.Y) + 0.5) / float32(r.pixels.Y)}
}

func (r *rig) tapAt(at image.Point) []sdl.Event {
	return events(r.touch(sdl.FINGERDOWN, at), r.touch(sdl.FINGERUP, at))
}

// find returns a pixel at which a press or a click gives an input.
func (r *rig) find(want play.Input) image.Point {
	r.t.Helper()
	for i := range r.pixels.X * r.pixels.Y {
		at := image.Pt(i%r.pixels.X, i/r.pixels.X)
		if pressed, released := r.garden.Press(0, at), r.garden.Release(0, at); pressed == want || released == want {
			return at
		}
	}
	r.t.Fatalf("no pixel gives %+v", want)
	return image.Point{}
}

func TestTheFirstTouchShowsTheJoystickWhichActsOnPress(t *testing.T) {
	r := newRig(t)
	r.expect("a tap on the lawn", r.tapAt(r.pixels.Div(2)))
	for _, d := range entities.Directions() {
		arm := r.find(steers(0, d))
		r.expect("a finger landing", events(r.touch(sdl.FINGERDOWN, arm)), steers(0, d))
		r.expect("a finger lifting", events(r.touch(sdl.FINGERUP, arm)))
	}
	r.send(stroke(sdl.SCANCODE_O, 'o')...)
	if r.send(r.tapAt(r.pixels.Div(2))...); r.garden.Pad {
		t.Error("a later touch brought back the joystick that the player had put away")
	}
}

func TestTheFirstTouchPressesTheButtonThatItLandedOn(t *testing.T) {
	r := newRig(t)
	r.frame.Panel = &play.Panel{Buttons: []play.Button{{Label: "Restart", Action: play.Again}, {Label: "Quit", Action: play.Quit}}}
	r.Draw(&r.frame)
	r.expect("a tap on Restart", r.tapAt(r.find(does(play.Again))), does(play.Again))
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
