// Package ui says what a front end is, and has the loop for those that may block.
// A FrontEnd only draws views and reports inputs, so they all behave alike.
package ui

import (
	"time"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// With nothing moving, the loop wakes this often to look for a signal.
const idleWait = 500 * time.Millisecond

// FrontEnd is a screen and the devices that go with it.
type FrontEnd interface {
	// Poll waits for at most the given time and returns what the player did.
	// It may return sooner. The slice is valid until the next call.
	Poll(wait time.Duration) []input.Input
	// Draw shows a view, and reports whether it has an animation of its own under way.
	Draw(*view.View) (animating bool)
	// FramePeriod returns the time between frames while things move.
	FramePeriod() time.Duration
	// Close gives the screen back.
	Close()
}

// Finding is one thing that a front end found out about this machine.
type Finding struct {
	Topic, Value string
	Advice       string // empty if nothing is amiss
}

// Screens are what a front end shows. No method blocks.
type Screens interface {
	Update(now time.Time, inputs ...input.Input)
	View() *view.View
	Done() bool
}

// Run shows the screens until the player leaves. Interrupts brings Interrupt or
// SaveAndExit from outside the front end, as from signals.
func Run(front FrontEnd, screens Screens, interrupts <-chan input.Action) {
	run(front, screens, interrupts, time.Now)
}

func run(front FrontEnd, screens Screens, interrupts <-chan input.Action, now func() time.Time) {
	var beat beat
	for screens.Update(now()); !screens.Done(); {
		wait, shown := idleWait, screens.View()
		if animating := front.Draw(shown); animating || shown.Moving {
			wait = beat.untilNext(now(), front.FramePeriod())
		} else if shown.Listening {
			wait = view.ListenPeriod
		}
		inputs := front.Poll(wait)
		select {
		case action := <-interrupts:
			inputs = append(inputs, input.Input{Action: action})
		default:
		}
		screens.Update(now(), inputs...)
	}
}

// beat keeps frames evenly apart, however long each took to draw.
type beat struct{ next time.Time }

func (b *beat) untilNext(now time.Time, period time.Duration) time.Duration {
	if !now.Before(b.next) {
		if b.next = b.next.Add(period); b.next.Before(now) {
			b.next = now
		}
	}
	return b.next.Sub(now)
}
