// Package devtest holds what the tests that build or measure the whole game have in common.
package devtest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Root returns the module's folder.
func Root() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(thisFile, "../../../..")
}

// Go runs the go command in the module's folder, with some more variables in its environment.
func Go(variables []string, args ...string) error {
	if err := DependOnSources(); err != nil {
		return err
	}
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = Root(), append(os.Environ(), variables...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s with %s: %w\n%s", cmd, variables, err, output)
	}
	return nil
}

// DependOnSources lists every folder of the module, so that go test does not
// answer from its cache once a file in one has changed.
func DependOnSources() error {
	return filepath.WalkDir(Root(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != Root() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Median returns the middle value, or the greater of the two in the middle.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
