//go:build js

// Package web is the front end on a web page. It shows what the window's painter paints,
// and the browser owns its loop. The page itself is in the folder site.
package web

import (
	"image"
	"syscall/js"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/ui"
	"snakegame/internal/ui/svg"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

const (
	// With nothing moving, the screens are still given the time this often.
	idleWait = 500 * time.Millisecond
	// So much of the wait between frames may go on drawing ahead.
	spareTime = 4 * time.Millisecond
)

var (
	global    = js.Global()
	document  = global.Get("document")
	navigator = global.Get("navigator")
)

func element(id string) js.Value { return document.Call("getElementById", id) }

// frontEnd is the page, and all that it remembers between frames.
type frontEnd struct {
	screens  ui.Screens
	painter  *window.Painter
	display  display
	speaker  speaker
	gamepads gamepads
	field    textField
	reader   reader
	history  history
	wakeLock wakeLock
	layout   input.Layout // as the screens know it

	prefs    view.Preferences // as they have been put into effect
	room     image.Point      // the board that fills the page, as last reported
	caption  string
	language string
	inputs   []input.Input // for the next frame

	onFrame, afterFrame js.Func
	frameDue            bool

	releasedAt float64 // when a pointer last lifted, in the milliseconds of events

	listening, running, inGame, awaitsKey bool // as of the last view
}

var woken = make(chan struct{}, 1)

// Wake has the screens updated soon, because there is news for them. It does not wait.
func Wake() {
	select {
	case woken <- struct{}{}:
	default:
	}
}

// Run shows the screens for as long as the page is open.
// Offer is given each file that the player picks, and returns the path under which the screens can read it.
func Run(screens ui.Screens, offer func(file js.Value) string) {
	f := &frontEnd{screens: screens, painter: window.New(svg.Rasterize), display: newDisplay(element("game")), prefs: view.DefaultPreferences()}
	f.painter.Typeset = typeset
	f.onFrame = script.Func(func(js.Value) {
		f.frameDue = false
		f.frame()
	})
	f.afterFrame = script.Func(func(js.Value) { f.painter.DrawAhead(spareTime) })
	if f.painter.Touchscreen = HasTouchscreen(); f.painter.Touchscreen {
		f.take(input.Input{Device: input.Touch})
	}
	f.listenToKeys()
	f.listenToLayout()
	f.listenToField()
	f.listenToPointers()
	f.listenToReader()
	f.listenToGamepads()
	f.listenToHistory()
	f.listenToPage(offer)
	f.fit()
	f.frame()
	element("loading").Set("hidden", true)
	for idle := time.Tick(idleWait); ; f.keepUp() {
		var listen <-chan time.Time
		if f.listening {
			listen = time.After(view.ListenPeriod)
		}
		select {
		case <-idle:
			followTimeZone()
		case <-listen:
		case <-woken:
		}
	}
}

// keepUp asks for a frame. A hidden page is given none, and must still hold its room while the player sends the link.
// In a round it falls silent instead, so that a bot stands in.
func (f *frontEnd) keepUp() {
	if f.askForFrame(); f.listening && !f.running && document.Get("hidden").Bool() {
		f.frame()
	}
}

// take keeps an input for the next frame.
func (f *frontEnd) take(in input.Input) {
	if in != (input.Input{}) {
		f.inputs = append(f.inputs, in)
		f.speaker.mixer.Stir()
	}
	f.askForFrame()
}

// takeGesture acts on a key or a tap at once. A browser lets a page start its sound, copy, pick a file,
// fill the screen or bring up the keyboard only while it handles one.
func (f *frontEnd) takeGesture(in input.Input) {
	f.speaker.wake()
	if f.take(in); in.Action != input.Steer && in.Action != input.Nothing {
		f.frame()
	}
}

func (f *frontEnd) askForFrame() {
	if !f.frameDue {
		f.frameDue = true
		global.Call("requestAnimationFrame", f.onFrame)
	}
}

// frame may run in a handler, since the screens never wait: their jobs have goroutines of their own.
func (f *frontEnd) frame() {
	f.gamepads.poll(f.take)
	f.screens.Update(time.Now(), f.inputs...)
	f.inputs = f.inputs[:0]

	v := f.screens.View()
	f.listening, f.running, f.inGame, f.awaitsKey = v.Listening, v.Running(), v.Status != nil, v.Page != nil && v.Page.AwaitsKey
	areas, animating := f.painter.Draw(f.display.surface, v)
	f.display.show(areas)
	f.speaker.follow(v)
	f.field.follow(v)
	f.followReader(v)
	f.history.follow(v)
	f.wakeLock.follow(v)
	f.followPage(v)
	if f.painter.Expects() {
		global.Call("setTimeout", f.afterFrame) // by when the frame has been shown
	}
	if animating || v.Moving || f.painter.Expects() || f.gamepads.Present() { // a gamepad must be asked
		f.askForFrame()
	}
}

// fit follows the page's size, which changes as a phone turns.
func (f *frontEnd) fit() {
	if f.display.resize() {
		f.painter.Density = f.display.density
		f.painter.Invalidate()
	}
	if room := f.painter.Room(f.display.surface.Size); room != f.room {
		f.room, f.inputs = room, append(f.inputs, input.Input{Action: input.BoardRoom, Size: room})
	}
}
