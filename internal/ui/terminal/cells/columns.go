package cells

import "slices"

// Widest returns the width of the longest line.
func Widest(lines []Line) (width int) {
	for _, l := range lines {
		width = max(width, l.Width())
	}
	return width
}

// Aligned pads lines to one width, so that they keep their left edge when they are centred.
func Aligned(lines []Line) []Line {
	width := Widest(lines)
	for i, l := range lines {
		lines[i] = l.Padded(width)
	}
	return lines
}

// Paragraph is Wrap in an ink.
func Paragraph(text string, width int, ink Ink) (lines []Line) {
	for _, piece := range Wrap(text, width) {
		lines = append(lines, Line{{Text: piece, Ink: ink}})
	}
	return lines
}

// Block is a Paragraph of at least one line, with every line padded to the width.
func Block(text string, width int, ink Ink) []Line {
	lines := Heightened(Paragraph(text, width, ink), 1)
	for i, l := range lines {
		lines[i] = l.Padded(width)
	}
	return lines
}

// Heightened adds empty lines until there are so many.
func Heightened(lines []Line, height int) []Line {
	return append(lines, make([]Line, max(0, height-len(lines)))...)
}

// Join sets columns side by side from their tops, each as wide as its longest line.
func Join(columns ...[]Line) (lines []Line) {
	for _, column := range columns {
		lines = Beside(lines, Aligned(slices.Clone(column)), Widest(column))
	}
	return lines
}

// Beside adds a column to the right of some lines, from their top. It is centred in a width.
func Beside(lines, column []Line, width int) []Line {
	lines = Aligned(Heightened(lines, len(column)))
	for row, l := range Heightened(column, len(lines)) {
		lines[row] = append(lines[row], l.Centred(width)...)
	}
	return lines
}

// Share divides a width among columns equally, but a column that needs more takes what the others can spare.
func Share(width int, needs []int) []int {
	widths := slices.Repeat([]int{width / len(needs)}, len(needs))
	for {
		spare := make([]int, len(needs))
		for i := range needs {
			spare[i] = widths[i] - needs[i]
		}
		short, roomy := slices.Index(spare, slices.Min(spare)), slices.Index(spare, slices.Max(spare))
		if spare[short] >= 0 || spare[roomy] <= 0 {
			return widths
		}
		widths[short]++
		widths[roomy]--
	}
}
