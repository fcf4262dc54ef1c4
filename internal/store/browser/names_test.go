package browser

import (
	"reflect"
	"strings"
	"testing"

	"snakegame/internal/store/folders"
)

func TestAProblemNamesWhatIsStoredAndNotItsPath(t *testing.T) {
	for problem, want := range map[string]string{
		"Cannot resume snakegame/saved/7f3a-01.replay: it is in use.": "Cannot resume a saved game: it is in use.",
		"Snakegame/progress.json is damaged (line 2).":                "Your record of stars is damaged (line 2).",
		"Snakegame/scores.txt:12: no score.":                          "Your list of scores: no score.",
		"Cannot save snakegame/ghosts/lawn.replay.":                   "Cannot save your ghost.",
		"Cannot read scores.txt: too large.":                          "Cannot read scores.txt: too large.",
		"Open https://example.com/snakegame/index.html again.":        "Open https://example.com/snakegame/index.html again.",
	} {
		if got := WithoutPaths(problem); got != want {
			t.Errorf("%q becomes %q, want %q", problem, got, want)
		}
	}
}

func TestNoPlaceIsShownAsAPath(t *testing.T) {
	for field, value := range reflect.ValueOf(folders.AllIn(Folder)).Fields() {
		if place, ok := value.Interface().(folders.Place); ok {
			if path, _ := place.Path(); strings.Contains(WithoutPaths(path), "/") {
				t.Errorf("%s is shown as %q", field.Name, WithoutPaths(path))
			}
		}
	}
}
