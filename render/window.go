package render

import (
	"fmt"
	"image"
	"os"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/images"
	"snakegame/internal/input"
	"snakegame/internal/ui"
	"snakegame/internal/ui/fonts"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

const (
	iconPixels       = 64
	usualRefreshRate = 60
)

// frontEnd is the ui.FrontEnd on SDL.
type frontEnd struct {
	sdl      *sdl.Window
	screen   screen
	painter  *window.Painter
	prefs    view.Preferences // as they have been put into effect
	speaker  speaker
	gamepads gamepads
	layout   input.Layout // as the screens know it
	sizing   sizing
	typing   textInput

	pixels  image.Point // the size last drawn
	room    image.Point // the board that fills it, as last reported
	period  time.Duration
	caption string
	settled bool // what can wait for the first frame has been done
	running bool // a round is, so the screensaver is held off
	moving  bool // frames are wanted at the display's rate
	inputs  []input.Input
}

// Open opens the game's window.
func Open(prefs view.Preferences) (ui.FrontEnd, error) {
	if err := Check(); err != nil {
		return nil, err
	}
	if _, err := Rasterize(images.Trophy, 1); err != nil {
		return nil, err
	}
	// A renderer may make the window afresh, without its minimum size, so it stays hidden until the first view, which may also size it.
	flags := uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI | sdl.WINDOW_HIDDEN)
	if prefs.Fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	size := startingSize(prefs, desktopSize())
	handle, err := sdl.CreateWindow("SnakeGame", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, int32(size.X), int32(size.Y), flags)
	if err != nil {
		return nil, fmt.Errorf("opening the window: %w", err)
	}
	screen, err := newScreen(handle)
	if err != nil {
		handle.Destroy()
		return nil, fmt.Errorf("drawing in the window: %w; %s", err, rendererAdvice(videoDriver(), os.Getenv))
	}
	handle.SetMinimumSize(leastWidth, leastHeight)
	sdl.StopTextInput() // SDL begins with it on
	w := &frontEnd{sdl: handle, screen: screen, painter: window.New(Rasterize), prefs: prefs, sizing: sizing{asked: size, byPlayer: sizedByPlayer(prefs)}}
	w.painter.Typeset = new(fonts.Typesetter).Set
	w.readRefreshRate()
	return w, nil
}

func (w *frontEnd) readRefreshRate() {
	rate := usualRefreshRate
	if display, err := w.sdl.GetDisplayIndex(); err == nil {
		if mode, err := sdl.GetCurrentDisplayMode(display); err == nil && mode.RefreshRate > 0 {
			rate = int(mode.RefreshRate)
		}
	}
	w.period = time.Second / time.Duration(rate)
}

func (w *frontEnd) FramePeriod() time.Duration { return w.period }

func (w *frontEnd) Draw(v *view.View) bool {
	old := w.prefs
	if w.prefs = v.Preferences; w.prefs.Fullscreen != old.Fullscreen {
		w.setFullscreen(w.prefs.Fullscreen)
	}
	if w.followBoard(v); !w.settled {
		w.sdl.Show()
	}
	w.holdScreensaver(v.Running())
	animating := w.paint(v)
	if v.Caption != w.caption {
		w.caption = v.Caption
		w.sdl.SetTitle(v.Caption)
	}
	if v.Clipboard != "" {
		_ = sdl.SetClipboardText(v.Clipboard) // if it fails, the console still gets the text
	}
	w.typing.follow(v, w.fieldArea())
	if !w.settled {
		w.settle()
	}
	w.speaker.follow(v)
	w.painter.DrawAhead(w.period / 3)
	animating = animating || w.painter.Expects()
	w.moving = animating || v.Moving
	return animating
}

// holdScreensaver is for those who watch or use a gamepad, whom the desktop takes to be away.
func (w *frontEnd) holdScreensaver(running bool) {
	if running == w.running {
		return
	}
	if w.running = running; running {
		sdl.DisableScreenSaver()
	} else {
		sdl.EnableScreenSaver()
	}
}

func (w *frontEnd) setFullscreen(on bool) {
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	_ = w.sdl.SetFullscreen(flags) // if the desktop refuses, the window stays as it is
}

// paint skips a frame that SDL refuses, as it may in the middle of a resize, and paints the next in full.
func (w *frontEnd) paint(v *view.View) (animating bool) {
	surface, intact, err := w.screen.surface()
	if !intact || err != nil {
		w.painter.Invalidate()
	}
	if err != nil {
		return false
	}
	w.pixels = surface.Size
	areas, animating := w.painter.Draw(surface, v)
	if len(areas) > 0 && w.screen.show(areas) != nil {
		w.painter.Invalidate()
	}
	return animating
}

// settle does the slow part of opening, once the player has something to look at.
func (w *frontEnd) settle() {
	w.settled = true
	if icon, err := loadSprite(images.Icon, iconPixels); err == nil {
		w.sdl.SetIcon(icon)
		icon.Free()
	}
	_ = startGamepads() // the game is playable without them, and doctor says why they failed
}

func (w *frontEnd) Close() {
	if w.sdl == nil {
		return
	}
	w.holdScreensaver(false)
	w.speaker.close()
	w.screen.close()
	w.sdl.Destroy()
	w.sdl = nil
	// The video stays up until the program ends. SDL wakes itself through a second X11
	// connection, and closing that can bring a fatal error about the window just destroyed.
	sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
}
