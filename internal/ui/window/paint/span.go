package paint

import "image"

// Span is something of a known width that is laid out in a line.
type Span struct {
	Width int
	Draw  func(left image.Point) // given the middle of its left side
}

// Block is something of a known size that is laid out in a stack.
type Block struct {
	Width, Height int
	Draw          func(area image.Rectangle)
}

// Join sets spans side by side.
func Join(gap int, spans ...Span) Span {
	width := -gap
	for _, s := range spans {
		width += s.Width + gap
	}
	return Span{width, func(left image.Point) {
		for _, s := range spans {
			s.Draw(left)
			left.X += s.Width + gap
		}
	}}
}

func (s Span) DrawAt(centre image.Point) { s.Draw(centre.Sub(image.Pt(s.Width/2, 0))) }

// Block centres the span.
func (s Span) Block(height int) Block {
	return Block{s.Width, height, func(area image.Rectangle) { s.DrawAt(Middle(area)) }}
}

// Stack sets blocks one under another, each as wide as the stack.
func Stack(blocks ...Block) Block {
	all := Block{Draw: func(area image.Rectangle) {
		for _, b := range blocks {
			area.Max.Y = area.Min.Y + b.Height
			b.Draw(area)
			area.Min.Y = area.Max.Y
		}
	}}
	for _, b := range blocks {
		all.Width, all.Height = max(all.Width, b.Width), all.Height+b.Height
	}
	return all
}

// Grid sets some cells in as few centred lines as fit a width, sharing them evenly among the lines.
func Grid(count, width, narrowest, widest, height int, draw func(index int, area image.Rectangle)) Block {
	if count == 0 {
		return Stack()
	}
	each, columns := GridColumns(count, width, narrowest, widest)
	size, lines := image.Pt(each, height), (count+columns-1)/columns
	return Block{columns * size.X, lines * height, func(area image.Rectangle) {
		for i := range count {
			line := i / columns
			left := Middle(area).X - size.X*min(columns, count-line*columns)/2
			draw(i, image.Rectangle{Max: size}.Add(image.Pt(left+i%columns*size.X, area.Min.Y+line*height)))
		}
	}}
}

// GridColumns returns the width of each column of a Grid, and how many it has.
func GridColumns(count, width, narrowest, widest int) (each, columns int) {
	most := max(1, width/narrowest)
	lines := max(1, (count+most-1)/most)
	columns = max(1, (count+lines-1)/lines)
	return min(widest, width/columns), columns
}

func (dc *Context) Gap(points float64) Block {
	return Block{0, dc.Px(points), func(image.Rectangle) {}}
}

// TextSpan is a line of text, cut short if it is too wide.
func (dc *Context) TextSpan(words string, s Style) Span {
	width := dc.Measure(words, s.Points)
	if s.MaxWidth > 0 && width > s.MaxWidth {
		width = s.MaxWidth
	} else {
		s.MaxWidth = 0 // so that one image serves at any width
	}
	return Span{width, func(left image.Point) { dc.Write(words, left, AlignLeft, s) }}
}

// placeOnly is Write with nothing drawn. The ink that it reports has no height.
func (dc *Context) placeOnly(words string, at image.Point, align float64, s Style) int {
	width := dc.Measure(words, s.Points)
	cut := s.MaxWidth > 0 && width > s.MaxWidth
	if cut {
		width = s.MaxWidth
	}
	at.X -= Round(align * float64(width))
	if dc.OnWrite != nil {
		dc.OnWrite(Written{words, s.Points, image.Rect(0, 0, width, 0).Add(at), dc.Canvas.Clipping(), cut})
	}
	return width
}

// Fitted is a few words on one line, set smaller rather than cut short.
func (dc *Context) Fitted(words string, s Style) Span {
	for dc.canShrink(s) && dc.Measure(words, s.Points) > s.MaxWidth {
		s.Points--
	}
	s.MaxWidth = max(s.MaxWidth, 1)
	return dc.TextSpan(words, s)
}

// canShrink reports whether text could still be read if it were a point smaller.
func (dc *Context) canShrink(s Style) bool {
	return s.Points > leastPoints && dc.Px(s.Points-1) >= dc.SmallestText()
}

// Paragraph is centred lines of text, with air between them.
func (dc *Context) Paragraph(words string, s Style) Block {
	return dc.Passage(words, s).Spaced(s.Points * 1.42).Block()
}
