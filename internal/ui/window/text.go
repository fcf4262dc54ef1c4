package window

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"github.com/gosimple/unidecode"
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

// style is how a text is set.
type style struct {
	points   float64
	color    canvas.Color
	maxWidth int // in pixels; longer text is cut short. 0 for no limit
}

type textKey struct {
	text   string
	pixels int
	style  style
}

type typesetter struct {
	faces  map[int]font.Face
	stamps *canvas.Cache[textKey]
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

// text returns a line of text whose left end, half way up its capitals, is at the stamp's origin.
func (b *brush) text(text string, s style) *canvas.Stamp {
	pixels := b.px(s.points)
	return b.stamps.text.stamps.Get(textKey{text, pixels, s}, func() *canvas.Stamp {
		face := b.stamps.text.face(pixels)
		text := shorten(face, legible(face, text), s.maxWidth)
		mask := image.NewAlpha(image.Rect(0, -pixels*3/4, font.MeasureString(face, text).Ceil(), pixels*3/4))
		baseline := face.Metrics().CapHeight.Round() / 2
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}).DrawString(text)
		return canvas.FromMask(mask, s.color)
	})
}

// Alignments, as the share of a text's width that lies left of its point.
const (
	alignLeft   = 0.0
	alignCentre = 0.5
	alignRight  = 1.0
)

// write draws a line of text and returns its width.
func (b *brush) write(text string, at image.Point, align float64, s style) int {
	stamp := b.text(text, s)
	b.canvas.Put(stamp, at.Sub(image.Pt(round(align*float64(stamp.Bounds.Dx())), 0)))
	return stamp.Bounds.Dx()
}

// measure returns the width of a text, without drawing it.
func (b *brush) measure(words string, points float64) int {
	const mostWidths = 2000
	t, key := b.stamps.text, textKey{text: words, pixels: b.px(points)}
	if _, known := t.widths[key]; !known {
		if len(t.widths) == mostWidths {
			clear(t.widths)
		}
		face := t.face(key.pixels)
		t.widths[key] = font.MeasureString(face, legible(face, words)).Ceil()
	}
	return t.widths[key]
}

// wrap breaks a paragraph into lines no wider than its style allows.
func (b *brush) wrap(paragraph string, s style) []string {
	return text.Wrap(paragraph, func(line string) bool { return b.measure(line, s.points) <= s.maxWidth })
}

// legible spells in Latin letters whatever the font has no glyph for.
func legible(face font.Face, text string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(text) {
		if _, known := face.GlyphAdvance(r); known {
			out.WriteRune(r)
		} else if latin := unidecode.Unidecode(string(r)); latin != "" && latin != "[?]" {
			out.WriteString(latin)
		} else if unicode.In(r, unicode.Letter, unicode.Symbol) {
			out.WriteRune('•')
		}
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

func shorten(face font.Face, text string, maxWidth int) string {
	for letters := []rune(text); maxWidth > 0 && len(letters) > 0 && font.MeasureString(face, text).Ceil() > maxWidth; {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}
