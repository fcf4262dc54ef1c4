package game

import (
	"strings"
	"testing"

	"snakegame/entities"
)

func withPowerUps(r *Rules) { r.PowerUps = true }

// lying makes the picture's power-up this one.
func lying(power Power) func(*World) { return func(w *World) { w.PowerUp.Power = power } }

func TestShield(t *testing.T) {
	check(t, []scenario{
		{name: "it takes a blow, and leaves time to turn", rules: withPowerUps, keys: "RR.....D", pictures: `
			>A+#..  ..v#..
			......  ..A...
			......  ......
			......  ......`},
		{name: "it takes only one", rules: withPowerUps, keys: "RR" + strings.Repeat(".", TicksPerSecond), outcomes: []Outcome{HitWall}, pictures: `
			>A+#..  .>A#..
			......  ......
			......  ......
			......  ......`},
		{name: "it stops both snakes head on", rules: func(r *Rules) { r.PowerUps, r.Deadly = true, true }, keys: "RRD LLU", pictures: `
			.......  ...B...
			A+..B<<  ...^<..
			.......  .A.....
			.......  .......`},
		{name: "it startles a peacock that steps on the body", rules: withPowerUps, tick: PeacockPeriod - 2, keys: "RR", pictures: `
			.PP....  .......
			.PP....  .......
			>>>A+..  ..>>>A.
			.......  .......`},
	})
}

func TestShearsShortenTheSnakeAndKeepItsScoreAndProgress(t *testing.T) {
	w := stage(t, `
		>>>>>>>>A+.*
		............
		............
		............`, func(r *Rules) { r.PowerUps, r.MaxSize = true, 10 })
	lying(Shears)(w)
	player := w.Snakes[0]
	player.Score = 7
	w.Step(script("R"))
	if w.Step(); player.Len() != 6 || player.Score != 7 {
		t.Errorf("a score of %v:\n%s", player.Score, draw(w))
	}
	if w.Step(); player.Outcome != Won {
		t.Errorf("the food that would have won did not:\n%s", draw(w))
	}
}

func TestHoneyHalvesTheOthersSpeedForTenSeconds(t *testing.T) {
	w := start(t, 1, func(r *Rules) { r.PowerUps, r.Mode, r.Players, r.Grow, r.Bonus = true, Computer, 2, 0, false })
	w.FirstFood().At = entities.Point{}
	w.PowerUp = &PowerUp{Power: Honey, At: w.Snakes[0].Head().Add(entities.Up.Offset()), Until: 100}
	w.Step(script("U"), script("U"))
	speeds := func() [3]float64 { return [3]float64{w.CellsPerSecond(0), w.CellsPerSecond(1), w.CellsPerSecond(2)} }
	for _, want := range [][3]float64{{8, 4, 4}, {8, 4, 4}, {8, 8, 8}} {
		if speeds() != want {
			t.Errorf("tick %d: speeds %v, want %v", w.Tick, speeds(), want)
		}
		w.Tick += 10*TicksPerSecond - 1
	}
}

func TestTheBellSendsThePeacockAwayAndItWarnsBeforeItLands(t *testing.T) {
	for seed := range uint64(30) {
		w := start(t, seed, func(r *Rules) { r.PowerUps, r.Mode, r.FairPeacock, r.Size, r.Grow = true, Peacock, true, 15, 0 })
		player := w.Snakes[0]
		w.PowerUp = &PowerUp{Power: Bell, At: player.Head().Add(entities.Up.Offset()), Until: 100}
		if !happened(w.Step(script("U")), PeacockLeft) || w.Peacock != nil {
			t.Fatalf("seed %d: it stayed", seed)
		}
		var shown entities.Peacock
		for !happened(w.Step(), PeacockLanded) {
			if w.Tick%PeacockPeriod == 1 && w.Landing != nil {
				shown = *w.Landing
			}
			if w.Tick > 30*TicksPerSecond || w.Over() {
				t.Fatalf("seed %d: it never came back", seed)
			}
		}
		if w.Tick < Bell.Ticks() || w.Peacock.Corner != shown.Corner || shown.Side == 0 {
			t.Fatalf("seed %d: it landed on tick %d at %v, having shown %v", seed, w.Tick, w.Peacock, shown)
		}
		for _, p := range w.Peacock.Cells(w.Board) {
			if player.Covers(p) || w.Board.Distance(p, player.Head()) <= 4 {
				t.Fatalf("seed %d: it landed too near:\n%s", seed, draw(w))
			}
		}
	}
}

func TestPowerUpsComeAndGoAndAreOfUse(t *testing.T) {
	for mode, want := range map[Mode]int{Basic: 1, Peacock: 2, Both: 3} {
		// The snake is so slow that it takes none.
		w, seen := start(t, 1, func(r *Rules) { r.PowerUps, r.Mode, r.FairPeacock, r.Pace, r.Wait = true, mode, true, Fixed, maxWait }), map[Power]bool{}
		w.Step(script("U"))
		for range maxWait / 1000 * TicksPerSecond * 8 {
			if happened(w.Step(), PowerUpAppeared) {
				seen[w.PowerUp.Power] = true
			}
			if w.PowerUp != nil && w.Tick-w.PowerUp.Since >= 10*TicksPerSecond {
				t.Fatalf("%s: one has lain since tick %d", mode, w.PowerUp.Since)
			}
		}
		if len(seen) != want {
			t.Errorf("%s: offered %v, want %d kinds", mode, seen, want)
		}
	}
}
