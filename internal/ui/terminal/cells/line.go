package cells

import (
	"image"
	"slices"

	"snakegame/internal/input"
)

// Span is some text in one ink.
type Span struct {
	Text   string
	Ink    Ink
	Click  input.Input // what a click on it gives, if anything
	Cursor bool        // the terminal's own cursor stands at its start
}

// Gap returns so many spaces.
func Gap(columns int) Span { return Span{Text: spaces(columns)} }

// Line is a row of spans.
type Line []Span

// Width returns the columns that the line takes.
func (l Line) Width() (width int) {
	for _, s := range l {
		width += Width(s.Text)
	}
	return width
}

// Padded makes a line at least so wide, with spaces after it.
func (l Line) Padded(width int) Line { return append(l, Gap(width-l.Width())) }

// Centred pads a line on both sides to a width.
func (l Line) Centred(width int) Line {
	spare := width - l.Width()
	return slices.Concat(Line{Gap(spare / 2)}, l, Line{Gap(spare - spare/2)})
}

// Draw draws the line from a column and row.
func (l Line) Draw(canvas *Canvas, x, y int) {
	for _, s := range l {
		end := canvas.Text(x, y, s.Text, s.Ink)
		if s.Click.Action != input.Nothing {
			area := image.Rectangle{Min: PointerAt(x, y), Max: PointerAt(end, y+1)}
			canvas.addTarget(area, s.Click)
		}
		if s.Cursor {
			canvas.cursor = image.Pt(x, y)
		}
		x = end
	}
}

// Flow sets items side by side with a gap between, on as few lines as width allows.
func Flow(items []Line, gap, width int) []Line {
	var lines []Line
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+gap+item.Width() <= width {
			lines[last] = append(append(lines[last], Gap(gap)), item...)
		} else {
			lines = append(lines, append(Line{}, item...))
		}
	}
	return lines
}
