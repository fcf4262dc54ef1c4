package paint

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Passage is words on as many lines as they need. Nothing of them is ever cut, so whatever holds one must grow with it.
type Passage struct {
	Lines         []string
	Width, Height int

	dc      *Context
	style   Style
	leading int
}

// Passage wraps words to their style's width. If one word is too long for a line, they are all set smaller, and only then is it broken.
func (dc *Context) Passage(words string, s Style) Passage {
	if words == "" {
		return Passage{}
	}
	lines := []string{words}
	if dc.Measure(words, s.Points) > s.MaxWidth {
		w := dc.wrapping(words, s)
		lines, s.Points = w.lines, w.points
	}
	leading := dc.Px(s.Points * leadingOf(words))
	return Passage{lines, dc.widest(lines, s.Points), len(lines) * leading, dc, Style{Points: s.Points, Color: s.Color}, leading}
}

// wrapping is the lines of a passage, and the size at which they fit.
type wrapping struct {
	lines  []string
	points float64
}

func (dc *Context) wrapping(words string, s Style) wrapping {
	return remember(dc.texts.wrappings, mostParagraphs, dc.paragraphKey(words, s), func(textKey) wrapping {
		for ; ; s.Points-- {
			lastTry := s.Points <= 1 || dc.Px(s.Points-1) < dc.SmallestText()
			if lines := dc.breakWords(dc.Wrap(words, s), s, lastTry); lastTry || dc.widest(lines, s.Points) <= s.MaxWidth {
				return wrapping{dc.balanced(words, lines, s), s.Points}
			}
		}
	})
}

// balanced wraps words more narrowly, on no more lines, if that saves a stub from standing alone on the last.
func (dc *Context) balanced(words string, lines []string, s Style) []string {
	for len(lines) > 1 && 3*dc.Measure(lines[len(lines)-1], s.Points) < dc.widest(lines, s.Points) {
		s.MaxWidth = dc.widest(lines, s.Points) - 1
		narrower := dc.Wrap(words, s)
		if len(narrower) != len(lines) || dc.widest(narrower, s.Points) > s.MaxWidth {
			break
		}
		lines = narrower
	}
	return lines
}

// Label is a Passage that is set a little smaller if that saves a line.
func (dc *Context) Label(words string, s Style) Passage {
	const mostSmaller = 2
	best := dc.Passage(words, s)
	for i := 0; i < mostSmaller && len(best.Lines) > 1 && dc.canShrink(s); i++ {
		s.Points--
		if smaller := dc.Passage(words, s); len(smaller.Lines) < len(best.Lines) {
			best = smaller
		}
	}
	return best
}

// Within is a Label for a place that cannot grow. It is set as much smaller as that needs, while it can still be read.
func (dc *Context) Within(height int, words string, s Style) Passage {
	p := dc.Label(words, s)
	for p.Height > height && dc.canShrink(s) {
		s.Points--
		p = dc.Passage(words, s)
	}
	return p
}

// Narrowest returns the least width in which words need no breaking.
func (dc *Context) Narrowest(words string, points float64) int {
	return dc.widest(dc.Wrap(words, Style{Points: points}), points)
}

func (dc *Context) widest(lines []string, points float64) (width int) {
	for _, line := range lines {
		width = max(width, dc.Measure(line, points))
	}
	return width
}

// breakWords breaks each line that is too long, after a hyphen or a slash if it has one, or else anywhere if it may.
func (dc *Context) breakWords(lines []string, s Style, anywhere bool) []string {
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if dc.Measure(line, s.Points) <= s.MaxWidth {
			continue
		}
		end := 0
		for letters := uniseg.NewGraphemes(line); letters.Next(); {
			if _, next := letters.Positions(); end == 0 || dc.Measure(line[:next], s.Points) <= s.MaxWidth {
				end = next
			} else {
				break
			}
		}
		if joint := strings.LastIndexAny(line[:end], `-/\`); joint > 0 {
			end = joint + 1
		} else if !anywhere {
			continue
		}
		if end < len(line) {
			lines = slices.Replace(lines, i, i+1, line[:end], line[end:])
		}
	}
	return lines
}

// leadingOf returns how far apart lines must be, for each point of their size. Some scripts stack marks above and below their letters.
func leadingOf(words string) float64 {
	for _, r := range words {
		if r >= '\u0590' && unicode.IsMark(r) {
			return 1.42
		}
	}
	return 1.22
}

// Spaced returns the passage with its lines at least so many points apart.
func (p Passage) Spaced(points float64) Passage {
	if p.dc != nil {
		p.leading = max(p.leading, p.dc.Px(points))
		p.Height = len(p.Lines) * p.leading
	}
	return p
}

// Hang draws the passage under a point, aligned as Write aligns, and returns where it ends.
func (p Passage) Hang(top image.Point, align float64) (bottom image.Point) {
	for _, line := range p.Lines {
		p.dc.Write(line, top.Add(image.Pt(0, p.leading/2)), align, p.style)
		top.Y += p.leading
	}
	return top
}

// Draw draws the passage with a point half way down it.
func (p Passage) Draw(at image.Point, align float64) { p.Hang(at.Sub(image.Pt(0, p.Height/2)), align) }

// Span sets the passage in a line of other things.
func (p Passage) Span(align float64) Span {
	return Span{p.Width, func(left image.Point) { p.Draw(left.Add(image.Pt(Round(align*float64(p.Width)), 0)), align) }}
}

// Block centres the passage.
func (p Passage) Block() Block {
	return Block{p.Width, p.Height, func(area image.Rectangle) { p.Draw(Middle(area), AlignCentre) }}
}
