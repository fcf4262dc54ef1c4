// Package render is SnakeGame's window, and all of its use of SDL2: showing
// pixels, turning SVG into sprites, reading input devices and playing samples.
// What the window shows is decided in plain Go elsewhere.
//
// Check, Open, Describe and the opened window must be used from the main goroutine,
// which package sdl locks to the program's first thread.
// Open and Describe are for cmd/SnakeGame: their types are internal to the game.
package render

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/veandco/go-sdl2/sdl"
)

// Check returns nil if a window can be opened where somebody can see it, and otherwise why not.
func Check() error {
	if sdl.WasInit(sdl.INIT_VIDEO) != 0 {
		return nil
	}
	// Without this SDL might take over the machine's own monitor for a player who is on SSH.
	desktop := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	if !desktop && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("SDL_VIDEODRIVER") == "" {
		return errors.New("neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")
	sdl.SetHint("SDL_TOUCH_MOUSE_EVENTS", "0")
	sdl.SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
	if err := quietly(func() error { return sdl.InitSubSystem(sdl.INIT_VIDEO) }); err != nil {
		return fmt.Errorf("SDL cannot start its video: %w", err)
	}
	// With no display to reach, SDL settles for a driver that shows nothing.
	if driver := videoDriver(); slices.Contains([]string{"offscreen", "dummy", "evdev"}, driver) {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return fmt.Errorf("no display answers (DISPLAY is %q), and SDL's %s driver shows nothing", os.Getenv("DISPLAY"), driver)
	}
	return nil
}

func videoDriver() string {
	driver, _ := sdl.GetCurrentVideoDriver() // "" before the video has started
	return driver
}
