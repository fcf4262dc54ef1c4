//go:build unix

// Package browser tests the game's web page in Chromium, Firefox and WebKit, as a player would use it.
package browser

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// patience is long, because only a failing test waits it out.
const patience = 45 * time.Second

// files are a site's contents by their names.
type files map[string][]byte

var builtSite = sync.OnceValues(func() (files, error) { return buildSite() })

// buildSite builds the page, with some more variables in the environment.
func buildSite(env ...string) (files, error) {
	folder, err := os.MkdirTemp("", "snakegame-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := devtest.Go(append(env, "CGO_ENABLED=0"), "run", "./internal/dev/website", "build", folder); err != nil {
		return nil, err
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

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	devtest.Must(t, err)
	return string(text)
}

// writeFile returns the path of a new file.
func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	devtest.Must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// eventually reports whether a condition comes to hold. Its last look begins after the deadline, since on a busy machine one may take long.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return holds()
}
