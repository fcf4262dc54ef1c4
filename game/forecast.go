package game

// Forecast returns a Clone for playing ahead of what is known, in which nobody dies or wins.
// A snake that would do either stalls where it is, and until then the two worlds go on alike.
func (w *World) Forecast() *World {
	ahead := w.Clone()
	ahead.forecast = true
	return ahead
}

// Stalled reports whether a forecast has stopped the snake short of its death or its win.
func (c *Contestant) Stalled() bool { return c.stalled }

// stalls stops a snake whose game is about to end, if this is a forecast, and reports whether it is.
func (w *World) stalls(snake *Contestant) bool {
	snake.stalled = w.forecast
	return w.forecast
}
