package terminal

import (
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/play"
)

// Poll waits for the first thing to happen, and returns it with all that followed.
func (f *frontEnd) Poll(wait time.Duration) []play.Input {
	f.inputs = f.inputs[:0]
	if f.away && f.job.inForeground() {
		f.comeBack()
		return f.inputs
	}
	select {
	case event := <-f.events:
		f.take(event)
	case <-f.job.stops:
		f.suspend(f.job.stopProcess)
	case <-f.job.continues:
		f.leave() // stopped unawares: the shell has used the terminal since
	case <-time.After(wait):
	}
	for range len(f.events) {
		if f.away {
			break
		}
		f.take(<-f.events)
	}
	if !f.size.holds(f.needed) {
		f.inputs = slices.DeleteFunc(f.inputs, func(input play.Input) bool { return !leaves(input.Action) })
		f.report(play.Hold)
	}
	return f.inputs
}

func leaves(action play.Action) bool {
	return action == play.Quit || action == play.Close || action == play.Shelve
}

func (f *frontEnd) report(action play.Action) {
	f.inputs = append(f.inputs, play.Input{Action: action})
}

func (f *frontEnd) take(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		f.takeKey(event)
	case *tcell.EventResize:
		f.measure()
	case *tcell.EventFocus:
		if !event.Focused {
			f.report(play.Hold)
		}
	case *tcell.EventError:
		f.report(play.Shelve)
	}
}

func (f *frontEnd) takeKey(key *tcell.EventKey) {
	switch key.Key() {
	case tcell.KeyCtrlC:
		f.report(play.Close)
	case tcell.KeyCtrlZ:
		f.suspend(f.job.stopGroup)
	case tcell.KeyCtrlL:
		f.screen.Sync()
	default:
		f.inputs = append(f.inputs, f.keyboard.input(key))
	}
}

// measure pauses the game if the screen has changed size. It asks the screen,
// since the events come in any order and the first is no change.
func (f *frontEnd) measure() {
	var size Size
	size.Columns, size.Rows = f.screen.Size()
	if size != f.size {
		f.report(play.Hold)
	}
	f.size, f.shown.size = size, Size{}
}

// suspend gives the terminal to the shell and stops. With no shell to bring
// the game back, it only pauses.
func (f *frontEnd) suspend(stop func()) {
	f.report(play.Hold)
	if f.job.hasShell() {
		f.leave()
		stop()
	}
}

func (f *frontEnd) leave() {
	f.report(play.Hold)
	f.discardInput()
	f.away = f.screen.Suspend() == nil
}

func (f *frontEnd) comeBack() {
	f.away = false
	f.job.forgetSignals()
	if err := f.screen.Resume(); err != nil {
		f.report(play.Shelve)
		return
	}
	f.screen.Sync()
	f.measure()
}

// discardInput waits for a lull in the keys, so that they do not reach the
// shell, and because tcell cannot let go of a terminal while its queue is full.
func (f *frontEnd) discardInput() {
	const lull, patience = 20 * time.Millisecond, 2 * time.Second
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		select {
		case <-f.events:
		case <-time.After(lull):
			return
		}
	}
}
