package stage

import (
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/view"
)

func TestWordsAreFreshWhenAnythingHappensAndNeverLongStale(t *testing.T) {
	const frame = time.Second / 50
	s, asked := &Stage{display: &Display{Now: time.Unix(100, 0)}}, 0
	fresh := func(b view.Board) bool {
		before := asked
		s.display.Now = s.display.Now.Add(frame)
		status, _ := s.Words(&b, func() (*view.Status, string) {
			asked++
			return &view.Status{}, ""
		})
		if status.Unstoppable {
			t.Fatal("a screen's change to its copy was kept")
		}
		status.Unstoppable = true
		return asked > before
	}
	running := view.Board{Phase: view.Running}
	for range time.Second / frame {
		fresh(running)
	}
	if want := 1 + int(time.Second/wordingPeriod); asked != want {
		t.Errorf("asked %d times in a quiet second, want %d", asked, want)
	}
	if !fresh(view.Board{Phase: view.Running, Events: []game.Event{{Kind: game.Ate}}}) {
		t.Error("a meal is not counted in its own frame")
	}
	if s.display.UsedAt = s.display.Now.Add(frame); !fresh(running) {
		t.Error("a key is not answered in its own frame")
	}
	for i, phase := range []view.Phase{view.Paused, view.Paused, view.Running} {
		if !fresh(view.Board{Phase: phase}) {
			t.Errorf("frame %d of a pause and its end has stale words", i)
		}
	}
}
