package play

import (
	"time"

	"snakegame/internal/app/stage"
	"snakegame/internal/input"
)

// After the ending, keys count only after this long without steering, so that a last struggle dismisses nothing.
const quietTime = 350 * time.Millisecond

// reveal is when a round's result comes up, and from when it takes keys.
type reveal struct{ shownAt, deafUntil time.Time }

func revealAfter(ended time.Time) reveal {
	shownAt := ended.Add(stage.EndingTime)
	return reveal{shownAt, shownAt}
}

// ignores reports whether an input comes too soon. Steering that does puts the keys off for longer.
func (r *reveal) ignores(in input.Input, now time.Time) bool {
	early := now.Before(r.shownAt) || now.Before(r.deafUntil) && in.Action != input.Click
	if quiet := now.Add(quietTime); early && in.Action == input.Steer && quiet.After(r.deafUntil) {
		r.deafUntil = quiet
	}
	return early
}
