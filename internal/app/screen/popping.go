package screen

import (
	"time"

	"snakegame/internal/view"
)

// popTime is how long each of a page's stars takes to pop in.
const popTime = 400 * time.Millisecond

// poppingStars brings in the stars of whichever page has some, one by one.
type poppingStars struct {
	generation int // of the page
	since      time.Duration
}

func (s *poppingStars) show(v *view.View) {
	if v.Page == nil || v.Page.Stars.Won == 0 || v.Preferences.ReducedMotion {
		return
	}
	if s.generation != v.Page.Generation {
		*s = poppingStars{v.Page.Generation, v.Now}
	}
	v.Page.StarsDue = max(0, float64(v.Page.Stars.Won)-float64(v.Now-s.since)/float64(popTime))
	v.Moving = v.Moving || v.Page.StarsDue > 0
}
