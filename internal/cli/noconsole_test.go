package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"snakegame/internal/input"
	"snakegame/internal/store/folders"
	"snakegame/internal/view"
)

// click runs the program that has no console, and returns its alerts from before the window opened, and from after.
func (m *machine) click(status int, args string) (before, after string) {
	m.Helper()
	m.window.opened = false
	a := &cli{window: m.window.screen(), terminal: m.terminal.screen(), places: folders.Find()}
	got := a.runWithoutConsole(strings.Fields(args), func(message string) {
		shown := &before
		if m.window.opened {
			shown = &after
		}
		if *shown != "" {
			m.Errorf("%q is followed by a second alert, %q", *shown, message)
		}
		*shown = message
	})
	if got != status {
		m.Fatalf("%s: status %d, want %d\n%s\n%s", args, got, status, before, after)
	}
	return before, after
}

// playsFromHome takes the first choice on each screen until a round is ready.
func playsFromHome(frame *view.View) input.Action {
	if frame.Status == nil {
		return input.Confirm
	}
	return goesUpUntilDead(frame)
}

func TestAClickOpensTheHomeScreenInAWindowWithNoAlert(t *testing.T) {
	m := newMachine(t)
	m.configure(`ui = "terminal"`)
	var caption string
	m.window.player = func(frame *view.View) input.Action {
		caption = frame.Caption
		return input.Interrupt
	}
	if before, after := m.click(0, ""); before+after != "" || !strings.HasSuffix(caption, "Home") {
		t.Errorf("the window shows %q, with the alerts %q and %q", caption, before, after)
	}
}

func TestWithoutAConsoleAWarningIsReadBeforeTheWindowOpens(t *testing.T) {
	m := newMachine(t)
	before, _ := m.click(0, "--allow-flashing")
	m.expect(before, "epilepsy")
}

func TestWithoutAConsoleBrokenSettingsAreAlerted(t *testing.T) {
	m := newMachine(t)
	m.configure(`walls = "sold"`)
	if before, _ := m.click(2, ""); !strings.Contains(before, "config.toml") || !strings.HasSuffix(before, "solid?") {
		t.Errorf("the alert is %q", before)
	}
}

func TestWithoutAConsoleWhatPrintsPointsToTheConsoleProgram(t *testing.T) {
	for args, status := range map[string]int{"--help": 0, "daily --json": 0, "sim": 2, "--version": 2} {
		before, _ := newMachine(t).click(status, args)
		if !strings.Contains(before, consoleProgram) {
			t.Errorf("%s alerts %q", args, before)
		}
	}
}

func TestADroppedReplayIsWatched(t *testing.T) {
	for args, want := range map[string]string{
		`C:\Best.REPLAY`:    `replay C:\Best.REPLAY`,
		"--record=a.replay": "home --record=a.replay",
		"Resume":            "Resume",
	} {
		if got := clickedCommand(strings.Fields(args)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s runs %q", args, got)
		}
	}
}

func TestWithoutAConsoleALockedScoreIsSoonGivenUpAndShown(t *testing.T) {
	m := newMachine(t)
	m.window.player = playsFromHome
	if err := os.MkdirAll("data/snakegame", 0o777); err != nil {
		t.Fatal(err)
	}
	lock := flock.New("data/snakegame/.scores.txt.lock")
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer lock.Unlock()
	began := time.Now()
	_, after := m.click(1, quickDeath)
	m.expect(after, "Score: ", "scores.txt")
	if waited := time.Since(began); waited > 4*lockPatience {
		t.Errorf("it took %v", waited)
	}
}
