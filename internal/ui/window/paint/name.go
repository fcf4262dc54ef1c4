package paint

import (
	"image"
	"slices"

	"snakegame/internal/text"
)

// smallestName is the size below which a name is abbreviated rather than set smaller still.
func smallestName(s Style) float64 { return min(s.Points, max(11, s.Points-3)) }

// Name is a player's name on one line. Short of room it is set smaller, then loses its later words, and only then is cut.
func (dc *Context) Name(name string, s Style) Span {
	least := smallestName(s)
	s.MaxWidth = max(s.MaxWidth, 1)
	name = text.ShortName(name, func(form string) bool { return dc.Measure(form, least) <= s.MaxWidth })
	for s.Points > least && dc.canShrink(s) && dc.Measure(name, s.Points) > s.MaxWidth {
		s.Points--
	}
	return dc.TextSpan(name, s)
}

// TallName is Name where there is room for a second line. The lines are aligned as Write aligns.
func (dc *Context) TallName(name string, align float64, s Style) Span {
	for wrapped := s; wrapped.Points >= smallestName(s) && dc.Measure(name, s.Points) > s.MaxWidth; wrapped.Points-- {
		lines := dc.Wrap(name, wrapped)
		if len(lines) != 2 || slices.ContainsFunc(lines, func(line string) bool { return dc.Measure(line, wrapped.Points) > s.MaxWidth }) {
			continue
		}
		upper, lower, rise := dc.TextSpan(lines[0], wrapped), dc.TextSpan(lines[1], wrapped), dc.Px(wrapped.Points*0.56)
		width := max(upper.Width, lower.Width)
		return Span{width, func(left image.Point) {
			upper.Draw(left.Add(image.Pt(Round(align*float64(width-upper.Width)), -rise)))
			lower.Draw(left.Add(image.Pt(Round(align*float64(width-lower.Width)), rise)))
		}}
	}
	return dc.Name(name, s)
}
