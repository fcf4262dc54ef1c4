//go:build !amd64

package canvas

// shortestCopy is the fewest opaque pixels that are quicker to copy than to blend with their neighbours.
const shortestCopy = 1

func blendRow(row, source []Pixel, opacity uint32) { blendEach(row, source, opacity) }
