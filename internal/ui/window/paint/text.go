package paint

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

// Style is how a text is set.
type Style struct {
	Points   float64
	Color    canvas.Color
	MaxWidth int // in pixels; longer text is cut short. 0 for no limit
}

// Written is a line of text as it was put on the canvas.
type Written struct {
	Text   string // in full
	Points float64
	Ink    image.Rectangle // what its letters cover
	Clip   image.Rectangle // outside which nothing of it shows
	Cut    bool            // it was too wide, and ends in "…"
}

type textKey struct {
	text   string
	pixels int
	style  Style
}

const (
	// A list lays all of its rows out in every frame, so the lines of this many paragraphs are kept.
	mostParagraphs = 500
	// The wordiest page covers about 100 cells.
	textCells = 160
	// Texts that no longer show are dropped this often, or old scores would fill the room.
	sweepPeriod = 4 * time.Second
)

// texts is what has been set in one language.
type texts struct {
	faces     map[int]font.Face
	images    *canvas.Cache[textKey]
	widths    map[textKey]int
	runs      map[Run]Lettering
	lines     map[textKey][]string
	wrappings map[textKey]wrapping
	sweptAt   time.Duration
	waiting   bool // some of it was left blank, for a font that was on its way
}

func (dc *Context) forgetTexts() {
	dc.edition++
	dc.texts = &texts{
		faces: map[int]font.Face{}, images: canvas.NewCache[textKey](dc.Cells(textCells)),
		widths: map[textKey]int{}, runs: map[Run]Lettering{}, lines: map[textKey][]string{}, wrappings: map[textKey]wrapping{},
	}
}

// Speak begins a frame in a language. It drops what was set in another, before its font had come, or long ago.
func (dc *Context) Speak(language string) {
	if dc.texts.waiting || language != dc.language {
		dc.language = language
		dc.forgetTexts()
	}
	if t := dc.texts; dc.Now >= t.sweptAt+sweepPeriod {
		t.sweptAt = dc.Now
		t.images.Sweep()
	}
}

func (dc *Context) face(pixels int) font.Face {
	if dc.texts.faces[pixels] == nil {
		dc.texts.faces[pixels] = newFace(pixels)
	}
	return dc.texts.faces[pixels]
}

// lettering has the host set a piece, and asks for more frames until it can.
func (dc *Context) lettering(p piece, pixels int) Lettering {
	const mostRuns = 500
	set := remember(dc.texts.runs, mostRuns, Run{p.text, pixels, dc.language}, dc.Typeset)
	if set.Draw == nil {
		dc.texts.waiting = true
		dc.KeepDrawing(time.Millisecond)
	}
	return set
}

func (dc *Context) width(line string, pixels int) (width int) {
	for _, p := range split(line) {
		if p.own {
			width += font.MeasureString(dc.face(pixels), p.text).Ceil()
		} else {
			width += dc.lettering(p, pixels).Width
		}
	}
	return width
}

// Text returns a line of text whose left end, half way up its capitals, is at the image's origin.
func (dc *Context) Text(words string, s Style) *canvas.Image {
	pixels := dc.Px(s.Points)
	return dc.texts.images.Get(textKey{words, pixels, s}, func() *canvas.Image {
		return dc.drawLine(dc.shorten(oneLine(words), pixels, s.MaxWidth), pixels, s.Color)
	})
}

func (dc *Context) drawLine(line string, pixels int, ink canvas.Color) *canvas.Image {
	face, mask := dc.face(pixels), image.NewAlpha(image.Rect(0, -pixels*3/4, dc.width(line, pixels), pixels*3/4))
	dot, opaque := image.Pt(0, face.Metrics().CapHeight.Round()/2), color.NRGBA{uint8(ink.R*255 + 0.5), uint8(ink.G*255 + 0.5), uint8(ink.B*255 + 0.5), 0xff}
	var hosted []*canvas.Image
	for _, p := range split(line) {
		if p.own {
			(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(dot.X, dot.Y)}).DrawString(p.text)
		} else if set := dc.lettering(p, pixels); set.Draw != nil {
			img := canvas.FromPicture(set.Draw(opaque), ink.A)
			img.Bounds = img.Bounds.Add(dot)
			hosted = append(hosted, img)
		}
		dot.X += dc.width(p.text, pixels)
	}
	whole := canvas.FromMask(mask, ink)
	for _, img := range hosted {
		whole = img.Over(whole)
	}
	return whole
}

// Alignments, as the share of a text's width that lies left of its point.
const (
	AlignLeft   = 0.0
	AlignCentre = 0.5
	AlignRight  = 1.0
)

// Write draws a line of text and returns its width.
func (dc *Context) Write(words string, at image.Point, align float64, s Style) int {
	if dc.WordsOnly {
		return dc.placeOnly(words, at, align, s)
	}
	img, width := dc.Text(words, s), dc.Measure(words, s.Points)
	cut := s.MaxWidth > 0 && width > s.MaxWidth
	if cut {
		width = img.Bounds.Max.X
	}
	at.X -= Round(align * float64(width))
	dc.Canvas.Put(img, at)
	if dc.OnWrite != nil {
		dc.OnWrite(Written{words, s.Points, img.Ink().Add(at), dc.Canvas.Clipping(), cut})
	}
	return width
}

// Measure returns the width of a text, without drawing it.
func (dc *Context) Measure(words string, points float64) int {
	const mostWidths = 2000
	return remember(dc.texts.widths, mostWidths, textKey{text: words, pixels: dc.Px(points)}, func(key textKey) int {
		return dc.width(oneLine(key.text), key.pixels)
	})
}

// remember works a value out only if a map lacks it. A map that is full begins again.
func remember[Key comparable, Value any](known map[Key]Value, most int, key Key, workOut func(Key) Value) Value {
	value, found := known[key]
	if !found {
		if len(known) == most {
			clear(known)
		}
		value = workOut(key)
		known[key] = value
	}
	return value
}

// Wrap breaks a paragraph into lines no wider than its style allows.
func (dc *Context) Wrap(paragraph string, s Style) []string {
	return slices.Clone(remember(dc.texts.lines, mostParagraphs, dc.paragraphKey(paragraph, s), func(textKey) []string {
		return text.Wrap(paragraph, func(line string) bool { return dc.Measure(line, s.Points) <= s.MaxWidth })
	}))
}

// paragraphKey leaves out the colour, on which no break depends.
func (dc *Context) paragraphKey(words string, s Style) textKey {
	return textKey{words, dc.Px(s.Points), Style{Points: s.Points, MaxWidth: s.MaxWidth}}
}

// oneLine leaves one plain space between words, and none at the ends.
func oneLine(words string) string {
	return strings.Join(strings.FieldsFunc(words, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// shorten cuts whole characters from the end of a line until it fits.
func (dc *Context) shorten(line string, pixels, maxWidth int) string {
	fits := func(line string) bool { return maxWidth <= 0 || dc.width(line, pixels) <= maxWidth }
	if fits(line) {
		return line
	}
	kept := ""
	for letters := uniseg.NewGraphemes(line); letters.Next() && fits(kept+letters.Str()+"…"); {
		kept += letters.Str()
	}
	return kept + "…"
}
