// Package released tests that all that players stored with a release still opens whole.
// Everything in testdata was made by the release that its folder names, and is never made anew.
package released

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"snakegame/internal/cli"
)

const (
	fixtures    = "testdata/d7c96fc"
	dataFolder  = "home/data/snakegame/"
	stateFolder = "home/state/snakegame/"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"SnakeGame": func() { os.Exit(cli.Main(cli.NoWindow())) }})
}

// useFixtures moves into a copy of the fixtures, and makes its home folder the player's.
func useFixtures(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	mustWork(t, os.CopyFS(folder, os.DirFS(fixtures)))
	t.Chdir(folder)
	t.Setenv("HOME", filepath.Join(folder, "home"))
	for _, kind := range []string{"config", "data", "state"} {
		t.Setenv("XDG_"+strings.ToUpper(kind)+"_HOME", filepath.Join(folder, "home", kind))
	}
}

// run returns what a command prints. It must succeed with no warning.
func run(t *testing.T, args ...string) string {
	t.Helper()
	var warnings strings.Builder
	command := exec.Command("SnakeGame", args...)
	command.Stderr = &warnings
	printed, err := command.Output()
	if err != nil || warnings.Len() > 0 {
		t.Fatalf("%s: %v\n%s", strings.Join(args, " "), err, &warnings)
	}
	return string(printed)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	mustWork(t, err)
	return string(text)
}

// rows returns the cells of each line of a file, but for its comments. There must be so many.
func rows(t *testing.T, path string, count int) (all [][]string) {
	t.Helper()
	for line := range strings.Lines(read(t, path)) {
		if !strings.HasPrefix(line, "#") {
			all = append(all, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	if len(all) != count {
		t.Fatalf("%s has %d rows, want %d", path, len(all), count)
	}
	return all
}

func mustWork(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, released T) {
	t.Helper()
	if !reflect.DeepEqual(got, released) {
		t.Errorf("%s:\n     now %+v\nreleased %+v", what, got, released)
	}
}
