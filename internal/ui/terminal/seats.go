package terminal

import (
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// seatLines is how many lines of words a seat holds.
const seatLines = 2

// seats sets a lobby's places side by side.
func (p *painter) seats(items []view.Item, first, width int) []line {
	each := width / p.Page.Columns(view.SeatTile)
	lines := make([]line, seatLines+2)
	for i, item := range items {
		seat := p.seat(item, each-each/16)
		if item.Pressable() {
			seat = clickable(seat, input.Input{Action: input.Click, Item: first + i})
		}
		for row, l := range seat {
			lines[row] = append(lines[row], l.centred(each)...)
		}
	}
	return lines
}

// seat is a frame with a snake lying on its top. An empty one has a broken frame and no snake.
func (p *painter) seat(item view.Item, width int) []line {
	inner := width - 2
	edge, edgeInk, labelInk := p.glyphs.openEdge, p.faint(), p.faint()
	var snake line
	if item.Taken {
		role := playerRole(int(item.Look))
		edge, edgeInk, labelInk = p.glyphs.panelEdge, Ink{Fore: p.nameInk(role).Fore}, p.strong()
		snake = p.portrait(role, max(1, min(4, inner/p.layout.cellWidth)))
	}
	words := []span{{text: item.Label, ink: labelInk}, {text: item.Note, ink: p.faint()}}
	if pieces := wrap(item.Label, inner-2); item.Note == "" && !item.Taken && len(pieces) > 1 {
		words = []span{{text: pieces[0], ink: labelInk}, {text: strings.Join(pieces[1:], " "), ink: labelInk}}
	}
	if item.Focused {
		edgeInk, words[0] = p.accent(), span{text: "[" + centre(words[0].text, inner-2) + "]", ink: p.highlight()}
	}
	rule := func(piece string, count int) string { return strings.Repeat(piece, max(0, count)) }
	spare := inner - snake.width()
	lines := []line{slices.Concat(line{{text: edge.topLeft + rule(edge.top, spare/2), ink: edgeInk}}, snake, line{{text: rule(edge.top, spare-spare/2) + edge.topRight, ink: edgeInk}})}
	for _, row := range words {
		lines = append(lines, line{{text: edge.left, ink: edgeInk}, {text: centre(row.text, inner), ink: row.ink}, {text: edge.right, ink: edgeInk}})
	}
	return append(lines, line{{text: edge.bottomLeft + rule(edge.bottom, inner) + edge.bottomRight, ink: edgeInk}})
}
