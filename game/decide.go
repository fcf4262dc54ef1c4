package game

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"snakegame/entities"
)

// Pilot steers one snake.
type Pilot interface {
	// Steer is asked when scene.Snakes[self] is due to move, and on each tick
	// for which a fatal move is held. None keeps a player's snake going and
	// makes the computer's wait. Pilots are asked side by side, so Steer may
	// read the scene but must change nothing except its own state.
	Steer(scene *Scene, self int) entities.Direction
}

// Prompter is a player's Pilot that can call for a move ahead of the snake's
// pace. Under the pace PerKey, nothing else moves its snake.
type Prompter interface {
	Pilot
	// Prompts is asked at the start of each tick but the first, unless a move is being held.
	Prompts(scene *Scene) bool
}

// Recorded is a Pilot that only reads out turns that were decided earlier. That is less
// work than starting a goroutine, so a tick in which every pilot is Recorded starts none.
type Recorded interface {
	Pilot
	// Recorded marks the pilot as one, and is never called.
	Recorded()
}

// peacockSlot stands beside the snakes' indexes for the peacock's decision.
const peacockSlot = -1

// decide lets everyone who is due choose a move, each in their own goroutine,
// and joins them. Each writes only its own slot, so their order cannot matter.
func (w *World) decide(pilots []Pilot) {
	slots := make([]int, 0, MaxPlayers+2)
	for i := range w.moves {
		if w.moves[i].due {
			slots = append(slots, i)
		}
	}
	if w.peacockDue() {
		slots = append(slots, peacockSlot)
	}
	if len(slots) == 1 || !slices.ContainsFunc(pilots, isLive) {
		for _, slot := range slots {
			w.decideSlot(slot, pilots)
		}
		return
	}

	var joined sync.WaitGroup
	panics := make(chan string, len(slots))
	for _, slot := range slots {
		joined.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
				}
			}()
			w.decideSlot(slot, pilots)
		})
	}
	joined.Wait()
	if len(panics) > 0 {
		// On the caller's goroutine, where deferred calls can restore a terminal.
		panic(<-panics)
	}
}

func isLive(pilot Pilot) bool {
	_, recorded := pilot.(Recorded)
	return !recorded
}

func (w *World) decideSlot(slot int, pilots []Pilot) {
	if slot == peacockSlot {
		w.wishPeacockSteps(w.Peacock.Stepped(w.Board))
		return
	}
	if pilot := pilotOf(slot, pilots); pilot != nil {
		// Anything but the four directions leaves the answer at None.
		if answer := pilot.Steer(&w.Scene, slot); answer <= entities.Left {
			w.moves[slot].answer = answer
		}
	}
}

// pilotOf returns a snake's pilot, or nil if it was given none.
func pilotOf(snake int, pilots []Pilot) Pilot {
	if snake >= len(pilots) {
		return nil
	}
	return pilots[snake]
}

func (w *World) anyoneSteered() bool {
	for i := range w.Players() {
		if w.moves[i].answer != entities.None {
			return true
		}
	}
	return false
}
