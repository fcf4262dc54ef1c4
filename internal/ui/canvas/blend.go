package canvas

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
