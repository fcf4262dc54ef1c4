package window

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

func steering(d entities.Direction) input.Input {
	return input.Input{Action: input.Steer, Direction: d}
}

func towards(from image.Point, d entities.Direction, pixels int) image.Point {
	return from.Add(image.Point(d.Offset()).Mul(pixels))
}

func padRig(t *testing.T) *rig {
	r := newRig(t, game.Standard(), view.Preferences{Pad: true})
	r.paint()
	return r
}

func (r *rig) arm(d entities.Direction) image.Point {
	return towards(middle(r.layout.joystick), d, r.layout.joystick.Dx()/3)
}

func (r *rig) click(at image.Point) input.Input {
	r.Pointers.Press(0, at)
	return r.Pointers.Release(0, at)
}

func mustGive(t *testing.T, what string, got, want input.Input) {
	t.Helper()
	if got != want {
		t.Errorf("%s gave %+v, want %+v", what, got, want)
	}
}

func TestTheJoystickActsOnPressAndLightsUp(t *testing.T) {
	for _, d := range entities.Directions() {
		r := padRig(t)
		before := r.picture()
		mustGive(t, "pressing", r.Pointers.Press(0, r.arm(d)), steering(d))
		lit := r.picture()
		if area, _ := where(r.layout.joystick, func(x, y int) bool { return before.at(x, y) != lit.at(x, y) }); !r.arm(d).In(area) || r.arm(d.Opposite()).In(area) {
			t.Errorf("pressing %v at %v lit %v", d, r.arm(d), area)
		}
		mustGive(t, "trembling", r.Pointers.Move(0, r.arm(d).Add(image.Pt(2, 2))), input.Input{})
		mustGive(t, "letting go", r.Pointers.Release(0, r.arm(d)), input.Input{})
	}
}

func TestAThumbRollsRoundTheJoystick(t *testing.T) {
	r := padRig(t)
	mustGive(t, "pressing the hub", r.Pointers.Press(0, middle(r.layout.joystick)), input.Input{Action: input.Confirm})
	for _, d := range entities.Directions() {
		mustGive(t, "rolling", r.Pointers.Move(0, r.arm(d)), steering(d))
		mustGive(t, "crossing the hub", r.Pointers.Move(0, middle(r.layout.joystick)), input.Input{})
	}
}

func TestTheJoysticksArmsShareItEvenlyAndKeepToTheirSides(t *testing.T) {
	r := padRig(t)
	pad := r.layout.joystick
	for _, d := range entities.Directions() {
		area, share := where(pad.Inset(-20), func(x, y int) bool { return r.Pointers.Press(0, image.Pt(x, y)) == steering(d) })
		half := pad.Intersect(pad.Add(towards(image.Point{}, d, pad.Dx()/2)))
		if share *= float64(pad.Inset(-20).Dx()*pad.Inset(-20).Dy()) / float64(pad.Dx()*pad.Dy()); !area.In(half) || share < 0.22 || share > 0.25 {
			t.Errorf("%v has %.3f of the joystick at %v, within %v", d, share, pad, area)
		}
	}
}

func TestAHiddenJoystickTakesNoPresses(t *testing.T) {
	r := padRig(t)
	arm := r.arm(entities.Up)
	r.view.Preferences.Pad = false
	r.paint()
	mustGive(t, "pressing", r.Pointers.Press(0, arm), input.Input{})
}

// anyRealWindow is no smaller than a player can make it.
var anyRealWindow = rapid.Custom(func(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(400, 4000).Draw(t, "width"), rapid.IntRange(300, 3000).Draw(t, "height"))
})

func TestTheJoystickCoversNoCellAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shown := &newRig(t, anyRules.Draw(t, "rules"), view.Preferences{Pad: true}).view
		for _, size := range rapid.SliceOfN(anyRealWindow, 30, 30).Draw(t, "windows") {
			l := newLayout(Glass{}, size, shown)
			if l.joystick.Empty() || !l.joystick.In(image.Rectangle{Max: size}) || slices.ContainsFunc(append(l.board.areas, l.bar), l.joystick.Overlaps) {
				t.Fatalf("in %v the joystick is at %v, the board at %v and the bar at %v", size, l.joystick, l.board.areas, l.bar)
			}
		}
	})
}

func TestASwipeSteersOnceForEachLeg(t *testing.T) {
	r := padRig(t)
	at := middle(r.boardArea())
	mustGive(t, "landing", r.Pointers.Press(7, at), input.Input{})
	mustGive(t, "trembling", r.Pointers.Move(7, at.Add(image.Pt(3, -3))), input.Input{})
	for _, d := range entities.Directions() {
		var inputs []input.Input
		for range 30 {
			at = towards(at, d, 5)
			if in := r.Pointers.Move(7, at); in != (input.Input{}) {
				inputs = append(inputs, in)
			}
		}
		if !slices.Equal(inputs, []input.Input{steering(d)}) {
			t.Errorf("a leg going %v gave %+v", d, inputs)
		}
	}
	mustGive(t, "lifting", r.Pointers.Release(7, at), input.Input{})
	mustGive(t, "hovering", r.Pointers.Move(7, at.Add(image.Pt(200, 0))), input.Input{})
}

func TestTwoFingersDoNotConfuseEachOther(t *testing.T) {
	r := padRig(t)
	first, second := middle(r.boardArea()), middle(r.boardArea()).Add(image.Pt(300, 0))
	r.Pointers.Press(1, first)
	r.Pointers.Press(2, second)
	mustGive(t, "the resting finger", r.Pointers.Move(1, first), input.Input{})
	mustGive(t, "the swiping finger", r.Pointers.Move(2, towards(second, entities.Left, 80)), steering(entities.Left))
}

func TestOnlyAClickOnAShownButtonPressesIt(t *testing.T) {
	r := padRig(t)
	r.enter(view.Paused)
	r.paint()
	quit := middle(r.Pointers.Targets[len(r.Pointers.Targets)-1].Area)
	mustGive(t, "a click", r.click(quit), input.Input{Action: input.Click, Item: 4})
	mustGive(t, "a release with no press", r.Pointers.Release(0, quit), input.Input{})

	r.Pointers.Press(0, towards(quit, entities.Up, 100))
	r.Pointers.Move(0, quit)
	mustGive(t, "a swipe that ends on it", r.Pointers.Release(0, quit), input.Input{})

	r.enter(view.Running)
	r.paint()
	mustGive(t, "a click where it was", r.click(quit), input.Input{})
}
