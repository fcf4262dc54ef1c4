package client

import (
	"cmp"
	"slices"
	"time"

	"snakegame/internal/online/protocol"
)

const (
	samplesKept = 8
	// A client runs ahead by this more than half its round trip, so that most turns reach the room in time.
	margin = 2 * protocol.Tick
	// It changes that lead by running this much faster or slower, unless it is out by more than a leap.
	slewPercent = 5
	leap        = 250 * time.Millisecond
)

// clock follows the room's, by pings.
type clock struct {
	samples []sample
	shift   time.Duration // from the client's clock to the time at which it plays
	readAt  time.Duration
}

type sample struct{ roundTrip, offset time.Duration }

func (c *clock) note(pong protocol.Pong, at time.Duration) {
	roundTrip := max(0, at-pong.Sent.Duration())
	c.samples = append(c.samples[max(0, len(c.samples)+1-samplesKept):], sample{roundTrip, pong.Room.Duration() + roundTrip/2 - at})
}

func (c *clock) sorted() []sample {
	return slices.SortedStableFunc(slices.Values(c.samples), func(a, b sample) int { return cmp.Compare(a.roundTrip, b.roundTrip) })
}

// roundTrip returns the median, which a stall does not move.
func (c *clock) roundTrip() time.Duration {
	if len(c.samples) == 0 {
		return 0
	}
	return c.sorted()[(len(c.samples)-1)/2].roundTrip
}

// read returns the room's time at which a turn that is sent now will arrive. The quickest ping tells the room's clock best.
func (c *clock) read(now time.Duration) time.Duration {
	if len(c.samples) > 0 {
		out := c.sorted()[0].offset + c.roundTrip()/2 + margin - c.shift
		if most := (now - c.readAt) * slewPercent / 100; out.Abs() < leap {
			out = min(max(out, -most), most)
		}
		c.shift += out
	}
	c.readAt = now
	return now + c.shift
}
