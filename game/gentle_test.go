package game

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
)

// gentle keeps a staged game at about a move a tick, and its seconds at 60 ticks.
func gentle(r *Rules) { r.Gentle, r.Wait = true, 1000/TicksPerSecond+1 }

const recovery = recoverySeconds * TicksPerSecond

func heartsOf(w *World, snake int) int {
	left, _ := w.Hearts(w.Snakes[snake])
	return left
}

// playUntil steps to the next event of a kind, and returns its tick.
func playUntil(t *testing.T, w *World, kind EventKind, pilots ...Pilot) int {
	t.Helper()
	for range 60 * TicksPerSecond {
		if happened(w.Step(pilots...), kind) {
			return w.Tick
		}
	}
	t.Fatalf("no event of kind %d came:\n%s", kind, draw(w))
	return 0
}

func TestTheGentleGameIsSlowerAndNeverSpeedsUp(t *testing.T) {
	for name, c := range map[string]struct {
		rules         func(*Rules)
		player, rival float64
	}{
		"slow":   {func(r *Rules) { r.Speed = Slow }, 3, 2.5},
		"normal": {func(*Rules) {}, 4.8, 4},
		"fixed":  {func(r *Rules) { r.SetWait(200) }, 3, 2.5},
	} {
		w := start(t, 1, func(r *Rules) { r.Gentle, r.Mode = true, Computer; c.rules(r) })
		w.Snakes[0].Eaten = 30
		if w.CellsPerSecond(0) != c.player || w.CellsPerSecond(1) != c.rival {
			t.Errorf("%s: the player makes %v cells a second and the rival %v", name, w.CellsPerSecond(0), w.CellsPerSecond(1))
		}
		if _, of := w.Hearts(w.Rival()); of != 0 {
			t.Errorf("%s: the rival has %d hearts", name, of)
		}
	}
}

func TestEveryCrashCostsOneHeartAndTheThirdEndsTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		picture, keys string
		end           Outcome
	}{
		"a hedge":   {">>A#.. ...... ...... ......", "R", HitWall},
		"an edge":   {">>>A .... .... ....", "R", HitWall},
		"its body":  {"...... >>>>v. ...A<. ...... ......", "U", HitSelf},
		"the rival": {"...v.. >>AC.. ...... ......", "R", HitSnake},
	} {
		t.Run(name, func(t *testing.T) {
			w := stage(t, c.picture, func(r *Rules) { gentle(r); r.Deadly = true })
			head := w.Snakes[0].Head()
			first := playUntil(t, w, LostHeart, script(c.keys))
			if heartsOf(w, 0) != 2 || w.Recovering(w.Snakes[0]) != 1 {
				t.Fatalf("%d hearts after one crash", heartsOf(w, 0))
			}
			second, last := playUntil(t, w, LostHeart), playUntil(t, w, Died)
			if second-first != recovery || last-second != recovery {
				t.Errorf("the hearts went on ticks %d, %d and %d", first, second, last)
			}
			if player := w.Snakes[0]; player.Outcome != c.end || heartsOf(w, 0) != 0 || player.Head() != head {
				t.Errorf("it ended as %q with %d hearts:\n%s", player.Outcome, heartsOf(w, 0), draw(w))
			}
		})
	}
}

func TestASlowTurnSavesTheOtherHearts(t *testing.T) {
	w := stage(t, ">>A#.. ...... ...... ......", gentle)
	playUntil(t, w, LostHeart)
	pilot := script(strings.Repeat(".", recovery-1) + "D")
	for range recovery {
		w.Step(pilot)
	}
	if heartsOf(w, 0) != 2 || w.Snakes[0].Heading() != entities.Down {
		t.Errorf("%d hearts:\n%s", heartsOf(w, 0), draw(w))
	}
}

func TestAShieldGoesBeforeAHeart(t *testing.T) {
	w := stage(t, ">A+#.. ...... ...... ......", func(r *Rules) { gentle(r); withPowerUps(r) })
	if playUntil(t, w, ShieldBroke); heartsOf(w, 0) != 3 {
		t.Errorf("%d hearts", heartsOf(w, 0))
	}
}

func TestAShutInSnakeCurlsUpAndGrowsBack(t *testing.T) {
	w := stage(t, "..####. >>>>>A# ..####. .......", gentle)
	if playUntil(t, w, CurledUp); w.Snakes[0].Len() != 1 {
		t.Fatalf("it is still shut in:\n%s", draw(w))
	}
	for pilot := script("LLLLL"); w.Snakes[0].Moves < 5 && !w.Over(); {
		w.Step(pilot)
	}
	if w.Snakes[0].Len() != 6 || heartsOf(w, 0) != 2 {
		t.Errorf("%d hearts:\n%s", heartsOf(w, 0), draw(w))
	}
}

func TestThePeacockTakesOneHeartAndFliesOffForAWhile(t *testing.T) {
	for name, c := range map[string]struct {
		picture string
		tick    int
	}{
		"run into":       {"........ >>APP... ...PP... ........ ........ ........", 1},
		"on to the body": {".PP..... .PP..... >>>>A... ........ ........ ........", PeacockPeriod - 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := stage(t, c.picture, func(r *Rules) { gentle(r); r.Wrap = true })
			w.Tick, w.Rules.Mode = c.tick, Peacock
			lost := playUntil(t, w, LostHeart)
			if w.Peacock != nil {
				t.Fatalf("it stayed:\n%s", draw(w))
			}
			w.Rules.Wait = maxWait // or the snake could reach any place to land
			if landed := playUntil(t, w, PeacockLanded); landed-lost < recovery || heartsOf(w, 0) != 2 {
				t.Errorf("it landed after %d ticks, with %d hearts left", landed-lost, heartsOf(w, 0))
			}
		})
	}
}

func TestTheGentlePeacockStepsOnThreeBeatsInFive(t *testing.T) {
	w, steps := start(t, 1, func(r *Rules) { r.Gentle, r.Mode, r.Width, r.Height = true, Peacock, 100, 100; r.SetWait(maxWait) }), 0
	for pilot := script("U"); w.Tick < 10*PeacockPeriod; {
		if happened(w.Step(pilot), PeacockStepped) {
			steps++
		}
	}
	if steps != 6 {
		t.Errorf("%d steps in ten beats", steps)
	}
}

func TestHeadOnOnlyTheShorterLosesAHeart(t *testing.T) {
	w := stage(t, "........ >AB<<<.. ........ ........", func(r *Rules) { gentle(r); r.Deadly = true })
	playUntil(t, w, LostHeart)
	for range recovery - 1 {
		w.Step()
	}
	if heartsOf(w, 0) != 2 || heartsOf(w, 1) != 3 {
		t.Errorf("%d and %d hearts:\n%s", heartsOf(w, 0), heartsOf(w, 1), draw(w))
	}
}

func TestHungerCostsAHeartAndStartsAfresh(t *testing.T) {
	for _, battlesnake := range []bool{false, true} {
		w := start(t, 1, func(r *Rules) { r.Gentle, r.Starve, r.NoFood, r.Battlesnake = true, 20, true, battlesnake })
		playUntil(t, w, Died, script("R"))
		if player := w.Snakes[0]; player.Outcome != Starved || player.Moves < 59 || player.Moves > 60 {
			t.Errorf("Battlesnake %t: %q after %d moves", battlesnake, player.Outcome, player.Moves)
		}
	}
}

func TestWhereKeysAreMovesOneKeyCostsOneHeart(t *testing.T) {
	w, keys := stage(t, ">>A#.. ...... ...... ......", func(r *Rules) { r.Gentle, r.Pace = true, PerKey }), &keyboard{entities.Right}
	for range 3 * recovery {
		w.Step(keys)
	}
	if heartsOf(w, 0) != 2 {
		t.Errorf("%d hearts", heartsOf(w, 0))
	}
}

func TestNoGentleGameTakesTwoHeartsInAMoment(t *testing.T) {
	losses := 0
	rapid.Check(t, func(t *rapid.T) {
		seed := seeds.Draw(t, "seed")
		w, pilots := randomGame(seed)
		w.Rules.Gentle = true
		lostAt := make([][]int, w.Rules.Players)
		err := newReferee(w).watch(pilots, 900, func(events []Event) {
			for _, event := range events {
				if event.Kind == LostHeart || event.Kind == Died {
					lostAt[event.Snake] = append(lostAt[event.Snake], w.Tick)
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		for i, ticks := range lostAt {
			losses += len(ticks)
			tooSoon := func(tick int) bool {
				next := slices.Index(ticks, tick) + 1
				return next < len(ticks) && ticks[next]-tick < w.recoveryTicks()
			}
			if heartsOf(w, i) != gentleHearts-len(ticks) || slices.ContainsFunc(ticks, tooSoon) {
				t.Fatalf("snake %d has %d hearts after blows on the ticks %v\n%+v", i, heartsOf(w, i), ticks, w.Rules)
			}
		}
	})
	if losses == 0 {
		t.Error("the games were too tame")
	}
}
