// Package browser tests the game's web page in headless Chromium, as a player would use it.
package browser

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	moduleRoot = "../../../.."
	// patience is long, because only a failing test waits it out.
	patience = 15 * time.Second
)

// files are a site's contents by their names.
type files map[string][]byte

var builtSite = sync.OnceValues(func() (files, error) {
	if err := dependOnSources(); err != nil {
		return nil, err
	}
	return buildSite()
})

// buildSite builds the page, with some more variables in the environment.
func buildSite(env ...string) (files, error) {
	folder, err := os.MkdirTemp("", "snakegame-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	build := exec.Command("go", "run", "./internal/dev/website", "build", folder)
	build.Dir, build.Env = moduleRoot, slices.Concat(os.Environ(), env, []string{"CGO_ENABLED=0"})
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the site: %w\n%s", err, output)
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	site := files{}
	for _, path := range paths {
		if site[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return site, nil
}

// dependOnSources lists every folder of the module, so that go test does not
// answer from its cache once a file in one has changed.
func dependOnSources() error {
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}

func mustWork(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	mustWork(t, err)
	return string(text)
}

// writeFile returns the path of a new file.
func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	mustWork(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// eventually reports whether a condition comes to hold.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
