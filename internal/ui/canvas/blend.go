package canvas

import "unsafe"

// blendEach lays some pixels on a row, at an opacity out of 256. It is what blendRow does where the processor has no quicker way.
func blendEach(row, source []Pixel, opacity uint32) {
	row = row[:len(source)]
	if opacity == 256 {
		for x, top := range source {
			row[x] = over(top, row[x])
		}
		return
	}
	for x, top := range source {
		row[x] = over(scale(top, opacity), row[x])
	}
}

// washEach is washRow in plain Go. It gives each pair of pixels one level, which the eye cannot tell, and blends both at once.
func washEach(row []Pixel, r *Ramp, level, step int) {
	const evenOfPair = 0x00ff00ff00ff00ff // every other byte of two pixels
	// The compiler would load and store the two halves of a pair apart.
	pairs, tints := unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(row))), len(row)/2), r.tints[:]
	for i, under := range pairs {
		t := tints[uint8(level>>fractionBits)]
		pairs[i] = t.pair + (under&evenOfPair*t.through>>8)&evenOfPair + (under>>8&evenOfPair*t.through)&^evenOfPair
		level += step
	}
	if last := len(row) - 1; len(row)%2 == 1 {
		row[last] = over(Pixel(tints[uint8(level>>fractionBits)].pair), row[last])
	}
}

func fillRow(row []Pixel, color Pixel) {
	if color>>24 == 0xff {
		for x := range row {
			row[x] = color
		}
		return
	}
	for x, under := range row {
		row[x] = over(color, under)
	}
}
