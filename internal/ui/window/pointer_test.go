package window

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

func steering(d entities.Direction) play.Input { return play.Input{Action: play.Steer, Direction: d} }

func towards(from image.Point, d entities.Direction, pixels int) image.Point {
	return from.Add(image.Point(d.Offset()).Mul(pixels))
}

func padRig(t *testing.T) *rig {
	r := newRig(t, game.Standard(), play.Preferences{Pad: true})
	r.paint()
	return r
}

func (r *rig) arm(d entities.Direction) image.Point {
	return towards(middle(r.layout.pad), d, r.layout.pad.Dx()/3)
}

func (r *rig) click(at image.Point) play.Input {
	r.Press(0, at)
	return r.Release(0, at)
}

func mustGive(t *testing.T, what string, got, want play.Input) {
	t.Helper()
	if got != want {
		t.Errorf("%s gave %+v, want %+v", what, got, want)
	}
}

func TestTheJoystickActsOnPressAndLightsUp(t *testing.T) {
	for _, d := range entities.Directions() {
		r := padRig(t)
		before := r.picture()
		mustGive(t, "pressing", r.Press(0, r.arm(d)), steering(d))
		lit := r.picture()
		if area, _ := where(r.layout.pad, func(x, y int) bool { return before.at(x, y) != lit.at(x, y) }); !r.arm(d).In(area) || r.arm(d.Opposite()).In(area) {
			t.Errorf("pressing %v at %v lit %v", d, r.arm(d), area)
		}
		mustGive(t, "trembling", r.Drag(0, r.arm(d).Add(image.Pt(2, 2))), play.Input{})
		mustGive(t, "letting go", r.Release(0, r.arm(d)), play.Input{})
	}
}

func TestAThumbRollsRoundTheJoystick(t *testing.T) {
	r := padRig(t)
	mustGive(t, "pressing the hub", r.Press(0, middle(r.layout.pad)), play.Input{Action: play.Confirm})
	for _, d := range entities.Directions() {
		mustGive(t, "rolling", r.Drag(0, r.arm(d)), steering(d))
		mustGive(t, "crossing the hub", r.Drag(0, middle(r.layout.pad)), play.Input{})
	}
}

func TestTheJoysticksArmsShareItEvenlyAndKeepToTheirSides(t *testing.T) {
	r := padRig(t)
	pad := r.layout.pad
	for _, d := range entities.Directions() {
		area, share := where(pad.Inset(-20), func(x, y int) bool { return r.Press(0, image.Pt(x, y)) == steering(d) })
		half := pad.Intersect(pad.Add(towards(image.Point{}, d, pad.Dx()/2)))
		if share *= float64(pad.Inset(-20).Dx()*pad.Inset(-20).Dy()) / float64(pad.Dx()*pad.Dy()); !area.In(half) || share < 0.22 || share > 0.25 {
			t.Errorf("%v has %.3f of the joystick at %v, within %v", d, share, pad, area)
		}
	}
}

func TestAHiddenJoystickTakesNoPresses(t *testing.T) {
	r := padRig(t)
	arm := r.arm(entities.Up)
	r.Pad = false
	r.paint()
	mustGive(t, "pressing", r.Press(0, arm), play.Input{})
}

// anyRealWindow is no smaller than a player can make it.
var anyRealWindow = rapid.Custom(func(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(400, 4000).Draw(t, "width"), rapid.IntRange(300, 3000).Draw(t, "height"))
})

func TestTheJoystickCoversNoCellAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := &newRig(t, anyRules.Draw(t, "rules"), play.Preferences{}).world.Scene
		for _, size := range rapid.SliceOfN(anyRealWindow, 30, 30).Draw(t, "windows") {
			l := newLayout(size, scene, true)
			if l.pad.Empty() || !l.pad.In(image.Rectangle{Max: size}) || slices.ContainsFunc(append(l.areas[:], l.bar), l.pad.Overlaps) {
				t.Fatalf("in %v the joystick is at %v, the board at %v and the bar at %v", size, l.pad, l.areas, l.bar)
			}
		}
	})
}

func TestASwipeSteersOnceForEachLeg(t *testing.T) {
	r := padRig(t)
	at := middle(r.boardArea())
	mustGive(t, "landing", r.Press(7, at), play.Input{})
	mustGive(t, "trembling", r.Drag(7, at.Add(image.Pt(3, -3))), play.Input{})
	for _, d := range entities.Directions() {
		var inputs []play.Input
		for range 30 {
			at = towards(at, d, 5)
			if input := r.Drag(7, at); input != (play.Input{}) {
				inputs = append(inputs, input)
			}
		}
		if !slices.Equal(inputs, []play.Input{steering(d)}) {
			t.Errorf("a leg going %v gave %+v", d, inputs)
		}
	}
	mustGive(t, "lifting", r.Release(7, at), play.Input{})
	mustGive(t, "hovering", r.Drag(7, at.Add(image.Pt(200, 0))), play.Input{})
}

func TestTwoFingersDoNotConfuseEachOther(t *testing.T) {
	r := padRig(t)
	first, second := middle(r.boardArea()), middle(r.boardArea()).Add(image.Pt(300, 0))
	r.Press(1, first)
	r.Press(2, second)
	mustGive(t, "the resting finger", r.Drag(1, first), play.Input{})
	mustGive(t, "the swiping finger", r.Drag(2, towards(second, entities.Left, 80)), steering(entities.Left))
}

func TestEveryButtonCanBeClickedAtAnySize(t *testing.T) {
	for _, size := range []image.Point{DefaultSize(false), {400, 300}, {400, 900}, {736, 737}, {768, 1024}, {1900, 300}} {
		for phase, panel := range panels {
			for _, pad := range []bool{false, true} {
				r := newRig(t, game.Standard(), play.Preferences{Pad: pad})
				r.surface = canvas.NewSurface(size)
				r.enter(phase)
				r.paint()
				var got []play.Action
				for i, button := range r.pointers.targets {
					got = append(got, r.click(middle(button.area)).Action)
					overlaps := func(other target) bool { return other.area.Overlaps(button.area) }
					if !button.area.In(image.Rectangle{Max: size}) || button.area.Overlaps(r.layout.pad) || slices.ContainsFunc(r.pointers.targets[:i], overlaps) {
						t.Errorf("%q in %v, pad %v: the button at %v is cut off or covered", panel.Title, size, pad, button.area)
					}
				}
				want := []play.Action{play.Pause, play.Mute}
				for _, button := range panel.Buttons {
					want = append(want, button.Action)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%q in %v, pad %v: clicks gave %v, want %v", panel.Title, size, pad, got, want)
				}
			}
		}
	}
}

func TestOnlyAClickOnAShownButtonPressesIt(t *testing.T) {
	r := padRig(t)
	r.enter(play.Paused)
	r.paint()
	quit := middle(r.pointers.targets[len(r.pointers.targets)-1].area)
	mustGive(t, "a click", r.click(quit), play.Input{Action: play.Quit})
	mustGive(t, "a release with no press", r.Release(0, quit), play.Input{})

	r.Press(0, towards(quit, entities.Up, 100))
	r.Drag(0, quit)
	mustGive(t, "a swipe that ends on it", r.Release(0, quit), play.Input{})

	r.enter(play.Running)
	r.paint()
	mustGive(t, "a click where it was", r.click(quit), play.Input{})
}
