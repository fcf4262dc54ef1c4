// Package app is the game's screens, from the home screen to a round's result.
// They take inputs and the time, give a view, and never block.
package app

import (
	"image"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/view"
)

// A gap this long between updates means that the machine slept or the program was stopped.
const sleepGap = 2 * time.Second

// Options is what the screens start from.
type Options struct {
	Store      store.Store
	Scores     *scores.Table // as it stood at the start
	Answers    store.Answers
	Remembered store.Remembered

	Preferences view.Preferences // with all that is remembered
	Configured  view.Preferences // without it
	Touchscreen bool             // the screen is a phone's or a tablet's, so a board may be turned to fill it
	Setup       match.Setup      // what Play offers before any choice
	Windowed    bool             // the front end has sound, a window and a joystick
	// NoConsole is set where nobody will read the Report, so the screens give its warnings themselves.
	NoConsole bool
	Browser   *Browser // nil unless the screens are on a web page

	// Wait, if set, is called by Close for each thing that it must wait for, and may tell the player why.
	Wait func(done <-chan struct{}, soFar Report)
}

// screen is one thing that can fill the display.
type screen interface {
	handle(input.Input)
	// advance lets the time pass up to App.now.
	advance()
	show(*view.View)
}

// leaver is a screen that has something to store if the program ends on it.
type leaver interface{ leave(how input.Action) }

// partyScreen is a screen on which the third and fourth sets of keys may steer.
type partyScreen interface{ usesPartyKeys() bool }

// App is the screens of one sitting. Use it from one goroutine.
type App struct {
	Options
	screens  []screen // the last is on show, and Back leads to the one before
	backdrop *demo

	opened, now time.Time
	stopwatch   func() time.Time // measures work, and is never the game's time
	generation  int              // counts stages and pages, for the front ends' effects

	asked   match.Setup   // the Setup as it was given, with any party
	seating input.Seating // of those who have joined the lobby
	guests  guests

	controller input.Controller // the last gamepad used, or else the first keys
	device     input.Device     // the last one used
	usedAt     time.Time        // and when
	touched    bool
	room       image.Point // the board that would fill the screen
	window     image.Point // the size that the player gave it, if any

	stars    poppingStars
	warning  warning
	requests view.Requests     // go out with the next view
	copiedOn int               // the generation of the page from which something was last copied
	openFile func(path string) // takes the file that the player has been asked for

	jobs    []*job
	waiting []input.Input // held back until a job is done
	report  Report
	ending  input.Action // Close or SaveAndExit, once the player has left
}

// New returns an App with no screen. Give it one with Home, Play, Resume, Watch or Classic.
func New(options Options) *App {
	asked := options.Setup
	options.Setup = asked.WithoutParty()
	return &App{Options: options, asked: asked, stopwatch: time.Now, device: input.Keyboard, room: image.Pt(28, 20)}
}

// Update acts on what the player did, and lets the time pass up to now.
func (a *App) Update(now time.Time, inputs ...input.Input) {
	if a.opened.IsZero() {
		a.opened, a.now, a.usedAt = now, now, now
	}
	// Round(0) compares wall clocks: the steady one stops while a laptop sleeps.
	slept := now.Round(0).Sub(a.now.Round(0)) > sleepGap
	a.now = now
	a.collectJobs()
	if slept {
		a.take(input.Input{Action: input.AutoPause})
	}
	inputs, a.waiting = append(a.waiting, inputs...), nil
	for _, in := range inputs {
		a.take(in)
	}
	if !a.Done() {
		a.top().advance()
	}
}

func (a *App) take(in input.Input) {
	switch {
	case a.Done():
	case in.Action == input.Close || in.Action == input.SaveAndExit:
		a.ending = in.Action
	case in.Action == input.BoardRoom:
		a.reshape(in.Size)
	case in.Action == input.Resize:
		a.window = in.Size
	case a.busy():
		a.waiting = append(a.waiting, in)
	case in.Action == input.FileChosen:
		a.takeFile(in.Text)
	default:
		a.noteDevice(in)
		if top, ok := a.top().(partyScreen); ok && top.usesPartyKeys() {
			in = a.Preferences.Keys.AtParty(in)
		}
		if _, ok := a.top().(menuScreen); ok {
			in = withMenuKeys(in)
		}
		if !a.toggle(in) {
			a.top().handle(in)
		}
	}
}

// View returns what to show now.
func (a *App) View() *view.View {
	v := &view.View{Now: a.now.Sub(a.opened), Preferences: a.Preferences, Requests: a.requests}
	a.requests = view.Requests{}
	a.top().show(v)
	a.orient(v)
	a.stars.show(v)
	a.showWarning(v)
	v.Moving = v.Moving || len(a.jobs) > 0
	if a.busy() && a.now.Sub(a.jobs[0].began) > time.Second {
		v.Hint = &view.Item{Label: "Waiting for your files...", Picture: view.Again}
	}
	return v
}

// Done reports whether the player has left.
func (a *App) Done() bool { return a.ending != input.Nothing }

// Close stores what is left to store, waits for the storage, and says what came of the sitting.
func (a *App) Close() Report {
	a.finishJobs()
	a.leaveScreens(a.ending)
	a.guests.dismiss()
	if size := a.window; size != (image.Point{}) {
		a.remember(func(r *store.Remembered) { r.Window = [2]int{size.X, size.Y} })
	}
	a.finishJobs()
	a.report.Scores = a.Scores
	if news := a.report.daily; news.History != nil {
		a.report.ShareLine = shareLine(news, a.today())
	}
	return a.report
}

// quit ends the program. A web page cannot end, so there it leads home.
func (a *App) quit() {
	if a.Browser == nil {
		a.ending = input.Close
		return
	}
	a.leaveScreens(input.Close)
	a.Home()
}

func (a *App) leaveScreens(how input.Action) {
	for _, s := range a.screens {
		if s, ok := s.(leaver); ok {
			s.leave(how)
		}
	}
}

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

// open shows a screen over the present one.
func (a *App) open(s screen) { a.screens = append(a.screens, s) }

// replace shows a screen in place of the present one.
func (a *App) replace(s screen) { a.screens = append(a.screens[:max(0, len(a.screens)-1)], s) }

// back returns to the screen before, or to the home screen if there was none.
func (a *App) back() {
	if len(a.screens) == 1 {
		a.Home()
		return
	}
	a.screens = a.screens[:len(a.screens)-1]
}

func (a *App) nextGeneration() int {
	a.generation++
	return a.generation
}
