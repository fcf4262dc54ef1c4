//go:build linux

package e2e

import (
	"fmt"
	"os"
	"sync"
	"syscall"
	"testing"

	"snakegame/internal/dev/devtest"
)

// needDesktops skips a test that only "make test-desktops" installs the programs for.
func needDesktops(t *testing.T, programs ...string) {
	t.Helper()
	if os.Getenv("SNAKEGAME_DESKTOPS") == "" {
		t.Skip(`"make test-desktops" runs this`)
	}
	needPrograms(t, programs...)
}

// compatFolder holds sdl2-compat's libraries, if the game is to run on them.
var compatFolder = os.Getenv("SNAKEGAME_SDL2_COMPAT")

// A folder without the libraries would leave every other test passing on the system's SDL.
func TestCompatIsWhatTheGameRunsOn(t *testing.T) {
	if compatFolder == "" {
		t.Skip(`"make test-desktops SDL2_COMPAT=FOLDER" runs this`)
	}
	w := newDesktop(t).open(asAnn)
	mustMention(t, w.read(fmt.Sprintf("/proc/%d/maps", w.process.Process.Pid)), "libSDL3")
	w.quit()
}

// server is a program that runs beside the game, until it is stopped or the test ends.
type server struct {
	t     testing.TB
	name  string
	log   string
	ended chan struct{}
	stop  func()
}

func (d *desktop) serve(program string, args ...string) *server {
	d.t.Helper()
	log, err := os.CreateTemp(d.t.TempDir(), program)
	devtest.Must(d.t, err)
	defer log.Close()
	cmd := d.home.command(program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Environ(), "LD_LIBRARY_PATH="), log, log
	devtest.Must(d.t, cmd.Start())
	s := &server{t: d.t, name: program, log: log.Name(), ended: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // its status is of no interest
		close(s.ended)
	}()
	s.stop = sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended
		<-s.ended
	})
	d.t.Cleanup(s.stop)
	return s
}

func (s *server) output() string {
	text, _ := os.ReadFile(s.log) // it is there until the test ends
	return string(text)
}

// until waits for a condition that needs the server to be running.
func (s *server) until(what string, holds func() bool) {
	s.t.Helper()
	waitUntil(s.t, s.name+": "+what, func() bool {
		select {
		case <-s.ended:
			s.t.Fatalf("%s ended before %s:\n%s", s.name, what, s.output())
		default:
		}
		return holds()
	})
}

// privateRuntime gives the desktop a folder for its sockets. A test's own would be too long a path for one.
func (d *desktop) privateRuntime() string {
	folder, err := os.MkdirTemp("", "runtime")
	devtest.Must(d.t, err)
	d.t.Cleanup(func() { os.RemoveAll(folder) })
	d.setenv("XDG_RUNTIME_DIR=" + folder)
	return folder
}
