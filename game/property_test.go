package game

import (
	"flag"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
)

// The same cases on every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }

var seeds = rapid.Uint64()

func TestTheRulesHoldInAnyGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, pilots := randomGame(seeds.Draw(t, "seed"))
		if err := newReferee(w).watch(pilots, 600, func([]Event) {}); err != nil {
			t.Fatal(err)
		}
	})
}

func TestParallelEqualsSerial(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 8} {
		runtime.GOMAXPROCS(cores)
		rapid.Check(t, func(t *rapid.T) {
			seed := seeds.Draw(t, "seed")
			parallel, pilots := randomGame(seed)
			serial, serialPilots := randomGame(seed)
			for i, pilot := range serialPilots {
				serialPilots[i] = recorded{pilot}
				if prompter, ok := pilot.(Prompter); ok {
					serialPilots[i] = recordedPrompter{prompter}
				}
			}
			for range 130 {
				if got, want := parallel.Step(pilots...), serial.Step(serialPilots...); !slices.Equal(got, want) {
					t.Fatalf("%d cores, tick %d: events %v, want %v", cores, serial.Tick, got, want)
				}
			}
			if !reflect.DeepEqual(parallel.Scene, serial.Scene) {
				t.Fatalf("%d cores:\n%s\nwant\n%s", cores, draw(parallel), draw(serial))
			}
		})
	}
}

func TestNothingDeadlyStartsWithinThreeCellsOfAHead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Standard()
		r.Mode, r.Deadly = rapid.SampledFrom(Modes()).Draw(t, "mode"), true
		r.Players, r.Wrap = rapid.IntRange(1, 2).Draw(t, "players"), rapid.Bool().Draw(t, "wrap")
		// From this size up there is room for two players and the walls.
		r.Width, r.Height = rapid.IntRange(16, 40).Draw(t, "width"), rapid.IntRange(12, 30).Draw(t, "height")
		w, err := New(r, seeds.Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		for _, player := range w.Players() {
			for i := range 7 * 7 {
				p := w.Board.Shift(player.Head(), entities.Point{X: i%7 - 3, Y: i/7 - 3})
				if p != player.Head() && (w.Board.Blocked(p) || markAt(w, p) != '.' && markAt(w, p) != '*') {
					t.Fatalf("danger at %v:\n%s", p, draw(w))
				}
			}
		}
	})
}

func TestThePeacockStartsClearOfThePlayersOnAnyLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := seeds.Draw(t, "seed")
		w, _ := randomGame(seed)
		for ; w.Peacock == nil; w, _ = randomGame(seed) {
			seed++
		}
		for i := range w.Board.Cells() {
			for _, player := range w.Players() {
				if p := w.Board.Point(i); w.Peacock.Covers(w.Board, p) && max(w.Board.Gap(p, player.Head())) <= 3 {
					t.Fatalf("the peacock at %v is too near:\n%s", p, draw(w))
				}
			}
		}
	})
}
