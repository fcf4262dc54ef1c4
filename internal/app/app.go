// Package app is the game's screens, from the home screen to a round's result.
// They take inputs and the time, give a view, and never block.
package app

import (
	"image"
	"time"

	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/look"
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
	Setup       match.Setup      // what is offered before any choice

	// What the screens run in, as screen.Host and stage.Display explain.
	Windowed, Touchscreen bool
	Browser               *screen.Browser
	Languages             locale.Library // of which the host has begun to use the preferred one

	Online Online

	// Wait, if set, is called by Close for each thing that it must wait for, and may tell the player why.
	Wait func(done <-chan struct{}, soFar play.Report)
}

// App is the screens of one sitting. It hands each the few things that it needs, and passes the inputs on. Use it from one goroutine.
type App struct {
	stack   *screen.Stack
	host    *screen.Host
	devices *menu.Devices
	display *stage.Display
	profile *profile.Profile
	keeper  *play.Keeper
	jobs    *jobs.Queue
	store   store.Store
	online  Online

	asked  match.Setup  // the Setup as it was given, with any party
	joined match.Roster // the people who were last in the lobby
	wait   func(done <-chan struct{}, soFar play.Report)

	opened, freeAt time.Time     // the latter is when no job last held the inputs back
	clicked        screen.Screen // that took the last click
	clickedAt      time.Time
	window         image.Point   // the size that the player gave it, if any
	waiting        []input.Input // held back until a job is done
	ending         input.Action  // Interrupt or SaveAndExit, once the player has left
}

// New returns an App with no screen. Give it one with Home, Play, OpenLink, Resume, Watch or Classic.
func New(o Options) *App {
	a := &App{host: &screen.Host{Windowed: o.Windowed, Browser: o.Browser}, jobs: &jobs.Queue{}, store: o.Store, online: o.Online, asked: o.Setup, wait: o.Wait}
	a.profile = &profile.Profile{
		Preferences: o.Preferences, Configured: o.Configured, Remembered: o.Remembered, Answers: o.Answers, Setup: o.Setup.WithoutParty(),
		Store: o.Store, Jobs: a.jobs, Warn: a.host.Warn, Languages: o.Languages,
	}
	a.devices = &menu.Devices{Last: input.Keyboard, Keys: &a.profile.Preferences.Keys}
	a.display = &stage.Display{Stopwatch: time.Now, Room: image.Pt(28, 20), Touchscreen: o.Touchscreen, Preferences: &a.profile.Preferences}
	a.keeper = &play.Keeper{Store: o.Store, Jobs: a.jobs, Host: a.host, Now: func() time.Time { return a.display.Now }, Report: play.Report{Scores: o.Scores}}
	backdrop := &stage.Backdrop{Display: a.display, Seed: &a.profile.Setup.Seed, Look: func() look.Look { return a.profile.Look(0) }}
	a.stack = &screen.Stack{Home: a.Home, Backdrop: backdrop, Devices: a.devices, Host: a.host}
	return a
}

// Preferences returns the player's, as they stand.
func (a *App) Preferences() view.Preferences { return a.profile.Preferences }

// KeepAnswers makes these the defaults of the console menu and of the next sitting.
func (a *App) KeepAnswers(answers store.Answers) { a.profile.KeepAnswers(answers) }

// Warn shows something that went wrong before the screens opened.
func (a *App) Warn(warning string) { a.host.Tell(warning) }

// Update acts on what the player did, and lets the time pass up to now.
func (a *App) Update(now time.Time, inputs ...input.Input) {
	if a.opened.IsZero() {
		a.opened, a.freeAt, a.display.Now, a.display.UsedAt = now, now, now, now
	}
	// Round(0) compares wall clocks: the steady one stops while a laptop sleeps.
	slept := now.Round(0).Sub(a.display.Now.Round(0)) > sleepGap
	a.display.Now = now
	if a.jobs.Collect(); !a.jobs.Busy() {
		a.freeAt = now
	}
	if slept {
		a.take(input.Input{Action: input.AutoPause})
	}
	a.stack.Listen()
	inputs, a.waiting = append(a.waiting, inputs...), nil
	for _, in := range inputs {
		a.take(in)
	}
	if !a.Done() {
		a.stack.Top().Advance()
	}
}

// View returns what to show now.
func (a *App) View() *view.View {
	v := &view.View{Now: a.display.Now.Sub(a.opened), Preferences: a.profile.Preferences}
	a.stack.Show(v)
	v.Moving = v.Moving || a.jobs.Len() > 0
	if a.jobs.Busy() && a.display.Now.Sub(a.freeAt) > time.Second {
		v.Hint = &view.Item{Label: locale.T("Waiting for your files..."), Picture: view.Again}
	}
	return v
}

// Done reports whether the player has left.
func (a *App) Done() bool { return a.ending != input.Nothing }

// Close stores what is left to store, waits for the storage, and says what came of the sitting.
func (a *App) Close() play.Report {
	waiting := func(done <-chan struct{}) {
		if a.wait != nil {
			a.wait(done, a.keeper.Report)
		}
	}
	a.jobs.Finish(waiting)
	a.stack.Leave(a.ending)
	a.stack.Close()
	if size := a.window; size != (image.Point{}) {
		a.profile.Remember(func(r *store.Remembered) { r.Window = [2]int{size.X, size.Y} })
	}
	a.jobs.Finish(waiting)
	a.keeper.Report.Warnings = a.host.Warnings
	return a.keeper.Report
}

// quit ends the program. A web page cannot end, so there it leads home.
func (a *App) quit() {
	if a.host.Browser == nil {
		a.ending = input.Interrupt
		return
	}
	a.stack.Leave(input.Interrupt)
	a.Home()
}
