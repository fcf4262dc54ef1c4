//go:build linux

package folders

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func setHome(t *testing.T, home string) {
	t.Setenv("HOME", home)
	for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		t.Setenv(variable, "")
	}
}

func TestFilesAreUnderTheHomeFolderAndShownWithATilde(t *testing.T) {
	home := t.TempDir()
	setHome(t, home)
	places := Find()
	for shown, place := range map[string]Place{
		"~/.config/snakegame/config.toml":      places.Settings,
		"~/.local/share/snakegame/scores.txt":  places.Scores,
		"~/.local/state/snakegame/last.replay": places.LastReplay,
	} {
		if path, err := place.Path(); err != nil || path != Expand(shown) || !strings.HasPrefix(path, home) || place.String() != shown {
			t.Errorf("%s is at %q (%v), shown as %s", shown, path, err, place)
		}
	}
	if neighbour := home + "2/scores.txt"; At(neighbour).String() != neighbour {
		t.Errorf("%s is shown as %s", neighbour, At(neighbour))
	}
}

func TestWithoutARealHomeOnlyNamedFoldersAreUsed(t *testing.T) {
	scratch := t.TempDir()
	file := filepath.Join(scratch, "file")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, home := range []string{"", "/", "relative", filepath.Join(scratch, "missing"), file} {
		setHome(t, home)
		t.Setenv("XDG_STATE_HOME", scratch)
		t.Setenv("XDG_CONFIG_HOME", "relative")
		places := Find()
		if path, err := places.Bests.Join("a").Path(); err == nil || !strings.Contains(err.Error(), "XDG_DATA_HOME") {
			t.Errorf("HOME=%q: data goes to %q, error %v", home, path, err)
		}
		if path, err := places.Settings.Path(); err == nil {
			t.Errorf("HOME=%q: settings come from %q", home, path)
		}
		if path, _ := places.Saved.Path(); path != filepath.Join(scratch, "snakegame", "saved") {
			t.Errorf("HOME=%q: saved games go to %q", home, path)
		}
	}
}
