package paint

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"github.com/gosimple/unidecode"
	"github.com/rivo/uniseg"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

// Style is how a text is set.
type Style struct {
	Points   float64
	Color    canvas.Color
	MaxWidth int // in pixels; longer text is cut short. 0 for no limit
}

type textKey struct {
	text   string
	pixels int
	style  Style
}

type typesetter struct {
	faces  map[int]font.Face
	cache  *canvas.Cache[textKey]
	widths map[textKey]int
}

func newTypesetter(budget int) typesetter {
	return typesetter{map[int]font.Face{}, canvas.NewCache[textKey](budget), map[textKey]int{}}
}

func (t typesetter) face(pixels int) font.Face {
	if t.faces[pixels] == nil {
		// NewFace fails only for options that are not used here.
		face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
		t.faces[pixels] = plainZero{face}
	}
	return t.faces[pixels]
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

// Text returns a line of text whose left end, half way up its capitals, is at the image's origin.
func (dc *Context) Text(text string, s Style) *canvas.Image {
	pixels := dc.Px(s.Points)
	return dc.texts.cache.Get(textKey{text, pixels, s}, func() *canvas.Image {
		face := dc.texts.face(pixels)
		text := shorten(face, legible(face, text), s.MaxWidth)
		mask := image.NewAlpha(image.Rect(0, -pixels*3/4, font.MeasureString(face, text).Ceil(), pixels*3/4))
		baseline := face.Metrics().CapHeight.Round() / 2
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}).DrawString(text)
		return canvas.FromMask(mask, s.Color)
	})
}

// Alignments, as the share of a text's width that lies left of its point.
const (
	AlignLeft   = 0.0
	AlignCentre = 0.5
	AlignRight  = 1.0
)

// Write draws a line of text and returns its width.
func (dc *Context) Write(text string, at image.Point, align float64, s Style) int {
	img := dc.Text(text, s)
	dc.Canvas.Put(img, at.Sub(image.Pt(Round(align*float64(img.Bounds.Dx())), 0)))
	return img.Bounds.Dx()
}

// Measure returns the width of a text, without drawing it.
func (dc *Context) Measure(words string, points float64) int {
	const mostWidths = 2000
	t, key := dc.texts, textKey{text: words, pixels: dc.Px(points)}
	if _, known := t.widths[key]; !known {
		if len(t.widths) == mostWidths {
			clear(t.widths)
		}
		face := t.face(key.pixels)
		t.widths[key] = font.MeasureString(face, legible(face, words)).Ceil()
	}
	return t.widths[key]
}

// Wrap breaks a paragraph into lines no wider than its style allows.
func (dc *Context) Wrap(paragraph string, s Style) []string {
	return text.Wrap(paragraph, func(line string) bool { return dc.Measure(line, s.Points) <= s.MaxWidth })
}

// legible spells in Latin letters whatever the font has no glyph for.
func legible(face font.Face, text string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(text) {
		if unicode.IsControl(r) {
			out.WriteByte(' ')
		} else if _, known := face.GlyphAdvance(r); known {
			out.WriteRune(r)
		} else if latin := unidecode.Unidecode(string(r)); latin != "" && latin != "[?]" {
			out.WriteString(latin)
		} else if unicode.In(r, unicode.Letter, unicode.Symbol) {
			out.WriteRune('•')
		}
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// shorten cuts whole characters from the end of a text until it fits.
func shorten(face font.Face, text string, maxWidth int) string {
	fits := func(text string) bool { return maxWidth <= 0 || font.MeasureString(face, text).Ceil() <= maxWidth }
	if fits(text) {
		return text
	}
	kept := ""
	for letters := uniseg.NewGraphemes(text); letters.Next() && fits(kept+letters.Str()+"…"); {
		kept += letters.Str()
	}
	return kept + "…"
}
