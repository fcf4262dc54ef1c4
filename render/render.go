// Package render is SnakeGame's window, and all of its use of SDL2: showing
// pixels, turning SVG into sprites, reading input devices and playing samples.
// What the window shows is decided in plain Go elsewhere.
//
// Check, Open, Describe and the opened window must be used from the main goroutine,
// which package sdl locks to the program's first thread.
// Open and Describe are for cmd/SnakeGame: their types are internal to the game.
package render

import (
	"fmt"
	"os"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// hints are how the game differs from what SDL assumes. The player's own variables override them.
var hints = map[string]string{
	"SDL_NO_SIGNAL_HANDLERS":      "1",
	"SDL_TOUCH_MOUSE_EVENTS":      "0",
	"SDL_VIDEO_ALLOW_SCREENSAVER": "1", // until a round runs
	// A Wayland desktop finds the window's icon and launcher by the name of the desktop entry.
	"SDL_VIDEO_WAYLAND_WMCLASS": "snakegame",
	// Before 2.0.14, a full screen would vanish at a click on another display.
	"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
	// KDE would turn off its effects for the whole desktop.
	"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
	// sdl2-compat would measure the window in pixels, and so halve it on a dense display.
	"SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY": "0",
	// Windows would hide an input method's candidates.
	"SDL_IME_SHOW_UI": "1",
	// SDL would wait for an event by asking any joystick a thousand times a second. Poll asks instead.
	"SDL_AUTO_UPDATE_JOYSTICKS": "0",
}

// setHints goes through the environment. SDL2 reads the window's name from nowhere
// else, and sdl2-compat, as it starts, overwrites a scale that was given as a hint.
func setHints() {
	for name, value := range hints {
		if os.Getenv(name) == "" {
			os.Setenv(name, value)
		}
	}
}

// Check returns nil if a window can be opened where somebody can see it, and otherwise why not.
func Check() error {
	if sdl.WasInit(sdl.INIT_VIDEO) != 0 {
		return nil
	}
	wanted, err := wantedDisplay(runtime.GOOS, os.Getenv)
	if err != nil {
		return err
	}
	setHints()
	if len(wanted.drivers) == 1 {
		sdl.SetHint("SDL_VIDEODRIVER", wanted.drivers[0])
	}
	if err := quietly(func() error { return sdl.InitSubSystem(sdl.INIT_VIDEO) }); err != nil {
		return fmt.Errorf("no display answers (%s): %w", wanted.source, err)
	}
	if err := wanted.accept(videoDriver()); err != nil {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return err
	}
	return nil
}

func videoDriver() string {
	driver, _ := sdl.GetCurrentVideoDriver() // "" before the video has started
	return driver
}
