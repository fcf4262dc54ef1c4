package hud_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
)

func arm(r *windowtest.Rig, d entities.Direction) image.Point {
	return windowtest.Towards(paint.Middle(r.Layout.Joystick), d, r.Layout.Joystick.Dx()/3)
}

func TestTheJoystickActsOnPressAndLightsUp(t *testing.T) {
	for _, d := range entities.Directions() {
		r := windowtest.PadRig(t)
		before := r.Picture()
		windowtest.MustGive(t, "pressing", r.Pointers.Press(0, arm(r, d)), input.Steering(0, d))
		lit := r.Picture()
		if area, _ := windowtest.Where(r.Layout.Joystick, func(x, y int) bool { return before.At(x, y) != lit.At(x, y) }); !arm(r, d).In(area) || arm(r, d.Opposite()).In(area) {
			t.Errorf("pressing %v at %v lit %v", d, arm(r, d), area)
		}
		windowtest.MustGive(t, "trembling", r.Pointers.Move(0, arm(r, d).Add(image.Pt(2, 2))), input.Input{})
		windowtest.MustGive(t, "letting go", r.Pointers.Release(0, arm(r, d)), input.Input{})
	}
}

func TestAFingerRollsRoundTheJoystick(t *testing.T) {
	r := windowtest.PadRig(t)
	windowtest.MustGive(t, "pressing the hub", r.Pointers.Press(0, paint.Middle(r.Layout.Joystick)), input.Input{Action: input.Confirm})
	for _, d := range entities.Directions() {
		windowtest.MustGive(t, "rolling", r.Pointers.Move(0, arm(r, d)), input.Steering(0, d))
		windowtest.MustGive(t, "crossing the hub", r.Pointers.Move(0, paint.Middle(r.Layout.Joystick)), input.Input{})
	}
}

func TestTheJoysticksArmsShareItEvenlyAndKeepToTheirSides(t *testing.T) {
	r := windowtest.PadRig(t)
	pad := r.Layout.Joystick
	for _, d := range entities.Directions() {
		area, share := windowtest.Where(pad.Inset(-20), func(x, y int) bool { return r.Pointers.Press(0, image.Pt(x, y)) == input.Steering(0, d) })
		half := pad.Intersect(pad.Add(windowtest.Towards(image.Point{}, d, pad.Dx()/2)))
		if share *= float64(pad.Inset(-20).Dx()*pad.Inset(-20).Dy()) / float64(pad.Dx()*pad.Dy()); !area.In(half) || share < 0.22 || share > 0.25 {
			t.Errorf("%v has %.3f of the joystick at %v, within %v", d, share, pad, area)
		}
	}
}

func TestAHiddenJoystickTakesNoPresses(t *testing.T) {
	r := windowtest.PadRig(t)
	arm := arm(r, entities.Up)
	r.View.Preferences.Pad = false
	r.Paint()
	windowtest.MustGive(t, "pressing", r.Pointers.Press(0, arm), input.Input{})
}
