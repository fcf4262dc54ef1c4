package fit

import (
	"image"
	"sync"

	"github.com/rivo/uniseg"

	"snakegame/internal/dev/windowtest"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Characters are measured at this size, in pixels.
const gaugePixels = 40

// gauge tells how far a line's ink reaches up and down. It draws each character just once, which is far quicker than drawing each line.
type gauge struct {
	dc    *paint.Context
	known map[string]image.Rectangle // of characters and of lines
}

// sharedGauge serves every screen, so no two may be checked at once.
var sharedGauge = sync.OnceValue(func() gauge {
	dc := windowtest.NewPainter(nil).Context
	dc.Scale = 1
	dc.Reset(paint.Palette{}, 0)
	return gauge{dc, map[string]image.Rectangle{}}
})

// reach is measured from half way up the capitals, in a line of so many pixels.
func (g gauge) reach(line string, pixels int) (top, bottom int) {
	ink, scale := g.ink(line), float64(pixels)/gaugePixels
	return paint.Round(float64(ink.Min.Y) * scale), paint.Round(float64(ink.Max.Y) * scale)
}

func (g gauge) ink(text string) image.Rectangle {
	ink, known := g.known[text]
	if known {
		return ink
	}
	if uniseg.GraphemeClusterCount(text) == 1 {
		g.dc.Speak(locale.Code())
		ink = g.dc.Text(text, paint.Style{Points: gaugePixels, Color: canvas.Black}).Ink()
	} else {
		for characters := uniseg.NewGraphemes(text); characters.Next(); {
			ink = ink.Union(g.ink(characters.Str()))
		}
	}
	g.known[text] = ink
	return ink
}
