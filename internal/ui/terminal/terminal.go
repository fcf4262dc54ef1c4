// Package terminal shows the game in a text terminal and reads its keyboard.
// A Skin paints each frame on a Canvas, and only what changed is sent.
package terminal

import (
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/play"
)

// Skin is a way of drawing the game.
type Skin interface {
	// Needs returns the smallest screen on which the scene can be played.
	Needs(scene *game.Scene) Size
	// Paint draws a frame on a blank canvas of at least that size.
	Paint(canvas *Canvas, frame *play.Frame)
}

// Size is an extent in characters.
type Size struct{ Columns, Rows int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Columns, s.Rows) }

func (s Size) holds(other Size) bool { return s.Columns >= other.Columns && s.Rows >= other.Rows }

// frontEnd is a play.FrontEnd on a tcell screen.
type frontEnd struct {
	screen tcell.Screen
	skin   Skin
	able   abilities

	keyboard keyboard
	events   chan tcell.Event
	inputs   []play.Input
	job      *job
	away     bool // the shell has the terminal
	closed   bool

	size, needed  Size
	canvas, shown Canvas
	title         string
}

// Open takes over the terminal until the front end is closed.
func Open(prefs play.Preferences) (play.FrontEnd, error) {
	return open(prefs.Keys, func(able abilities) Skin { return newStandardSkin(prefs, able) })
}

// OpenSkin is Open with another way of drawing.
func OpenSkin(prefs play.Preferences, skin Skin) (play.FrontEnd, error) {
	return open(prefs.Keys, func(abilities) Skin { return skin })
}

func open(keys play.Keymap, skinFor func(abilities) Skin) (play.FrontEnd, error) {
	if err := Check(); err != nil {
		return nil, err
	}
	screen, err := newScreen(spareDevice())
	if err != nil {
		return nil, err
	}
	able := abilitiesOf(screen)
	job := watchJob()
	if err := screen.Init(); err != nil {
		job.release()
		return nil, fmt.Errorf("cannot take over the terminal (%w): start the game from an interactive shell, or with ssh -t", err)
	}
	return newFrontEnd(screen, able, skinFor(able), keys, job), nil
}

func newFrontEnd(screen tcell.Screen, able abilities, skin Skin, keys play.Keymap, job *job) *frontEnd {
	const typeAhead = 256
	f := &frontEnd{
		screen: screen, skin: skin, able: able, job: job,
		keyboard: keyboard{keys: keys}, events: make(chan tcell.Event, typeAhead),
	}
	f.size.Columns, f.size.Rows = screen.Size()
	screen.EnableFocus()
	go screen.ChannelEvents(f.events, nil)
	return f
}

// FramePeriod is one tick: a frame in which nothing moved costs no output.
func (f *frontEnd) FramePeriod() time.Duration { return time.Second / game.TicksPerSecond }

// Draw shows a frame, or the size that it needs. Nothing here is animated.
func (f *frontEnd) Draw(frame *play.Frame) (animating bool) {
	if f.away {
		return false
	}
	f.needed = f.skin.Needs(frame.Scene)
	f.canvas.reset(f.size)
	if f.size.holds(f.needed) {
		f.skin.Paint(&f.canvas, frame)
	} else {
		paintTooSmall(&f.canvas, f.needed)
	}
	f.showChanges()
	if title := frame.Caption(); title != f.title {
		f.title = title
		f.screen.SetTitle(f.able.spell(printable(title)))
	}
	return false
}

func (f *frontEnd) showChanges() {
	afresh, changed := f.shown.size != f.canvas.size, false
	for i, c := range f.canvas.cells {
		if afresh || c != f.shown.cells[i] {
			f.screen.Put(i%f.size.Columns, i/f.size.Columns, c.text, c.ink.style(f.able.colors))
			changed = true
		}
	}
	if changed {
		f.screen.Show()
	}
	f.canvas, f.shown = f.shown, f.canvas
}

func paintTooSmall(canvas *Canvas, needed Size) {
	lines := wrap(fmt.Sprintf("Too small: needs %v, has %v.", needed, canvas.size), canvas.size.Columns)
	lines = append(lines, wrap("Enlarge the terminal, or quit with Ctrl-C and choose a smaller --board.", canvas.size.Columns)...)
	top := max(0, (canvas.size.Rows-len(lines))/2)
	for i, line := range lines {
		canvas.Text((canvas.size.Columns-textWidth(line))/2, top+i, line, Ink{})
	}
}

// Close restores the terminal. It may be called more than once.
func (f *frontEnd) Close() {
	if f.closed {
		return
	}
	f.closed = true
	f.discardInput()
	f.screen.Fini()
	f.job.release()
}
