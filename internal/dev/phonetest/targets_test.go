package phonetest

import (
	"image"
	"slices"
	"testing"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

const leastTarget = 44 // CSS pixels

var screens = []screen{
	{390, 844, 1}, {844, 390, 1}, {360, 640, 2}, {640, 360, 1}, {375, 667, 1}, {667, 375, 1}, {390, 660, 1}, {844, 340, 1}, {820, 1180, 1}, {1180, 820, 1},
}

func TestAFingerCanHitEverythingOnEveryScreen(t *testing.T) {
	for _, s := range screens {
		t.Run(s.String(), func(t *testing.T) {
			t.Parallel()
			g := newGlass(s)
			g.painter.WordsOnly = true
			tour.Walk(t, g.options(), func(name string, v *view.View) {
				if tour.IsFirst(name) {
					g.checkTargets(t, name, v)
					v.Preferences.LargeText = true
					g.checkTargets(t, name+" with larger text", v)
				}
			})
		})
	}
}

// checkTargets scrolls any list from end to end, and wants each control to show whole at some time.
func (g *glass) checkTargets(t *testing.T, name string, v *view.View) {
	v.Preferences.ReducedMotion = true // so that a page is in its place at once
	g.painter.Compose(g.surface.Size, v)
	largest := map[input.Input]image.Point{}
	note := func() {
		for _, target := range g.painter.Pointers.Targets {
			if size := g.exposed(target).Size(); size.X*size.Y > largest[target.Input].X*largest[target.Input].Y {
				largest[target.Input] = size
			}
		}
	}
	note()
	if scroll := g.painter.Pointers.Scroll; scroll != nil {
		scroll(-1 << 20)
		g.painter.Compose(g.surface.Size, v)
		for before := []input.Target(nil); !slices.Equal(before, g.painter.Pointers.Targets); g.painter.Compose(g.surface.Size, v) {
			note()
			before = slices.Clone(g.painter.Pointers.Targets)
			scroll(g.surface.Size.Y / 8)
		}
	}
	for _, in := range controls(v) {
		least := image.Pt(leastTarget, leastTarget)
		if in.Action == input.Click && tour.Items(v)[in.Item].Kind == view.Letter {
			least.X = min(leastTarget, g.widthOfLetters()/v.Page.Columns(view.Letter))
		}
		if size := largest[in].Div(g.density); size.X < least.X || size.Y < least.Y {
			t.Errorf("%s: the target of action %d, item %d, is %v", name, in.Action, in.Item, size)
		}
	}
	if pad := g.painter.Pointers.Joystick; !pad.Empty() && (pad.Dx() < 3*leastTarget*g.density || !pad.In(image.Rectangle{Max: g.surface.Size})) {
		t.Errorf("%s: the joystick is at %v", name, pad)
	}
}

// widthOfLetters returns what a row of letters must share: the screen, less its margins and any rail.
func (g *glass) widthOfLetters() int {
	if g.width > g.height {
		return g.width - int(245*g.painter.Layout.Scale)/g.density
	}
	return g.width - 50
}

// controls returns all that a finger must be able to ask for.
func controls(v *view.View) (all []input.Input) {
	for i, item := range tour.Items(v) {
		if item.Pressable() {
			all = append(all, input.Input{Action: input.Click, Item: i})
		}
		if item.Kind == view.Choice || item.Kind == view.Month {
			all = append(all, input.Input{Action: input.ClickLess, Item: i})
		}
	}
	if v.Typing() {
		all = append(all, input.Input{Action: input.EditText})
	}
	if v.Page == nil {
		all = append(all, input.Input{Action: input.Pause}, input.Input{Action: input.Mute})
	}
	return all
}

// exposed returns the part of a target that is on the screen, and right of any that lies over it.
func (g *glass) exposed(target input.Target) image.Rectangle {
	area := target.Area.Intersect(image.Rectangle{Max: g.surface.Size})
	if area.Overlaps(g.painter.Pointers.Joystick) {
		return image.Rectangle{}
	}
	for _, over := range g.painter.Pointers.Targets[:slices.Index(g.painter.Pointers.Targets, target)] {
		if over.Area.Overlaps(area) {
			area.Min.X = min(over.Area.Max.X, area.Max.X)
		}
	}
	return area
}
