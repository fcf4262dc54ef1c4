package window

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestEveryThemeLooksDifferent(t *testing.T) {
	seen := map[theme.Name]picture{}
	for _, name := range theme.Names() {
		shown := newRig(t, inMode(game.Both), view.Preferences{Theme: name}).picture()
		for other, earlier := range seen {
			if share := changed(earlier, shown, shown.whole()); share < 0.8 {
				t.Errorf("%s and %s differ in only %.2f of the window", other, name, share)
			}
		}
		seen[name] = shown
	}
}

func TestAColourOptionChangesItsOwnPartInEveryTheme(t *testing.T) {
	cells := map[theme.Part]entities.Point{theme.Head: {X: 10, Y: 4}, theme.Body: {X: 6, Y: 4}, theme.Food: {X: 6, Y: 12}, theme.Wall: {X: 20, Y: 12}}
	rules := game.Standard()
	rules.Level = &game.Level{Blocks: []entities.Point{cells[theme.Wall]}, Starts: []entities.Point{parked}}
	for _, name := range theme.Names() {
		draw := func(colors theme.Colors) (*rig, picture) {
			r := bareRig(t, rules)
			r.view.Preferences.Theme, r.view.Preferences.Colors = name, colors
			r.lay(0, cells[theme.Head], entities.Right, 9)
			r.glideTo(1)
			r.shown.Foods = []entities.Food{{At: cells[theme.Food]}}
			return r, r.picture()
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
					if share := changed(plain, coloured, r.cellArea(cell)); (share > 0) != (other == part) && (part != theme.Body || other != theme.Head) {
						t.Errorf("in %s, %s%s changes %.2f of the %s", name, part, choice, share, other)
					}
				}
			}
		}
	}
}

func TestReducedMotionLeavesOnlyTheGameMoving(t *testing.T) {
	ending := func(kind game.EventKind) func(*rig) {
		return func(r *rig) {
			r.shown.Phase, r.shown.Events = view.Over, []game.Event{{Kind: kind, At: entities.Point{X: 9, Y: 9}}}
		}
	}
	for name, begin := range map[string]func(*rig){
		"play": func(*rig) {}, "a pause": func(r *rig) { r.enter(view.Paused) }, "a death": ending(game.Died), "a win": ending(game.Finished),
	} {
		for _, reduced := range []bool{false, true} {
			r := newRig(t, game.Standard(), view.Preferences{ReducedMotion: reduced})
			r.tick()
			begin(r)
			first, moved := r.picture(), false
			for range 30 {
				r.view.Now += 110 * time.Millisecond
				r.paint()
				moved = moved || !slices.Equal(first.Pixels, r.surface.Pixels)
			}
			if moved == reduced {
				t.Errorf("in %s with reduced motion %v, movement between two ticks is %v", name, reduced, moved)
			}
		}
	}
}

func TestTheStatusBarShowsWhatChanges(t *testing.T) {
	for name, change := range map[string]func(*rig){
		"score":         func(r *rig) { r.view.Status.Scores[0].Points = "7" },
		"rival's score": func(r *rig) { r.view.Status.Scores[1].Points = "7" },
		"name":          func(r *rig) { r.view.Status.Scores[0].Name = "Eve" },
		"best":          func(r *rig) { r.view.Status.Best = "Best 70" },
		"speed":         func(r *rig) { r.view.Status.Details[0] = "Fast speed" },
		"progress":      func(r *rig) { r.view.Status.Progress = 0.5 },
		"muting":        func(r *rig) { r.view.Preferences.Mute = true },
	} {
		r := bareRig(t, inMode(game.Both))
		r.view.Status.Best, r.view.Status.HasGoal = "Best 50", true
		before := r.picture()
		if change(r); changed(before, r.picture(), r.layout.bar) == 0 {
			t.Errorf("the %s does not show", name)
		}
	}
}

func TestNamesThatTheFontLacksAreSpelledInLatin(t *testing.T) {
	barWith := func(name string) (picture, image.Rectangle) {
		r := bareRig(t, game.Standard())
		r.view.Status.Scores[0].Name = name
		return r.picture(), r.layout.bar
	}
	for _, test := range []struct {
		name, other string
		alike       bool
	}{
		{"小明", "Xiao Ming", true}, {"さくら", "sakura", true}, {"Zoe\u0308", "Zoë", true}, {"🐍", "•", true},
		{"Zoë", "Zoe", false}, {"Юля", "Iulia", false}, {"小明", "小红", false}, {"علي", "", false}, {"민준", "", false},
	} {
		a, bar := barWith(test.name)
		if b, _ := barWith(test.other); (changed(a, b, bar) == 0) != test.alike {
			t.Errorf("%q looking like %q should be %v", test.name, test.other, test.alike)
		}
	}
}

func TestLongNamesLeaveTheScoresInSight(t *testing.T) {
	rules := inMode(game.Both)
	rules.Players = 2
	r := bareRig(t, rules)
	status := r.view.Status
	status.Scores[0].Name, status.Scores[1].Name, status.Best = strings.Repeat("W", 32), strings.Repeat("明", 32), "Best 0"
	for i := range status.Scores {
		before := r.picture()
		status.Scores[i].Points = "7"
		after := r.picture()
		score, _ := where(r.layout.bar, func(x, y int) bool { return before.at(x, y) != after.at(x, y) })
		status.Best = fmt.Sprint("Best ", i+1)
		raised := r.picture()
		best, _ := where(r.layout.bar, func(x, y int) bool { return raised.at(x, y) != after.at(x, y) })
		if score.Empty() || score.Max.X > best.Min.X {
			t.Errorf("a score is in %v, and the best in %v", score, best)
		}
	}
}
