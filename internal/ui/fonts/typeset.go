package fonts

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"snakegame/internal/ui/window/paint"
)

// Typesetter sets runs of text, and holds the fonts that it has read for them. The zero value is ready for use.
type Typesetter struct {
	mu       sync.Mutex // guards all of this, and the faces, which are not safe to share
	language string
	order    []*fontscan.Footprint
	faces    map[*fontscan.Footprint]*font.Face
	shaper   shaping.HarfbuzzShaper
	reading  chan struct{} // is closed when the reading in hand is done; nil if there is none
}

// Set is a paint.Typesetter that never waits for the disk. It reads fonts in the background.
func (t *Typesetter) Set(run paint.Run) paint.Lettering {
	set, _ := t.try(run)
	return set
}

// SetNow is a paint.Typesetter that waits for the fonts.
func (t *Typesetter) SetNow(run paint.Run) paint.Lettering {
	for {
		set, reading := t.try(run)
		if set.Draw != nil {
			return set
		}
		<-reading
	}
}

// try sets a run if its fonts are at hand. Otherwise it guesses the width, and returns what to wait for.
func (t *Typesetter) try(run paint.Run) (paint.Lettering, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.faces == nil || t.language != run.Language {
		return t.await(run, func() func() {
			order := ranked(installed(), run.Language)
			return func() {
				t.language, t.order, t.faces, t.shaper = run.Language, order, map[*fontscan.Footprint]*font.Face{}, shaping.HarfbuzzShaper{}
			}
		})
	}
	stretches := choose(t.order, run.Text)
	for _, s := range stretches {
		if s.font != nil && t.faces[s.font] == nil {
			return t.await(run, func() func() {
				face := read(s.font.Location)
				return func() { t.keep(s.font, face) }
			})
		}
	}
	return t.set(run, stretches), nil
}

// await does one slow thing at a time in the background, and then keeps its result under the lock.
func (t *Typesetter) await(run paint.Run, slow func() (keep func())) (paint.Lettering, <-chan struct{}) {
	if t.reading == nil {
		t.reading = make(chan struct{})
		go func() {
			keep := slow()
			t.mu.Lock()
			defer t.mu.Unlock()
			keep()
			close(t.reading)
			t.reading = nil
		}()
	}
	return paint.Lettering{Width: paint.Boxes(run).Width}, t.reading
}

// keep passes over a font that could not be read, so that the next best is tried.
func (t *Typesetter) keep(f *fontscan.Footprint, face *font.Face) {
	if t.faces[f] = face; face == nil {
		t.order = slices.DeleteFunc(t.order, func(other *fontscan.Footprint) bool { return other == f })
	}
}

// oneFace is a shaping.Fontmap.
type oneFace struct{ face *font.Face }

func (f oneFace) ResolveFace(rune) *font.Face { return f.face }

func (t *Typesetter) set(run paint.Run, stretches []stretch) paint.Lettering {
	var parts []paint.Lettering
	var segmenter shaping.Segmenter
	backwards := false
	for _, s := range stretches {
		if s.font == nil {
			parts = append(parts, paint.Boxes(paint.Run{Text: s.text, Pixels: run.Pixels}))
			continue
		}
		text := []rune(s.text)
		whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(run.Pixels), Language: language.NewLanguage(run.Language)}
		for _, segment := range segmenter.Split(whole, oneFace{t.faces[s.font]}) {
			backwards = backwards || segment.Direction == di.DirectionRTL
			shaped := t.shaper.Shape(segment)
			parts = append(parts, paint.Lettering{Width: shaped.Advance.Round(), Draw: func(ink color.Color) image.Image {
				t.mu.Lock()
				defer t.mu.Unlock()
				return drawGlyphs(run.Room(shaped.Advance.Round()), shaped, ink)
			}})
		}
	}
	if backwards {
		slices.Reverse(parts)
	}
	return join(run, parts)
}

// join sets parts side by side.
func join(run paint.Run, parts []paint.Lettering) paint.Lettering {
	width := 0
	for _, part := range parts {
		width += part.Width
	}
	return paint.Lettering{Width: width, Draw: func(ink color.Color) image.Image {
		whole, left := image.NewRGBA(run.Room(width)), 0
		for _, part := range parts {
			picture := part.Draw(ink)
			draw.Draw(whole, picture.Bounds().Add(image.Pt(left, 0)), picture, picture.Bounds().Min, draw.Over)
			left += part.Width
		}
		return whole
	}}
}
