package render

import (
	"fmt"
	"image"
	"runtime/debug"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/images"
	"snakegame/internal/play"
	"snakegame/internal/ui/window"
)

const (
	leastWidth, leastHeight = 400, 300
	iconPixels              = 64
	usualRefreshRate        = 60
	// The heap is mostly cached pixels, which cost the collector nothing to scan,
	// so collecting early saves memory almost for free.
	gcPercent = 20
)

// frontEnd is the play.FrontEnd on SDL.
type frontEnd struct {
	sdl      *sdl.Window
	screen   screen
	garden   *window.Garden
	keys     play.Keymap
	speaker  speaker
	gamepads gamepads

	pixels  image.Point // the size last drawn
	period  time.Duration
	caption string
	settled bool // what can wait for the first frame has been done
	touched bool // a finger has been seen
	moving  bool // frames are wanted at the display's rate
	inputs  []play.Input
}

// Open opens the game's window.
func Open(prefs play.Preferences) (play.FrontEnd, error) {
	if err := Check(); err != nil {
		return nil, err
	}
	if _, err := Rasterize(images.Trophy, 1); err != nil {
		return nil, err
	}
	flags := uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	if prefs.Fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	size := startingSize(prefs.Pad)
	handle, err := sdl.CreateWindow("SnakeGame", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, int32(size.X), int32(size.Y), flags)
	if err != nil {
		return nil, fmt.Errorf("opening the window: %w", err)
	}
	handle.SetMinimumSize(leastWidth, leastHeight)
	sdl.StopTextInput() // or an input method would take the steering keys
	screen, err := newScreen(handle)
	if err != nil {
		handle.Destroy()
		return nil, fmt.Errorf("drawing in the window: %w", err)
	}
	w := &frontEnd{sdl: handle, screen: screen, garden: window.New(prefs, Rasterize), keys: prefs.Keys}
	w.garden.Keycap = func(key string, steers bool) string { return keycap(w.keys, key, steers) }
	w.speaker.mixer.Volume = prefs.Volume
	w.readRefreshRate()
	debug.SetGCPercent(gcPercent)
	return w, nil
}

// startingSize is the default size, made smaller to fit a small desktop, or larger
// on a dense one that leaves scaling to the program.
func startingSize(pad bool) image.Point {
	size := window.DefaultSize(pad)
	desktop, err := sdl.GetDisplayUsableBounds(0)
	if err != nil {
		return size
	}
	room := 0.94 * min(float64(desktop.W)/float64(size.X), float64(desktop.H)/float64(size.Y))
	scale := min(room, max(1, float64(int(room*0.8))))
	return image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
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

func (w *frontEnd) Draw(frame *play.Frame) bool {
	animating := w.paint(frame)
	w.moving = animating || frame.Phase == play.Running
	if caption := frame.Caption(); caption != w.caption {
		w.caption = caption
		w.sdl.SetTitle(caption)
	}
	if !w.settled {
		w.settle()
	}
	if !w.garden.Muted && !frame.Slides {
		w.speaker.play(frame.Scene, frame.Events)
	}
	return animating
}

// paint skips a frame that SDL refuses, as it may in the middle of a resize, and paints the next in full.
func (w *frontEnd) paint(frame *play.Frame) (animating bool) {
	surface, intact, err := w.screen.surface()
	if !intact || err != nil {
		w.garden.Invalidate()
	}
	if err != nil {
		return false
	}
	w.pixels = surface.Size
	areas, animating := w.garden.Draw(surface, frame)
	if len(areas) > 0 && w.screen.show(areas) != nil {
		w.garden.Invalidate()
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
	// The game is playable without either, and doctor says why they failed.
	_ = startGamepads()
	_ = w.speaker.open()
}

func (w *frontEnd) toggleFullscreen() {
	flags := ^w.sdl.GetFlags() & sdl.WINDOW_FULLSCREEN_DESKTOP
	_ = w.sdl.SetFullscreen(flags) // if the desktop refuses, the window stays as it is
}

func (w *frontEnd) Close() {
	if w.sdl == nil {
		return
	}
	w.speaker.close()
	w.screen.close()
	w.sdl.Destroy()
	w.sdl = nil
	// The video stays up until the program ends. SDL wakes itself through a second X11
	// connection, and closing that can bring a fatal error about the window just destroyed.
	sdl.QuitSubSystem(sdl.INIT_AUDIO | sdl.INIT_GAMECONTROLLER)
}
