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
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/store/folders"
	"snakegame/internal/ui"
	"snakegame/internal/view"
)

// quickDeath are options under which one key ends a game at once.
const quickDeath = "--walls solid --wait 0 --grace 0 --seed 1"

// fakeScreen is a front end whose player answers each frame.
type fakeScreen struct {
	unusable error
	noFont   error
	player   func(*view.View) input.Action

	opened, closed bool
	prefs          view.Preferences
	rules          game.Rules // of the last frame
	names          []string
	pending        input.Action
}

func (f *fakeScreen) screen() Screen {
	return Screen{
		Check:         func() error { return f.unusable },
		Describe:      func() []ui.Finding { return nil },
		Windowed:      true,
		CheckLanguage: func(locale.Language) error { return f.noFont },
		Open: func(prefs view.Preferences) (ui.FrontEnd, error) {
			f.opened, f.closed, f.prefs = true, false, prefs
			return f, nil
		},
	}
}

func (f *fakeScreen) Draw(frame *view.View) bool {
	f.rules, f.names, f.pending = frame.Board.Scene.Rules, nil, f.player(frame)
	if frame.Status != nil {
		for _, score := range frame.Status.Scores {
			f.names = append(f.names, score.Name)
		}
	}
	return false
}

func (f *fakeScreen) Poll(time.Duration) []input.Input {
	time.Sleep(time.Millisecond)
	in := input.Input{Action: f.pending, Direction: entities.Up}
	f.pending = input.Nothing
	return []input.Input{in}
}

func (f *fakeScreen) FramePeriod() time.Duration { return time.Millisecond }
func (f *fakeScreen) Close()                     { f.closed = true }

func leaves(*view.View) input.Action { return input.Interrupt }

func goesUpUntilDead(frame *view.View) input.Action {
	if frame.Board.Phase == view.Over {
		return input.Interrupt
	}
	return input.Steer
}

// machine is a new user's computer, with a fake window and a fake terminal.
type machine struct {
	*testing.T
	home             string
	window, terminal fakeScreen
	typing           bool
	systemLanguages  []string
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
	a := &cli{
		in: strings.NewReader(input), out: &out, errOut: &errOut, typing: m.typing,
		window: m.window.screen(), terminal: m.terminal.screen(),
		languages: locale.Library{System: m.systemLanguages, List: languages.List, Read: languages.Read},
		places:    folders.Find(), sleep: func(d time.Duration) { m.slept += d },
	}
	got := a.run(strings.Fields(args))
	locale.Use(nil)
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
