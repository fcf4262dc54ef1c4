package page

import (
	"cmp"
	"slices"
	"strings"

	"snakegame/internal/text"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// seats sets a lobby's places side by side, in a grid of so many columns. A long row of long names takes two lines.
func (p *painter) seats(items []view.Item, first, columns, width int) (lines []cells.Line) {
	const lobbyColumns = 4 // which stay in one line, since they must all be in view
	const widestLabel = 16 // that may make its seat wider than the others
	needs := make([]int, columns)
	frame := 2 + width/columns/16 // with a gap, where there is room for one
	for i, item := range items {
		needs[i] = min(cells.Width(item.Label), widestLabel) + frame
	}
	tight := sum(needs) > width
	if half := (len(items) + 1) / 2; len(items) > lobbyColumns && tight {
		return append(p.seats(items[:half], first, half, width), p.seats(items[half:], first+half, half, width)...)
	}
	for i, item := range items {
		if tight && !item.Taken { // its words can wrap, and a name cannot
			needs[i] = longestWord(item.Label) + frame
		}
		needs[i] = max(needs[i], longestWord(item.Note)+frame)
	}
	widths, height := cells.Share(width, needs), 2
	for i, item := range items {
		height = max(height, len(p.seatWords(item, widths[i]-frame)))
	}
	for i, item := range items {
		seat := p.seat(item, cells.Heightened(p.seatWords(item, widths[i]-frame), height), widths[i]-frame)
		if item.Pressable() {
			seat = clickable(first+i, seat...)
		}
		lines = cells.Beside(lines, seat, widths[i])
	}
	return lines
}

func longestWord(words string) (width int) {
	for word := range strings.FieldsSeq(words) {
		width = max(width, cells.Width(word))
	}
	return width
}

// seatWords shortens a name to one line, and wraps all else. It shortens a word of the note rather than break it.
func (p *painter) seatWords(item view.Item, width int) (lines []cells.Line) {
	label, ink := item.Label, p.style.Faint
	if item.Taken {
		label, ink = cells.Name(label, width), p.style.Strong
	}
	if item.Focused {
		ink = p.style.Highlight
	}
	lines = centredText(label, width, ink)
	if item.On {
		return append(lines, centredText(cmp.Or(item.Note, p.style.Glyphs.Won), width, p.style.Accent)...)
	}
	for _, line := range text.Wrap(item.Note, func(line string) bool { return cells.Width(line) <= width }) {
		lines = append(lines, centredText(cells.Shorten(line, width), width, p.style.Faint)...)
	}
	return lines
}

// seat is a frame with a snake lying on its top. An empty one has a broken frame and no snake.
func (p *painter) seat(item view.Item, words []cells.Line, inner int) []cells.Line {
	edge, edgeInk := p.style.Glyphs.OpenEdge, p.style.Faint
	var snake cells.Line
	if item.Taken {
		edge, edgeInk = p.style.Glyphs.PanelEdge, cells.Ink{Fore: p.style.NameInk(item.Look).Fore}
		snake = p.style.Portrait(item.Look, max(1, min(4, inner/p.style.CellWidth)))
	}
	if item.Focused {
		edgeInk = p.style.Accent
	}
	rule := func(piece string, count int) string { return strings.Repeat(piece, max(0, count)) }
	spare := inner - snake.Width()
	lines := []cells.Line{slices.Concat(cells.Line{{Text: edge.TopLeft + rule(edge.Top, spare/2), Ink: edgeInk}}, snake, cells.Line{{Text: rule(edge.Top, spare-spare/2) + edge.TopRight, Ink: edgeInk}})}
	for i, row := range words {
		left, right := cells.Line{{Text: edge.Left, Ink: edgeInk}}, cells.Line{{Text: edge.Right, Ink: edgeInk}}
		if item.Focused && i == 0 {
			left, right = cells.Line{{Text: "[", Ink: p.style.Highlight}}, cells.Line{{Text: "]", Ink: p.style.Highlight}}
		}
		lines = append(lines, slices.Concat(left, row.Padded(inner), right))
	}
	return append(lines, cells.Line{{Text: edge.BottomLeft + rule(edge.Bottom, inner) + edge.BottomRight, Ink: edgeInk}})
}
