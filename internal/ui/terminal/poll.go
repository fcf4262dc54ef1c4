package terminal

import (
	"image"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// Poll waits for the first thing to happen, and returns it with all that followed.
func (f *frontEnd) Poll(wait time.Duration) []input.Input {
	f.inputs = f.inputs[:0]
	if f.away && f.job.inForeground() {
		f.comeBack()
		return f.inputs
	}
	if f.shaped != f.size {
		wait = 0
	} else if f.keyboard.waiting {
		wait = min(wait, escapeWait)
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
	f.inputs = append(f.inputs, f.keyboard.escape(time.Now())...)
	if !f.size.Holds(f.needed) {
		f.inputs = slices.DeleteFunc(f.inputs, func(in input.Input) bool { return !leaves(in.Action) })
		f.report(input.AutoPause)
	}
	if f.shaped != f.size {
		f.shaped = f.size
		f.inputs = append(f.inputs, input.Input{Action: input.BoardRoom, Size: image.Pt(f.size.Columns/style.SquareCell, f.size.Rows)})
	}
	return f.inputs
}

func leaves(action input.Action) bool {
	return action == input.Quit || action == input.Home || action == input.Interrupt || action == input.SaveAndExit
}

func (f *frontEnd) report(action input.Action) {
	f.inputs = append(f.inputs, input.Input{Action: action})
}

func (f *frontEnd) take(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		f.takeKey(event)
	case *tcell.EventPaste:
		f.keyboard.pasting = event.Start()
	case *tcell.EventClipboard:
		if f.keyboard.typing {
			f.inputs = append(f.inputs, input.Input{Text: string(event.Data())})
		}
	case *tcell.EventMouse:
		f.inputs = append(f.inputs, f.mouse.input(event))
	case *tcell.EventResize:
		f.measure()
	case *tcell.EventFocus:
		if !event.Focused {
			f.report(input.AutoPause)
		}
	case *tcell.EventError:
		f.report(input.SaveAndExit)
	}
}

func (f *frontEnd) takeKey(key *tcell.EventKey) {
	switch controlKey(key) {
	case tcell.KeyCtrlC:
		f.report(input.Interrupt)
	case tcell.KeyCtrlZ:
		f.suspend(f.job.stopGroup)
	case tcell.KeyCtrlL:
		f.screen.Sync()
	case tcell.KeyCtrlV: // which this terminal has not taken for its own paste
		if f.keyboard.typing {
			f.screen.GetClipboard()
		}
	default:
		f.inputs = append(f.inputs, f.keyboard.inputs(key)...)
	}
}

// measure pauses the game if the screen has changed size. It asks the screen,
// since the events come in any order and the first is no change.
func (f *frontEnd) measure() {
	var size cells.Size
	size.Columns, size.Rows = f.screen.Size()
	if size != f.size {
		f.report(input.AutoPause)
	}
	f.size = size
	f.shown.Reset(cells.Size{})
}

// suspend gives the terminal to the shell and stops. With no shell to bring
// the game back, it only pauses.
func (f *frontEnd) suspend(stop func()) {
	f.report(input.AutoPause)
	if f.job.hasShell() {
		f.leave()
		stop()
	}
}

func (f *frontEnd) leave() {
	f.report(input.AutoPause)
	f.discardInput()
	f.away = f.screen.Suspend() == nil
}

func (f *frontEnd) comeBack() {
	f.away = false
	f.job.forgetSignals()
	if err := f.screen.Resume(); err != nil {
		f.report(input.SaveAndExit)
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
