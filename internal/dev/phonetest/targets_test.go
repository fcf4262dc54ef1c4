package phonetest

import (
	"image"
	"slices"
	"testing"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

const leastTarget = 44 // CSS pixels

// The densities are low where that tells as much, since painting is what takes the time.
var screens = []screen{
	{390, 844, 1}, {844, 390, 1}, {360, 640, 2}, {640, 360, 1}, {375, 667, 1}, {667, 375, 1}, {390, 660, 1}, {844, 340, 1}, {820, 1180, 1}, {1180, 820, 1},
}

func TestAFingerCanHitEverythingOnEveryScreen(t *testing.T) {
	for _, s := range screens {
		t.Run(s.String(), func(t *testing.T) {
			t.Parallel()
			p := newPhone(t, s, noSprites)
			p.tour(p.checkTargets)
		})
	}
}

// checkTargets scrolls any list from end to end, and wants each control to show whole at some time.
func (p *phone) checkTargets(name string) {
	largest := map[input.Input]image.Point{}
	note := func() {
		for _, target := range p.painter.Pointers.Targets {
			if size := p.exposed(target).Size(); size.X*size.Y > largest[target.Input].X*largest[target.Input].Y {
				largest[target.Input] = size
			}
		}
	}
	note()
	if scroll := p.painter.Pointers.Scroll; scroll != nil {
		scroll(-1 << 20)
		p.draw()
		for before := []input.Target(nil); !slices.Equal(before, p.painter.Pointers.Targets); p.draw() {
			note()
			before = slices.Clone(p.painter.Pointers.Targets)
			scroll(p.surface.Size.Y / 3)
		}
	}
	for _, in := range p.controls() {
		least := image.Pt(leastTarget, leastTarget)
		if in.Action == input.Click && p.items()[in.Item].Kind == view.Letter {
			least.X = min(leastTarget, p.widthOfLetters()/10)
		}
		if size := largest[in].Div(p.density); size.X < least.X || size.Y < least.Y {
			p.t.Errorf("%s: the target of action %d, item %d, is %v", name, in.Action, in.Item, size)
		}
	}
	if pad := p.painter.Pointers.Joystick; !pad.Empty() && (pad.Dx() < 3*leastTarget*p.density || !pad.In(image.Rectangle{Max: p.surface.Size})) {
		p.t.Errorf("%s: the joystick is at %v", name, pad)
	}
}

// widthOfLetters returns what ten letters must share: the screen, less its margins and any rail.
func (p *phone) widthOfLetters() int {
	if p.width > p.height {
		return p.width - 220
	}
	return p.width - 50
}

// controls returns all that a finger must be able to ask for.
func (p *phone) controls() (all []input.Input) {
	for i, item := range p.items() {
		if item.Pressable() {
			all = append(all, input.Input{Action: input.Click, Item: i})
		}
		if item.Kind == view.Choice || item.Kind == view.Month {
			all = append(all, input.Input{Action: input.ClickLess, Item: i})
		}
	}
	if p.shown.Typing() {
		all = append(all, input.Input{Action: input.EditText})
	}
	if p.shown.Page == nil {
		all = append(all, input.Input{Action: input.Pause}, input.Input{Action: input.Mute})
	}
	return all
}

// exposed returns the part of a target that is on the screen, and right of any that lies over it.
func (p *phone) exposed(target input.Target) image.Rectangle {
	area := target.Area.Intersect(image.Rectangle{Max: p.surface.Size})
	if area.Overlaps(p.painter.Pointers.Joystick) {
		return image.Rectangle{}
	}
	for _, over := range p.painter.Pointers.Targets[:slices.Index(p.painter.Pointers.Targets, target)] {
		if over.Area.Overlaps(area) {
			area.Min.X = min(over.Area.Max.X, area.Max.X)
		}
	}
	return area
}
