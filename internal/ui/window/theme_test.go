package window_test

import (
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestEveryThemeLooksDifferent(t *testing.T) {
	seen := map[theme.Name]windowtest.Picture{}
	for _, name := range theme.Names() {
		shown := windowtest.New(t, windowtest.InMode(game.Both), view.Preferences{Theme: name}).Picture()
		for other, earlier := range seen {
			if share := windowtest.Changed(earlier, shown, shown.Whole()); share < 0.8 {
				t.Errorf("%s and %s differ in only %.2f of the window", other, name, share)
			}
		}
		seen[name] = shown
	}
}

func TestAColourOptionChangesItsOwnPartInEveryTheme(t *testing.T) {
	cells := map[theme.Part]entities.Point{theme.Head: {X: 10, Y: 4}, theme.Body: {X: 6, Y: 4}, theme.Food: {X: 6, Y: 12}, theme.Wall: {X: 20, Y: 12}}
	rules := game.Standard()
	rules.Level = &game.Level{Blocks: []entities.Point{cells[theme.Wall]}, Starts: []entities.Point{windowtest.Parked}}
	for _, name := range theme.Names() {
		draw := func(colors theme.Colors) (*windowtest.Rig, windowtest.Picture) {
			r := windowtest.BareRig(t, rules)
			r.View.Preferences.Theme, r.View.Preferences.Colors = name, colors
			r.Lay(0, cells[theme.Head], entities.Right, 9)
			r.GlideTo(1)
			r.Shown.Foods = []entities.Food{{At: cells[theme.Food]}}
			return r, r.Picture()
		}
		r, plain := draw(nil)
		for _, part := range theme.Parts() {
			for _, choice := range []string{"=crimson", "=/crimson"} {
				colors := theme.Colors{}
				if err := colors.Set(string(part) + choice); err != nil {
					t.Fatal(err)
				}
				_, coloured := draw(colors)
				for other, cell := range cells {
					// The body runs on under the head.
					if share := windowtest.Changed(plain, coloured, r.CellArea(cell)); (share > 0) != (other == part) && (part != theme.Body || other != theme.Head) {
						t.Errorf("in %s, %s%s changes %.2f of the %s", name, part, choice, share, other)
					}
				}
			}
		}
	}
}

func TestReducedMotionLeavesOnlyTheGameMoving(t *testing.T) {
	ending := func(kind game.EventKind) func(*windowtest.Rig) {
		return func(r *windowtest.Rig) {
			r.Shown.Phase, r.Shown.Events = view.Over, []game.Event{{Kind: kind, At: entities.Point{X: 9, Y: 9}}}
		}
	}
	for name, begin := range map[string]func(*windowtest.Rig){
		"play": func(*windowtest.Rig) {}, "a pause": func(r *windowtest.Rig) { r.Enter(view.Paused) }, "a death": ending(game.Died), "a win": ending(game.Finished),
	} {
		for _, reduced := range []bool{false, true} {
			r := windowtest.New(t, game.Standard(), view.Preferences{ReducedMotion: reduced})
			r.Tick()
			begin(r)
			first, moved := r.Picture(), false
			for range 30 {
				r.View.Now += 110 * time.Millisecond
				r.Paint()
				moved = moved || !slices.Equal(first.Pixels, r.Surface.Pixels)
			}
			if moved == reduced {
				t.Errorf("in %s with reduced motion %v, movement between two ticks is %v", name, reduced, moved)
			}
		}
	}
}
