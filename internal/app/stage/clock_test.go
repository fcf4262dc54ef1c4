package stage

import (
	"testing"
	"time"
)

func TestALongGapDoesNotBurstAndTimeNeverRunsBack(t *testing.T) {
	start := time.Unix(0, 0)
	c := clock{last: start}
	for _, step := range []struct {
		after time.Duration
		ticks int
	}{{time.Hour, 6}, {0, 0}, {40 * time.Millisecond, 2}} {
		if got := c.advance(start.Add(step.after), 60); got != step.ticks {
			t.Errorf("at %v: %d ticks, want %d", step.after, got, step.ticks)
		}
	}
}
