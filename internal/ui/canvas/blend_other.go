//go:build !amd64

package canvas

// shortestCopy is the fewest opaque pixels that are quicker to copy than to blend with their neighbours.
const shortestCopy = 1

func blendRow(row, source []Pixel, opacity uint32) { blendEach(row, source, opacity) }

func washRow(row []Pixel, r *Ramp, level, step int) { washEach(row, r, level, step) }
