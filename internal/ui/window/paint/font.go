package paint

import (
	"image"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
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
	return plainZero{face, pixels}
}

// plainZero draws the font's other zero. Its usual one has a programmer's slash.
type plainZero struct {
	font.Face
	pixels int
}

func (f plainZero) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	const unslashed = 711 // no character stands for this glyph
	place, mask, from, advance, ok := f.Face.Glyph(dot, r)
	if r != '0' {
		return place, mask, from, advance, ok
	}
	outline, _ := ownFont().LoadGlyph(nil, unslashed, fixed.I(f.pixels), nil) // the font is compiled in
	path, origin := vector.NewRasterizer(place.Dx(), place.Dy()), dot.Sub(fixed.P(place.Min.X, place.Min.Y))
	for _, segment := range outline {
		a, b := segment.Args[0].Add(origin), segment.Args[1].Add(origin)
		switch x, y := float32(a.X)/64, float32(a.Y)/64; segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			path.LineTo(x, y)
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(x, y, float32(b.X)/64, float32(b.Y)/64)
		}
	}
	zero := image.NewAlpha(place)
	path.Draw(zero, place, image.Opaque, image.Point{})
	return place, zero, place.Min, advance, ok
}
