package stage

import (
	"time"

	"snakegame/internal/view"
)

// wordingPeriod divides a second, so that a clock still ticks evenly.
const wordingPeriod = 200 * time.Millisecond

// words are those of the status bar and the title, which cost more to work out than a tick does.
type words struct {
	status  view.Status
	caption string
	until   time.Time // they hold, unless something happens
}

// Words returns a shallow copy of what word gives for a board. While a game runs and nothing happens, it asks only once in a wordingPeriod.
func (s *Stage) Words(b *view.Board, word func() (*view.Status, string)) (status *view.Status, caption string) {
	w, now := &s.words, s.Now()
	if b.Phase != view.Running || len(b.Events) > 0 || s.display.UsedAt.Equal(now) || !now.Before(w.until) {
		status, caption = word()
		if *w = (words{status: *status, caption: caption}); b.Phase == view.Running {
			w.until = now.Truncate(wordingPeriod).Add(wordingPeriod)
		}
	}
	return new(w.status), w.caption
}
