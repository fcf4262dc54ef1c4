//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

func TestWindowGameSurvivesAKillAndALostDisplay(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*windowed){
		"kill -9":           func(w *windowed) { devtest.Must(w.t, w.process.Process.Kill()) },
		"a lost connection": func(w *windowed) { w.do("windowkill %s", w.id) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newDesktop(t).open(asAnn + keyByKey)
			w.eat(arrowKeys, 2)
			w.until("the meals are in a checkpoint", func() bool {
				saves, _ := filepath.Glob(w.home.state("saved/*.replay"))
				return len(saves) == 1 && strings.Contains(w.read(saves[0]), "score 2.0")
			})
			end(w)
			waitUntil(t, "the game has ended", func() bool { return !w.running() })
			w.mustHaveScored()

			w = w.open("resume")
			w.awaitTitle("Ann 2 - paused")
			w.press(arrowKeys.along(waysToFood(t, 1, 3)[2])...)
			w.awaitTitle("Ann 3")
			w.quit()
			w.mustHaveScored("3\tAnn\tbasic\tnormal\tpace by key + no bonus + grace 0\t6")
		})
	}
}
