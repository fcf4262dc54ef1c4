// Package e2e tests the real binary, as a player or a script would use it.
package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// patience is long, because only a failing test waits it out.
const patience = time.Minute

var (
	buildFolder   string
	buildTerminal = sync.OnceValues(func() (string, error) { return build("terminal", "CGO_ENABLED=0") })
	buildWindow   = sync.OnceValues(func() (string, error) { return build("window", "CGO_ENABLED=1") })
)

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "snakegame-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// terminalBinary returns the path of the game built without cgo, and so without a window.
func terminalBinary(t testing.TB) string { return built(t, buildTerminal) }

// windowBinary returns the path of the whole game.
func windowBinary(t testing.TB) string { return built(t, buildWindow) }

func built(t testing.TB, build func() (string, error)) string {
	t.Helper()
	path, err := build()
	devtest.Must(t, err)
	return path
}

// build adds no flags: any would have the SDL bindings compiled afresh, which takes minutes.
func build(name, cgo string) (string, error) {
	path := filepath.Join(buildFolder, name, "SnakeGame")
	return path, devtest.Go([]string{cgo}, "build", "-o", path, "./cmd/SnakeGame")
}

// home is a new user's account: an empty home folder, with no display.
type home struct {
	dir string
	env []string // append to it: a later value beats an earlier one
}

func newHome(t testing.TB) *home {
	dir := t.TempDir()
	return &home{dir: dir, env: homeEnv(dir)}
}

// homeEnv inherits only PATH, so it has no DISPLAY, WAYLAND_DISPLAY, TERM or XDG folders.
func homeEnv(dir string) []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "USER=tester", "LANG=C.UTF-8"}
}

// command returns a command that runs in the home folder and its environment.
func (h *home) command(binary string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Env = h.dir, h.env
	return cmd
}

// data and state return the path of one of the game's files, such as h.data("scores.txt").
func (h *home) data(name string) string  { return filepath.Join(h.dir, ".local/share/snakegame", name) }
func (h *home) state(name string) string { return filepath.Join(h.dir, ".local/state/snakegame", name) }

// waitUntil returns once a condition holds, and fails the test if it never does.
func waitUntil(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting after %v until %s", patience, what)
		}
	}
}

// needPrograms skips a test whose program is missing, except in CI, where a skip would pass unseen.
func needPrograms(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			continue
		}
		if os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed", name)
		}
		t.Skipf("%s is not installed", name)
	}
}
