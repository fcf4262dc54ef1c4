package fit

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// Fault is a text that does not fit.
type Fault struct{ Text, Reason string }

func (f Fault) String() string { return fmt.Sprintf("%q %s", f.Text, f.Reason) }

// line is a line of text, and what it lies on.
type line struct {
	paint.Written
	pixels int
	ground image.Rectangle // empty if it lies on no box
}

// ground is a box, of which a list may show only a part.
type ground struct{ whole, seen image.Rectangle }

// inspection is what has been found of one view.
type inspection struct {
	*Screen
	names  []string // which may be shortened
	faults []Fault
	whole  []string        // the lines that have shown whole, in their order
	halves map[string]bool // those that a list's edge has crossed
}

func (s *Screen) inspect(names []string) *inspection {
	in := &inspection{Screen: s, names: names, halves: map[string]bool{}}
	s.OnWrite, s.OnBox, s.WordsOnly = in.noteLine, in.noteBox, true
	return in
}

// Check returns what does not fit of a view, all the way down any list. The screen draws no pictures after that.
func (s *Screen) Check(v *view.View) []Fault {
	in := s.inspect(namesIn(v))
	s.Show(v, 0.2, in.checkFrame)
	in.checkEdges()
	shown := strings.Join(in.whole, " ")
	letters := squeezed(shown)
	for _, text := range wordsOwed(v) {
		switch {
		case in.isName(text) || in.faulted(text):
		case !strings.Contains(letters, squeezed(text)):
			in.fault(text, "is left out")
		default:
			for _, word := range spacedWord.FindAllString(text, -1) {
				if !strings.Contains(shown, word) {
					in.fault(word, "is broken across two lines")
				}
			}
		}
	}
	return in.faults
}

// checkEdges follows the last frame.
func (in *inspection) checkEdges() {
	for text := range in.halves {
		if !slices.Contains(in.whole, text) {
			in.fault(text, "never shows whole")
		}
	}
}

func (in *inspection) fault(text, reason string) {
	if f := (Fault{text, reason}); !slices.Contains(in.faults, f) {
		in.faults = append(in.faults, f)
	}
}

func (in *inspection) faulted(text string) bool {
	return slices.ContainsFunc(in.faults, func(f Fault) bool { return strings.Contains(text, f.Text) })
}

func (in *inspection) isName(text string) bool { return slices.Contains(in.names, text) }

// spacedWord matches a word of a script that breaks its lines only between words.
var spacedWord = regexp.MustCompile(`[\p{Latin}\p{Cyrillic}\p{Devanagari}]+`)

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func (in *inspection) noteLine(w paint.Written) {
	l := line{Written: w, pixels: in.Px(w.Points)}
	top, bottom := sharedGauge().reach(w.Text, l.pixels)
	if l.Ink.Min.Y, l.Ink.Max.Y = w.Ink.Min.Y+top, w.Ink.Max.Y+bottom; l.Ink.Empty() {
		return
	}
	for _, box := range slices.Backward(in.boxes) {
		if paint.Middle(l.Ink).In(box.seen) {
			l.ground = box.whole
			break
		}
	}
	in.lines = append(in.lines, l)
}

func (in *inspection) noteBox(b paint.Box) {
	if b.Overlay {
		for _, l := range in.lines { // they are there to be read once it has gone
			if l.Ink.Overlaps(b.Area) {
				in.checkLine(l)
			}
		}
		in.lines = slices.DeleteFunc(in.lines, func(l line) bool { return l.Ink.Overlaps(b.Area) })
		return
	}
	box := ground{b.Area, b.Area.Intersect(in.Canvas.Clipping())}
	for _, l := range in.lines {
		if l.seen().Inset(1).Overlaps(box.seen) && !isOrnament(l.Text) {
			in.fault(l.Text, "lies under a box")
		}
	}
	in.boxes = append(in.boxes, box)
}

func (l line) seen() image.Rectangle { return l.Ink.Intersect(l.Clip) }

// isOrnament reports whether a text is a single letter, as in the logo, whose letters are drawn over each other for a rim.
func isOrnament(text string) bool {
	return uniseg.GraphemeClusterCount(text) == 1 && !strings.ContainsFunc(text, unicode.IsDigit)
}

func (in *inspection) checkFrame() {
	for i, l := range in.lines {
		in.checkLine(l)
		for _, earlier := range in.lines[:i] {
			// A pixel at the edge of a letter is only its smoothing.
			if shared := l.seen().Intersect(earlier.seen()); shared.Dx() > 1 && shared.Dy() > 1 && !(isOrnament(l.Text) && isOrnament(earlier.Text)) {
				in.fault(l.Text, fmt.Sprintf("overlaps %q", earlier.Text))
			}
		}
	}
}

func (in *inspection) checkLine(l line) {
	switch ink := l.Ink.Inset(1); {
	case l.Cut && !in.isName(l.Text):
		in.fault(l.Text, "is cut short")
	case l.pixels < in.SmallestText() && !isOrnament(l.Text):
		in.fault(l.Text, "is too small to read")
	case !l.ground.Empty() && !ink.In(l.ground) && ink.In(l.Clip):
		in.fault(l.Text, "spills out of its box")
	case !ink.In(l.Clip):
		in.halves[l.Text] = true
	default:
		in.whole = append(in.whole, l.Text)
	}
}
