package cli

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func TestTheDesktopEntryOpensAWindowWithNoConsole(t *testing.T) {
	entry, err := os.ReadFile("../dev/packaging/snakegame.desktop")
	if err != nil {
		t.Fatal(err)
	}
	commands := matches(`(?m)^Exec=SnakeGame (.*)$`, string(entry))
	if len(commands) == 0 {
		t.Fatal("the entry starts no game")
	}
	for _, args := range commands {
		m := newMachine(t)
		if m.run(0, args, ""); !m.window.opened {
			t.Errorf("%s opened no window:\n%s%s", args, m.out, m.errOut)
		}
	}
}

func TestOverSSHAWindowOnTheMachinesOwnScreenIsFar(t *testing.T) {
	for _, c := range []struct {
		goos, variables string
		far             bool
	}{
		{"darwin", "", false},
		{"darwin", "SSH_CONNECTION=x", true},
		{"darwin", "SSH_TTY=x DISPLAY=localhost:10", true},
		{"windows", "SSH_CONNECTION=x", true},
		{"linux", "SDL_VIDEODRIVER=kmsdrm", false},
		{"linux", "SSH_CONNECTION=x SDL_VIDEODRIVER=KMSDRM DISPLAY=localhost:10", true},
		{"linux", "SSH_CONNECTION=x SDL_VIDEODRIVER=wayland,x11 DISPLAY=localhost:10", true},
		{"linux", "SSH_CONNECTION=x SDL_VIDEODRIVER=wayland WAYLAND_DISPLAY=forwarded", false},
		{"linux", "SSH_CONNECTION=x SDL_VIDEODRIVER=x11 DISPLAY=localhost:10", false},
		{"linux", "SSH_CONNECTION=x DISPLAY=localhost:10", false},
	} {
		values := map[string]string{}
		for variable := range strings.FieldsSeq(c.variables) {
			name, value, _ := strings.Cut(variable, "=")
			values[name] = value
		}
		if windowIsFar(c.goos, func(name string) string { return values[name] }) != c.far {
			t.Errorf("not so: %+v", c)
		}
	}
}

func TestAFarWindowOpensOnlyWhenAskedFor(t *testing.T) {
	var window, terminal fakeScreen
	a := &cli{window: window.screen(), terminal: terminal.screen(), windowIsFar: true}
	a.terminal.Windowed = false
	for choice, windowed := range map[string]bool{"auto": false, "window": true} {
		if screen, err := a.chooseScreen(choice); err != nil || screen.Windowed != windowed {
			t.Errorf("--ui %s: a window is %v, with %v", choice, screen.Windowed, err)
		}
	}
	terminal.unusable = errors.New("no terminal")
	if _, err := a.chooseScreen("auto"); !errors.Is(err, errFarWindow) {
		t.Errorf("with no terminal: %v", err)
	}
}

func TestTheManPageIsDated(t *testing.T) {
	m := newMachine(t)
	m.run(0, "man", "")
	if len(matches(`^\.TH SNAKEGAME 6 (\d{4}-\d\d-\d\d) `, m.out)) == 0 {
		t.Errorf("it begins %.50q", m.out)
	}
}
