// Package browser tests the game's web page in headless Chromium, as a player would use it.
package browser

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	moduleRoot = "../../../.."
	// patience is long, because only a failing test waits it out.
	patience = time.Minute
)

// files are a site's contents by their names.
type files map[string][]byte

var builtSite = sync.OnceValues(func() (files, error) {
	if err := dependOnSources(); err != nil {
		return nil, err
	}
	return buildSite()
})

func buildSite() (files, error) {
	folder, err := os.MkdirTemp("", "snakegame-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	build := exec.Command("go", "run", "./internal/dev/website", "build", folder)
	build.Dir, build.Env = moduleRoot, append(os.Environ(), "CGO_ENABLED=0")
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

// eventually reports whether a condition comes to hold.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
