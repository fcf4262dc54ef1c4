package stage

import "time"

// longestGap is the most real time that one frame makes up for. After a longer
// stall the game has simply run slow, and does not burst to catch up.
const longestGap = 100 * time.Millisecond

// clock turns real time into ticks, whatever the frame rate.
type clock struct {
	last time.Time
	owed float64 // the part of a tick that has passed
}

// restart forgets the time since the last call.
func (c *clock) restart(now time.Time) { c.last = now }

// holdTick keeps one tick due and forgets the rest, so that the snakes rest on their cells until it is played.
func (c *clock) holdTick() { c.owed = 1 }

// advance returns the whole ticks that have come due since the last call.
func (c *clock) advance(now time.Time, ticksPerSecond float64) int {
	gap := min(max(now.Sub(c.last), 0), longestGap)
	c.last = now
	c.owed += gap.Seconds() * ticksPerSecond
	ticks := int(c.owed)
	c.owed -= float64(ticks)
	return ticks
}
