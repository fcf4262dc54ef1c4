//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"

	"snakegame/internal/cli"
	"snakegame/internal/ui"
	"snakegame/internal/ui/terminal"
	"snakegame/internal/view"
)

const faultyVariable = "SNAKEGAME_TEST_FAULTY"

// With faultyVariable set, the test binary is the game itself. The terminal,
// with a fault put in, takes the place that main gives to the window.
func init() {
	if os.Getenv(faultyVariable) != "" {
		os.Exit(cli.Main(cli.Screen{Check: terminal.Check, Open: openFaulty}))
	}
}

func openFaulty(prefs view.Preferences) (ui.FrontEnd, error) {
	front, err := terminal.Open(prefs)
	return faultyFrontEnd{front}, err
}

// faultyFrontEnd panics once the snake is moving.
type faultyFrontEnd struct{ ui.FrontEnd }

func (f faultyFrontEnd) Draw(frame *view.View) bool {
	if frame.Board.Phase == view.Running {
		panic("a planted fault")
	}
	return f.FrontEnd.Draw(frame)
}

func TestTerminalIsRestoredAfterAPanic(t *testing.T) {
	p := newPane(t, 200, 24)
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	p.startProgram(faultyVariable+"=1", self, "--name Ann --speed 2 --mode 4")
	p.await("Press a direction")
	if p.modes() == p.before {
		t.Fatal("the game did not take the terminal over")
	}
	p.press("Right")
	if screen := p.await("a planted fault", "status 1"); strings.Contains(screen, "goroutine") {
		t.Error("the player is shown a stack trace")
	}
	p.mustBeRestored()
}
