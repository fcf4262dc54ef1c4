package app

import (
	"slices"
	"testing"
	"time"

	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// sectionsRig shows two headed grids of toggles, a to e and then f, over Back.
func sectionsRig(t *testing.T, stars view.Stars) *rig {
	r, on := homeRig(t, noFiles()), map[string]bool{}
	r.stack.OpenList(func() menu.Page {
		p := menu.List("Sections")
		p.Stars = stars
		for _, section := range []string{"abcde", "f"} {
			p.Add(menu.Control{Item: view.Item{Kind: view.Heading, Label: "Over " + section}})
			var toggles []menu.Control
			for i := range section {
				label := section[i : i+1]
				toggles = append(toggles, menu.Control{Item: view.Item{Kind: view.Toggle, Label: label, On: on[label]}, Press: func() { on[label] = !on[label] }})
			}
			p.AddGrid(3, toggles...)
		}
		p.Add(r.stack.BackButton())
		return p
	})
	r.send()
	return r
}

func (r *rig) focusedItem() view.Item {
	return r.items()[slices.IndexFunc(r.items(), func(item view.Item) bool { return item.Focused })]
}

func TestTheFocusPassesOverHeadingsAndKeepsItsColumn(t *testing.T) {
	for keys, want := range map[string]string{
		"": "a", "up": "Back", "up down": "a", "right down": "e", "right down up": "b", "left down": "e",
		"down down": "f", "down down up": "d", "right down tab": "f", "up tab": "a",
	} {
		r := sectionsRig(t, view.Stars{})
		r.press(keys)
		expect(t, "focus after "+keys, r.focusedItem().Label, want)
	}
}

func TestTheFocusGoesBackwardsOverHeadingsAndRound(t *testing.T) {
	r := sectionsRig(t, view.Stars{})
	for _, want := range []string{"Back", "f", "e"} {
		r.send(does(input.PreviousControl))
		expect(t, "focus", r.focusedItem().Label, want)
	}
}

func TestPointersPressTogglesButNotHeadings(t *testing.T) {
	r := sectionsRig(t, view.Stars{})
	r.click("e", "Over f")
	r.send(input.Input{Action: input.Hover, Item: 0})
	expect(t, "after clicks", r.focusedItem(), view.Item{Kind: view.Toggle, Label: "e", On: true, Focused: true})
	r.push("A")
	expect(t, "on after the gamepad's A", r.focusedItem().On, false)
	r.press("up")
	r.repeat("up")
	expect(t, "a held key stops at", r.focusedItem().Label, "b")
}

func TestStarsPopInOneByOneUnlessMotionIsReduced(t *testing.T) {
	r := sectionsRig(t, view.Stars{Won: 2, Of: 3})
	const popTime = 400 * time.Millisecond
	r.period = popTime
	for _, due := range []float64{2, 1, 0, 0} {
		expect(t, "stars due", r.shown.Page.StarsDue, due)
		expect(t, "moving", r.shown.Moving, due > 0)
		r.wait(popTime)
	}
	r = sectionsRig(t, view.Stars{Won: 2, Of: 3})
	r.profile.Preferences.ReducedMotion = true
	r.send()
	expect(t, "stars due with reduced motion", r.shown.Page.StarsDue, 0)
}
