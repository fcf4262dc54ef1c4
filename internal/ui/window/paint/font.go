package paint

import (
	"image"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// ownFont is the game's own, which has the Latin, Greek and Cyrillic alphabets.
var ownFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

func ownFontHas(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		glyph, _ := ownFont().GlyphIndex(nil, r)
		return glyph == 0
	})
}

// HostText returns the parts of a text for which the host must have a font.
func HostText(text string) (parts []string) {
	for _, p := range split(oneLine(text)) {
		if !p.own {
			parts = append(parts, p.text)
		}
	}
	return parts
}

func newFace(pixels int) font.Face {
	// NewFace fails only for options that are not used here.
	face, _ := opentype.NewFace(ownFont(), &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	return plainZero{face}
}

// plainZero draws the zero as a narrowed O. The font's own has a programmer's slash.
type plainZero struct{ font.Face }

func (f plainZero) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	place, mask, from, advance, ok := f.Face.Glyph(dot, r)
	if r != '0' {
		return place, mask, from, advance, ok
	}
	wide, mask, from, _, _ := f.Face.Glyph(dot, 'O')
	place.Min.Y, place.Max.Y = wide.Min.Y, wide.Max.Y
	narrow := image.NewAlpha(place)
	draw.CatmullRom.Scale(narrow, place, mask, wide.Sub(wide.Min).Add(from), draw.Src, nil)
	return place, narrow, place.Min, advance, ok
}
