//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

// wine is a desktop with a new Windows account, whose commands run in the unpacked zip's folder.
type wine struct {
	*desktop
	files string // the game's folder in %LOCALAPPDATA%
}

// unpackWindowsZip makes the zip as "make windows" does, and returns the folder that it unpacks to.
func unpackWindowsZip(t *testing.T, variables ...string) string {
	t.Helper()
	scratch := filepath.Join(t.TempDir(), "Jürgen's games")
	script := exec.Command("sh", "internal/dev/packaging/windows.sh", scratch, "-X snakegame/internal/cli.version=1.2.3-rc1")
	script.Dir, script.Env = devtest.Root(), append(os.Environ(), variables...)
	folder := filepath.Join(scratch, "snakegame-1.2.3-rc1-windows-amd64")
	for _, cmd := range []*exec.Cmd{script, exec.Command("unzip", "-q", folder+".zip", "-d", scratch)} {
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, output)
		}
	}
	return folder
}

func startWine(t *testing.T) wine {
	t.Helper()
	if os.Getenv("SNAKEGAME_WINE") == "" {
		t.Skip(`"make test-windows" runs this`)
	}
	needPrograms(t, "wine", "wineserver", "x86_64-w64-mingw32-gcc", "unzip")
	d := startDesktop(t)
	prefix := filepath.Join(d.home.dir, "prefix")
	// Wine would otherwise offer to download .NET and a browser, and add menu entries.
	d.setenv("WINEPREFIX="+prefix, "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG=-all,trace+msgbox")
	devtest.Must(t, os.Mkdir(prefix, 0o700))
	// Wine's own processes must start with no pipe of ours, which they would hold open.
	devtest.Must(t, d.home.command("wineserver", "--persistent").Run())
	stop := d.home.command("wineserver", "--kill")
	stopped := d.home.command("wineserver", "--wait")
	t.Cleanup(func() { _, _ = stop.Run(), stopped.Run() }) // both fail if it has gone already
	devtest.Must(t, d.home.command("wine", "wineboot", "--init").Run())

	dll := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(dll); err != nil {
		d.run("x86_64-w64-mingw32-gcc", "-shared", "-o", dll, absolute(t, "testdata/wine/bcryptprimitives.c"))
	}
	d.home.dir, d.binary = unpackWindowsZip(t), "wine"
	account := strings.TrimSpace(d.run("wine", "cmd", "/c", "echo %USERNAME%"))
	return wine{d, filepath.Join(prefix, "drive_c/users", account, "AppData/Local/snakegame")}
}

func absolute(t testing.TB, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	devtest.Must(t, err)
	return path
}

// try runs a subtest in which the game has stored nothing yet. They share one Wine, which is slow to set up.
func (w wine) try(t *testing.T, name string, test func(*testing.T, wine)) {
	t.Run(name, func(t *testing.T) {
		d := *w.desktop
		d.t, d.home = t, &home{dir: w.home.dir, env: slices.Clone(w.home.env)}
		devtest.Must(t, os.RemoveAll(w.files))
		test(t, wine{&d, w.files})
	})
}

func (w wine) file(name string) string { return filepath.Join(w.files, name) }

func (w wine) store(name, text string) {
	w.t.Helper()
	devtest.Must(w.t, os.MkdirAll(w.files, 0o700))
	devtest.Must(w.t, os.WriteFile(w.file(name), []byte(text), 0o600))
}

// command returns the output of one of the console program's commands, which must succeed.
func (w wine) command(args ...string) string {
	w.t.Helper()
	return w.run("wine", append([]string{"SnakeGame-console.exe"}, args...)...)
}

// dismissBox waits for a message box with these words, which Wine traces to standard error, and presses its OK.
func (w *windowed) dismissBox(words ...string) {
	w.t.Helper()
	var box string
	waitUntil(w.t, "a message box opens", func() (found bool) {
		box, found = w.xdotool("search --onlyvisible --name ^SnakeGame$")
		return found && strings.Contains(w.read(w.errOut), ":msgbox:")
	})
	mustMention(w.t, w.read(w.errOut), words...)
	w.repeatUntil("Enter closes the box", func() { w.xdotool("windowfocus %s key Return", box) }, func() bool {
		_, open := w.xdotool("getwindowname %s", box)
		return !open
	})
}

func (w *windowed) mustExitWith(status int) {
	w.t.Helper()
	waitUntil(w.t, "the game ends", func() bool { return !w.running() })
	if got := w.process.ProcessState.ExitCode(); got != status {
		w.t.Errorf("the exit status is %d, want %d", got, status)
	}
}
