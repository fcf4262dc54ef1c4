package window_test

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestASwipeSteersOnceForEachLeg(t *testing.T) {
	r := windowtest.PadRig(t)
	at := paint.Middle(r.BoardArea())
	windowtest.MustGive(t, "landing", r.Pointers.Press(7, at), input.Input{})
	windowtest.MustGive(t, "trembling", r.Pointers.Move(7, at.Add(image.Pt(3, -3))), input.Input{})
	for _, d := range entities.Directions() {
		var inputs []input.Input
		for range 30 {
			at = windowtest.Towards(at, d, 5)
			if in := r.Pointers.Move(7, at); in != (input.Input{}) {
				inputs = append(inputs, in)
			}
		}
		if !slices.Equal(inputs, []input.Input{input.Steering(0, d)}) {
			t.Errorf("a leg going %v gave %+v", d, inputs)
		}
	}
	windowtest.MustGive(t, "lifting", r.Pointers.Release(7, at), input.Input{})
	windowtest.MustGive(t, "hovering", r.Pointers.Move(7, at.Add(image.Pt(200, 0))), input.Input{})
}

func TestTwoFingersDoNotConfuseEachOther(t *testing.T) {
	r := windowtest.PadRig(t)
	first, second := paint.Middle(r.BoardArea()), paint.Middle(r.BoardArea()).Add(image.Pt(300, 0))
	r.Pointers.Press(1, first)
	r.Pointers.Press(2, second)
	windowtest.MustGive(t, "the resting finger", r.Pointers.Move(1, first), input.Input{})
	windowtest.MustGive(t, "the swiping finger", r.Pointers.Move(2, windowtest.Towards(second, entities.Left, 80)), input.Steering(0, entities.Left))
}

func TestOnlyAClickOnAShownButtonPressesIt(t *testing.T) {
	r := windowtest.PadRig(t)
	r.Enter(view.Paused)
	r.Paint()
	quit := paint.Middle(r.Pointers.Targets[len(r.Pointers.Targets)-1].Area)
	windowtest.MustGive(t, "a click", r.Click(quit), input.Input{Action: input.Click, Item: 4})
	windowtest.MustGive(t, "a release with no press", r.Pointers.Release(0, quit), input.Input{})

	r.Pointers.Press(0, windowtest.Towards(quit, entities.Up, 100))
	r.Pointers.Move(0, quit)
	windowtest.MustGive(t, "a swipe that ends on it", r.Pointers.Release(0, quit), input.Input{})

	r.Enter(view.Running)
	r.Paint()
	windowtest.MustGive(t, "a click where it was", r.Click(quit), input.Input{})
}
