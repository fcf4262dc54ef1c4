package page

import (
	"slices"
	"strings"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// seats sets a lobby's places side by side.
func (p *painter) seats(items []view.Item, first, width int) (lines []cells.Line) {
	each := width / p.page.Columns(view.SeatTile)
	for i, item := range items {
		seat := p.seat(item, each-each/16)
		if item.Pressable() {
			seat = clickable(first+i, seat...)
		}
		lines = cells.Beside(lines, seat, each)
	}
	return lines
}

// seat is a frame with a snake lying on its top. An empty one has a broken frame and no snake.
func (p *painter) seat(item view.Item, width int) []cells.Line {
	inner := width - 2
	edge, edgeInk, labelInk := p.style.Glyphs.OpenEdge, p.style.Faint, p.style.Faint
	var snake cells.Line
	if item.Taken {
		edge, edgeInk, labelInk = p.style.Glyphs.PanelEdge, cells.Ink{Fore: p.style.NameInk(item.Look).Fore}, p.style.Strong
		snake = p.style.Portrait(item.Look, max(1, min(4, inner/p.style.CellWidth)))
	}
	words := []cells.Span{{Text: item.Label, Ink: labelInk}, {Text: item.Note, Ink: p.style.Faint}}
	if pieces := cells.Wrap(item.Label, inner-2); item.Note == "" && !item.Taken && len(pieces) > 1 {
		words = []cells.Span{{Text: pieces[0], Ink: labelInk}, {Text: strings.TrimSpace(strings.TrimPrefix(item.Label, pieces[0])), Ink: labelInk}}
	}
	if item.On && item.Note != "" {
		words[1].Ink = p.style.Accent
	} else if item.On {
		words[1] = cells.Span{Text: p.style.Glyphs.Won, Ink: p.style.Accent}
	}
	if item.Focused {
		edgeInk, words[0] = p.style.Accent, cells.Span{Text: "[" + cells.Centre(words[0].Text, inner-2) + "]", Ink: p.style.Highlight}
	}
	rule := func(piece string, count int) string { return strings.Repeat(piece, max(0, count)) }
	spare := inner - snake.Width()
	lines := []cells.Line{slices.Concat(cells.Line{{Text: edge.TopLeft + rule(edge.Top, spare/2), Ink: edgeInk}}, snake, cells.Line{{Text: rule(edge.Top, spare-spare/2) + edge.TopRight, Ink: edgeInk}})}
	for _, row := range words {
		lines = append(lines, cells.Line{{Text: edge.Left, Ink: edgeInk}, {Text: cells.Centre(row.Text, inner), Ink: row.Ink}, {Text: edge.Right, Ink: edgeInk}})
	}
	return append(lines, cells.Line{{Text: edge.BottomLeft + rule(edge.Bottom, inner) + edge.BottomRight, Ink: edgeInk}})
}
