package canvas

import "golang.org/x/sys/cpu"

// shortestCopy is the fewest opaque pixels that are quicker to copy than to blend with their neighbours.
const shortestCopy = 96

func blendRow(row, source []Pixel, opacity uint32) {
	if cpu.X86.HasAVX2 {
		blendEights(row[:len(source)], source, opacity)
	} else {
		blendEach(row, source, opacity)
	}
}

func washRow(row []Pixel, r *Ramp, level, step int) {
	if cpu.X86.HasAVX2 {
		washEights(row, r, level, step)
	} else {
		washEach(row, r, level, step)
	}
}

// blendEights is blendEach, eight pixels at a time.
//
//go:noescape
func blendEights(row, source []Pixel, opacity uint32)

// washEights is washEach, eight pixels at a time.
//
//go:noescape
func washEights(row []Pixel, r *Ramp, level, step int)
