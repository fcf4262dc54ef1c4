// Package terminal shows the game in a text terminal and reads its keyboard and mouse.
// A Skin paints each view on a canvas, and only what changed is sent.
package terminal

import (
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/skin"
	"snakegame/internal/view"
)

// Skin is a way of drawing the game.
type Skin interface {
	// Needs returns the smallest screen on which the view can be shown.
	Needs(*view.View) cells.Size
	// Paint draws a view on a blank canvas of at least that size.
	Paint(*cells.Canvas, *view.View)
}

// frontEnd is a ui.FrontEnd on a tcell screen.
type frontEnd struct {
	screen tcell.Screen
	skin   Skin
	able   cells.Abilities

	keyboard keyboard
	mouse    mouse
	events   chan tcell.Event
	inputs   []input.Input
	job      *job
	away     bool // the shell has the terminal
	closed   bool

	size, needed  cells.Size
	shaped        cells.Size // the size that the screens were last told of
	canvas, shown cells.Canvas
	title         string
}

// Open takes over the terminal until the front end is closed.
func Open(view.Preferences) (ui.FrontEnd, error) {
	return open(func(able cells.Abilities) Skin { return &skin.Standard{Able: able} }, true)
}

// OpenSkin is Open with another way of drawing, and no mouse.
func OpenSkin(other Skin) (ui.FrontEnd, error) {
	return open(func(cells.Abilities) Skin { return other }, false)
}

func open(skinFor func(cells.Abilities) Skin, withMouse bool) (ui.FrontEnd, error) {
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
	if withMouse {
		screen.EnableMouse(tcell.MouseDragEvents)
	}
	return newFrontEnd(screen, able, skinFor(able), job), nil
}

func newFrontEnd(screen tcell.Screen, able cells.Abilities, skin Skin, job *job) *frontEnd {
	const typeAhead = 256
	f := &frontEnd{
		screen: screen, skin: skin, able: able, job: job,
		events: make(chan tcell.Event, typeAhead),
	}
	f.size.Columns, f.size.Rows = screen.Size()
	screen.EnableFocus()
	screen.EnablePaste()
	go screen.ChannelEvents(f.events, nil)
	return f
}

// FramePeriod is one tick: a frame in which nothing moved costs no output.
func (f *frontEnd) FramePeriod() time.Duration { return time.Second / game.TicksPerSecond }

// Draw shows a view, or the size that it needs. Nothing here is animated.
func (f *frontEnd) Draw(v *view.View) (animating bool) {
	if f.away {
		return false
	}
	if v.Clipboard != "" {
		f.screen.SetClipboard([]byte(v.Clipboard))
	}
	f.needed = f.skin.Needs(v)
	f.keyboard.keys, f.keyboard.typing = v.Preferences.Keys, v.Typing()
	f.keyboard.playing = v.Status != nil && (v.Board.Phase == view.Running || v.Board.Phase == view.Paused)
	f.canvas.Reset(f.size)
	if f.size.Holds(f.needed) {
		f.skin.Paint(&f.canvas, v)
	} else {
		paintTooSmall(&f.canvas, f.needed, v)
	}
	f.mouse.Targets = f.canvas.Targets()
	f.showChanges()
	if title := v.Caption; title != f.title {
		f.title = title
		f.screen.SetTitle(f.able.Spell(cells.Printable(title)))
	}
	return false
}

func paintTooSmall(canvas *cells.Canvas, needed cells.Size, v *view.View) {
	size := canvas.Size()
	lines := cells.Wrap(locale.T("Too small: needs {needed}, has {size}.", locale.Text("needed", needed.String()), locale.Text("size", size.String())), size.Columns)
	lines = append(lines, "Ctrl-C "+locale.T("Quit"))
	if v.Status != nil { // it is a game that does not fit, and a menu may
		if home := v.Preferences.Keys.Label(input.Input{Action: input.Home}); home != "" {
			lines = append(lines, home+" "+locale.T("Home"))
		}
		lines = append(lines, cells.Wrap(locale.T("Enlarge the terminal. A plain game can also take a smaller --board."), size.Columns)...)
	}
	top := max(0, (size.Rows-len(lines))/2)
	for i, line := range lines {
		canvas.Text((size.Columns-cells.Width(line))/2, top+i, line, cells.Ink{})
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
