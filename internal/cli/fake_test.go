package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
)

// quickDeath are options under which one key ends a game at once.
const quickDeath = "--walls solid --wait 0 --grace 0 --seed 1"

// fakeScreen is a front end whose player answers each frame.
type fakeScreen struct {
	unusable error
	player   func(*play.Frame) play.Action

	opened, closed bool
	prefs          play.Preferences
	rules          game.Rules // of the last frame
	names          []string
	pending        play.Action
}

func (f *fakeScreen) screen() Screen {
	return Screen{
		Check:    func() error { return f.unusable },
		Describe: func() []play.Finding { return nil },
		Open: func(prefs play.Preferences) (play.FrontEnd, error) {
			f.opened, f.closed, f.prefs = true, false, prefs
			return f, nil
		},
	}
}

func (f *fakeScreen) Draw(frame *play.Frame) bool {
	f.rules, f.names, f.pending = frame.Scene.Rules, frame.Names, f.player(frame)
	return false
}

func (f *fakeScreen) Poll(time.Duration) []play.Input {
	time.Sleep(time.Millisecond)
	input := play.Input{Action: f.pending, Direction: entities.Up}
	f.pending = play.Nothing
	return []play.Input{input}
}

func (f *fakeScreen) FramePeriod() time.Duration { return time.Millisecond }
func (f *fakeScreen) Close()                     { f.closed = true }

func leaves(*play.Frame) play.Action { return play.Close }

func goesUpUntilDead(frame *play.Frame) play.Action {
	if frame.Phase == play.Over {
		return play.Close
	}
	return play.Steer
}

// machine is a new user's computer, with a fake window and a fake terminal.
type machine struct {
	*testing.T
	home             string
	window, terminal fakeScreen
	typing           bool
	slept            time.Duration
	out, errOut      string
}

func newMachine(t *testing.T) *machine {
	m := &machine{T: t, home: t.TempDir(), window: fakeScreen{player: leaves}, terminal: fakeScreen{player: leaves}}
	t.Chdir(m.home)
	t.Setenv("HOME", m.home)
	t.Setenv("USER", "tester")
	for variable, folder := range map[string]string{"XDG_CONFIG_HOME": "config", "XDG_DATA_HOME": "data", "XDG_STATE_HOME": "state"} {
		t.Setenv(variable, filepath.Join(m.home, folder))
	}
	return m
}

func (m *machine) write(path, text string) {
	m.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		m.Fatal(err)
	}
}

func (m *machine) configure(text string) { m.write("config/snakegame/config.toml", text) }

// run runs a command line with some input, and insists on its exit status.
func (m *machine) run(status int, args, input string) {
	m.Helper()
	var out, errOut strings.Builder
	a := &app{
		in: strings.NewReader(input), out: &out, errOut: &errOut, typing: m.typing,
		window: m.window.screen(), terminal: m.terminal.screen(),
		places: folders.Find(), sleep: func(d time.Duration) { m.slept += d },
	}
	got := a.run(strings.Fields(args))
	if m.out, m.errOut = out.String(), errOut.String(); got != status {
		m.Fatalf("%s: status %d, want %d\n%s%s", args, got, status, m.out, m.errOut)
	}
}

func (m *machine) expect(text string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			m.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
