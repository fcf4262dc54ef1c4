package theme

import "image/color"

// SeatColors returns the colours of players 3 to 8, which keep clear of those that
// the front ends give to the first two and to the rival. A theme of one colour does without them.
func (n Name) SeatColors() [6]color.RGBA {
	pink, yellow, red := rgb(0xff9ecb), rgb(0xffdf38), rgb(0xd92b3a)
	white, brown, teal := rgb(0xf4f4f0), rgb(0x96603a), rgb(0x14b0a6)
	switch n {
	case Night:
		return [...]color.RGBA{rgb(0xffb3c4), rgb(0xbfe840), rgb(0xf04048), white, rgb(0xa87448), rgb(0x5080ff)}
	case Contrast:
		return [...]color.RGBA{rgb(0xff9a1f), rgb(0x30e050), rgb(0xff3838), rgb(0xffffff), rgb(0xb08860), rgb(0x5c7cff)}
	}
	return [...]color.RGBA{pink, yellow, red, white, brown, teal}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
