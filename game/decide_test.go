package game

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/entities"
)

const threeSnakes = "C... A... B... ...."

// recorded passes a pilot off as Recorded.
type recorded struct{ Pilot }

func (recorded) Recorded() {}

// recordedPrompter does the same for a Prompter.
type recordedPrompter struct{ Prompter }

func (recordedPrompter) Recorded() {}

// Each pilot answers only once all have been asked, which one goroutine could never bring about.
// One live pilot is enough to call for that.
func TestPilotsDecideAtTheSameTime(t *testing.T) {
	w := stage(t, threeSnakes, nil)
	var asked sync.WaitGroup
	asked.Add(len(w.Snakes))
	together := make(chan struct{})
	go func() { asked.Wait(); close(together) }()
	pilot := pilotFunc(func(_ *Scene, self int) entities.Direction {
		asked.Done()
		select {
		case <-together:
		case <-time.After(time.Minute):
			t.Errorf("pilot %d was left to decide alone", self)
		}
		return entities.Right
	})
	w.Step(recorded{pilot}, pilot, recorded{pilot})
	for i, snake := range w.Snakes {
		if snake.Head().X != 1 {
			t.Errorf("the tick did not wait for pilot %d", i)
		}
	}
}

func TestRecordedPilotsAreAskedOnTheCallersGoroutine(t *testing.T) {
	w := stage(t, threeSnakes, nil)
	var asked []int
	pilot := recorded{pilotFunc(func(_ *Scene, self int) entities.Direction {
		if strings.Contains(string(debug.Stack()), "(*World).Step") {
			asked = append(asked, self)
		}
		return entities.Right
	})}
	if w.Step(pilot, pilot, pilot); !slices.Equal(asked, []int{0, 1, 2}) {
		t.Errorf("Step itself asked pilots %v, want all three", asked)
	}
}

func TestAPilotsPanicSurfacesOnTheCallersGoroutine(t *testing.T) {
	w := stage(t, threeSnakes, nil)
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "lost my way") || !strings.Contains(cause, "decide_test.go") {
			t.Errorf("recovered %q, want the pilot's panic and its stack", cause)
		}
	}()
	w.Step(script("R"), script("R"), pilotFunc(func(*Scene, int) entities.Direction { panic("lost my way") }))
}

// BenchmarkTick times a tick in which both snakes move. The pilots do no work,
// so the difference between the two ways is the cost of the fork and join.
func BenchmarkTick(b *testing.B) {
	right := pilotFunc(func(*Scene, int) entities.Direction { return entities.Right })
	for way, pilot := range map[string]Pilot{"serial": recorded{right}, "parallel": right} {
		b.Run(way, func(b *testing.B) {
			w := start(b, 1, func(r *Rules) { r.Mode, r.Pace, r.Grow, r.Grace = Both, Fixed, 0, 0 })
			pilots := []Pilot{pilot, pilot}
			b.ReportAllocs()
			for b.Loop() {
				w.Snakes[0].Outcome = Playing // the peacock must not end the run
				w.Step(pilots...)
			}
		})
	}
}

func TestASnakeWithNoUsablePilotIsNotSteered(t *testing.T) {
	lost := pilotFunc(func(*Scene, int) entities.Direction { return entities.Left + 1 })
	for name, rival := range map[string][]Pilot{"missing": {}, "nil": {nil}, "giving no known direction": {lost}} {
		w := start(t, 1, func(r *Rules) { r.Mode = Computer })
		if w.Step(rival...); w.Tick != 0 {
			t.Errorf("a pilot that is %s started the game", name)
		}
		pilots := append([]Pilot{script("R")}, rival...)
		for range TicksPerSecond {
			w.Step(pilots...)
		}
		if player, rival := w.Snakes[0].Moves, w.Rival().Moves; player == 0 || rival != 0 {
			t.Errorf("with a rival's pilot that is %s, the player made %d moves and the rival %d", name, player, rival)
		}
	}
}
