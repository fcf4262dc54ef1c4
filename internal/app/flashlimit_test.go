package app

import (
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

// mostInASecond returns the most of these times that fall within one second.
func mostInASecond(times []time.Duration) int {
	most := 0
	for i, first := range times {
		n, _ := slices.BinarySearch(times[i:], first+time.Second)
		most = max(most, n)
	}
	return most
}

func TestNothingFlashesUnlessAllowedAndTheGameIsTheSame(t *testing.T) {
	food := func(f *view.View) entities.Point { return f.Board.Foods[0].At }
	head := func(f *view.View) entities.Point { return f.Board.Scene.Snakes[0].Head() }
	start := func(r *rig) { r.press("right"); r.wait(3 * time.Second) }
	for name, test := range map[string]struct {
		rules func(*game.Rules)
		play  func(*rig)
		shown func(*view.View) entities.Point
	}{
		"food that hops every move": {func(r *game.Rules) { r.Evade = 1 }, start, food},
		"a snake flat out":          {func(r *game.Rules) { r.Width = 31; r.SetWait(0) }, start, head},
		"food hurried by a held key": {func(r *game.Rules) { r.Evade = 4; r.SetWait(-1) }, func(r *rig) {
			r.press("right")
			for range 90 {
				r.repeat("right")
				r.wait(30 * time.Millisecond)
			}
		}, food},
		"food hurried by two players out of step": {func(r *game.Rules) { r.Evade, r.Players = 3, 2 }, func(r *rig) {
			r.world().Snakes[1].Eaten = 2
			r.press("up w")
			r.wait(5 * time.Second)
		}, food},
	} {
		var games [2][]game.Event
		for i, allowed := range []bool{false, true} {
			r := newRig(t, func(r *game.Rules) { r.Grow = 0; test.rules(r) })
			r.profile.Preferences.AllowFlashing = allowed
			r.stage().Record = func(_ int, events []game.Event) { games[i] = append(games[i], events...) }
			var changes []time.Duration
			last := test.shown(r.View())
			r.onDraw = func(f *view.View) {
				if at := test.shown(f); at != last {
					changes, last = append(changes, f.Now), at
				}
			}
			test.play(r)
			if most := mostInASecond(changes); most == 0 || most > 3 != allowed {
				t.Errorf("%s, flashing allowed %v: %d changes in a second", name, allowed, most)
			}
		}
		if len(games[0]) == 0 || !slices.Equal(games[0], games[1]) {
			t.Errorf("%s: the games differ, with %d and %d events", name, len(games[0]), len(games[1]))
		}
	}
}

func TestAnOrdinaryGameIsShownAsItIsEvenAtTopSpeed(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Speed, r.Evade, r.Grow = game.Fast, 20, 0 })
	r.player().Eaten = 50
	r.onDraw = func(f *view.View) {
		expect(t, "stepwise", f.Board.Stepwise, false)
		expect(t, "food", f.Board.Foods[0], *f.Board.Scene.FirstFood())
	}
	r.press("right")
	r.untilMove(100)
}

func TestFoodThatHopsSeldomIsShownAtOnce(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Evade = 1; r.SetWait(-1) })
	r.wait(time.Second) // the rig has just moved it
	r.onDraw = func(f *view.View) { expect(t, "food", f.Board.Foods[0].At, f.Board.Scene.FirstFood().At) }
	for range 5 {
		r.send()
		r.wait(500 * time.Millisecond)
		r.press("right")
	}
	r.untilMove(5)
}

func TestAShortWaitOnASmallBoardIsShownStepwise(t *testing.T) {
	for wait, want := range map[int]bool{34: true, 100: false} {
		r := newRig(t, func(r *game.Rules) {
			r.Width, r.Height, r.Size, r.Grow = 4, 4, 1, 0
			r.SetWait(wait)
		})
		if r.press("up"); r.shown.Board.Stepwise != want {
			t.Errorf("at %d ms a move, stepwise is %v", wait, r.shown.Board.Stepwise)
		}
	}
}

func TestNoCellOfATinyBoardFlashesAtAnOrdinarySpeed(t *testing.T) {
	for _, allowed := range []bool{false, true} {
		for side := game.MinSide; side <= 8; side++ {
			r := newRig(t, func(r *game.Rules) { r.Width, r.Height, r.Speed, r.Grow = side, side, game.Fast, 0 })
			r.player().Eaten, r.profile.Preferences.AllowFlashing = 50, allowed
			covered, flashes := map[entities.Point]bool{}, map[entities.Point][]time.Duration{}
			for x := range side {
				covered[cell(x, side/2)] = r.player().Covers(cell(x, side/2))
			}
			r.onDraw = func(v *view.View) {
				for x := range side {
					at := cell(x, side/2)
					now := v.Board.Scene.Snakes[0].Covers(at)
					if now && !covered[at] {
						flashes[at] = append(flashes[at], v.Now)
					}
					covered[at] = now
				}
			}
			r.press("right")
			r.wait(10 * time.Second)
			most := 0
			for _, times := range flashes {
				most = max(most, mostInASecond(times))
			}
			if most == 0 || most > 3 != allowed {
				t.Errorf("%[1]dx%[1]d, flashing allowed %v: a cell flashes %d times in a second", side, allowed, most)
			}
		}
	}
}
