package cli

import (
	"errors"
	"fmt"
	"strings"

	"snakegame/internal/app"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui"
	"snakegame/internal/view"
)

// Screen is a kind of front end.
type Screen struct {
	Check    func() error // why it cannot be used, if so
	Open     func(view.Preferences) (ui.FrontEnd, error)
	Describe func() []ui.Finding
	Windowed bool
	// CheckLanguage says why it cannot show a language, if so.
	CheckLanguage func(locale.Language) error
}

var (
	errNoWindow  = errors.New("this build has no window; build it with cgo and SDL2, as \"make build\" does")
	errFarWindow = errors.New("over SSH it would open on the machine's own screen; --ui window opens it there")
)

// NoWindow stands in for the window in a build without cgo.
func NoWindow() Screen {
	return Screen{
		Check: func() error { return errNoWindow },
		Open:  func(view.Preferences) (ui.FrontEnd, error) { return nil, errNoWindow },
		Describe: func() []ui.Finding {
			return []ui.Finding{{Topic: "Display", Value: "not used", Advice: errNoWindow.Error()}}
		},
	}
}

// chooseScreen returns the screen that --ui asks for, if it can be used.
func (a *cli) chooseScreen(choice string) (Screen, error) {
	if a.noConsole {
		return a.window, nil // opening it says what is wrong, with no advice to use a terminal
	}
	switch choice {
	case "window":
		if err := a.window.Check(); err != nil {
			return Screen{}, fmt.Errorf("cannot open a window: %w\nTo play in the terminal instead, give --ui terminal", err)
		}
		return a.window, nil
	case "terminal":
		if err := a.terminal.Check(); err != nil {
			return Screen{}, fmt.Errorf("cannot play in the terminal: %w", err)
		}
		return a.terminal, nil
	}
	noWindow := a.checkNearWindow()
	if noWindow == nil {
		return a.window, nil
	}
	noTerminal := a.terminal.Check()
	if noTerminal == nil {
		return a.terminal, nil
	}
	return Screen{}, fmt.Errorf("there is no display and no terminal to play in\n  window: %w\n  terminal: %w\n"+
		"Start it on a desktop or in a terminal; \"%s sim\" needs neither", noWindow, noTerminal, program)
}

// checkNearWindow returns nil if a window would open in front of the player.
func (a *cli) checkNearWindow() error {
	if a.windowIsFar && a.window.Windowed {
		return errFarWindow
	}
	return a.window.Check()
}

// windowIsFar reports whether the player has come by SSH, and a window would be on the machine's own screen.
func windowIsFar(goos string, getenv func(string) string) bool {
	if getenv("SSH_CONNECTION")+getenv("SSH_TTY") == "" {
		return false
	}
	if goos == "darwin" || goos == "windows" {
		return true
	}
	// With no driver named, the window keeps to DISPLAY and WAYLAND_DISPLAY by itself.
	for driver := range strings.SplitSeq(strings.ToLower(getenv("SDL_VIDEODRIVER")), ",") {
		if driver != "" && driver != "x11" && (driver != "wayland" || getenv("WAYLAND_DISPLAY") == "") {
			return true
		}
	}
	return false
}

// show runs the screens until the player leaves, and gives the display back whatever happens.
func (s Screen) show(screens *app.App, interrupts <-chan input.Action) error {
	front, err := s.Open(screens.Preferences())
	if err != nil {
		return err
	}
	defer front.Close()
	ui.Run(front, screens, interrupts)
	return nil
}
