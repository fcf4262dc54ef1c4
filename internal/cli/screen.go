package cli

import (
	"errors"
	"fmt"

	"snakegame/internal/play"
)

// Screen is a kind of front end.
type Screen struct {
	Check    func() error // why it cannot be used, if so
	Open     func(play.Preferences) (play.FrontEnd, error)
	Describe func() []play.Finding
}

var errNoWindow = errors.New("this build has no window; build it with cgo and SDL2, as \"make build\" does")

// NoWindow stands in for the window in a build without cgo.
func NoWindow() Screen {
	return Screen{
		Check: func() error { return errNoWindow },
		Open:  func(play.Preferences) (play.FrontEnd, error) { return nil, errNoWindow },
		Describe: func() []play.Finding {
			return []play.Finding{{Topic: "Display", Value: "not used", Advice: errNoWindow.Error()}}
		},
	}
}

// chooseScreen returns the screen that --ui asks for, if it can be used.
func (a *app) chooseScreen(ui string) (Screen, error) {
	switch ui {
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
	noWindow := a.window.Check()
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

// readyScreen is for a command with no menu: it chooses the screen and gives any warning.
func (a *app) readyScreen(r *request) (Screen, error) {
	screen, err := a.chooseScreen(r.ui)
	if err != nil {
		return Screen{}, err
	}
	return screen, a.warnOfFlashing(r)
}

// show plays rounds until the player leaves, and gives the screen back whatever happens.
func (s Screen) show(host play.Host, first *play.Round, prefs play.Preferences) error {
	interrupts, stop := catchSignals()
	defer stop()
	front, err := s.Open(prefs)
	if err != nil {
		return err
	}
	defer front.Close()
	play.Run(front, host, first, prefs, interrupts)
	return nil
}
