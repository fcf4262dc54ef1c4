package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/play"
	"snakegame/internal/text"
)

const (
	panelTextWidth = 72 // at most, for easy reading
	panelPadding   = 1  // columns between the frame and what it holds
	itemGap        = 2
)

func (p *painter) paintPanel(panel *play.Panel) {
	room := Size{min(p.canvas.size.Columns-2*(panelPadding+1), panelTextWidth), p.canvas.size.Rows - 2}
	title := line{{" " + shorten(panel.Title, p.canvas.size.Columns-4) + " ", p.accent()}}
	rows := p.panelRows(panel, room)
	area, headsInView := p.placePanel(panelSize(title, rows))
	// On a cramped screen, seeing the snake matters more than the help.
	for !headsInView && p.frame.Phase == play.Ready && len(rows) > 0 {
		room.Rows = len(rows) - 1
		rows = p.panelRows(panel, room)
		area, headsInView = p.placePanel(panelSize(title, rows))
	}

	p.canvas.fill(area, Ink{Back: p.palette.panel})
	if len(rows) > 0 {
		p.paintBox(area, p.glyphs.panelEdge, p.faint())
	}
	for i, row := range append([]line{title}, rows...) {
		row.draw(p.canvas, area.Min.X+(area.Dx()-row.width())/2, area.Min.Y+i)
	}
}

// panelSize allows for a frame, with the title set in it. A title alone has none.
func panelSize(title line, rows []line) Size {
	if len(rows) == 0 {
		return Size{title.width(), 1}
	}
	width := title.width()
	for _, row := range rows {
		width = max(width, row.width())
	}
	return Size{width + 2*(panelPadding+1), len(rows) + 2}
}

// panelRows lays a panel's contents out. Short of room it gives up the blank
// rows, then the foot of the table, then the last of what remains.
func (p *painter) panelRows(panel *play.Panel, room Size) []line {
	texts := p.sentences(panel.Lines, room)
	keys := flow(p.keyHelp(panel.Keys), itemGap, room.Columns)
	buttons := flow(p.buttons(panel.Buttons), 1, room.Columns)
	table := p.table(panel.Table, room.Columns)

	spaced := []line{nil}
	for _, section := range [][]line{keys, texts, table, buttons} {
		if len(section) > 0 {
			spaced = append(append(spaced, section...), nil)
		}
	}
	// Before the start there is a board to be seen, so that panel is kept tight.
	if len(spaced)-1 <= room.Rows && p.frame.Phase != play.Ready {
		return spaced[:min(len(spaced), room.Rows)]
	}
	buttons = firstRows(buttons, room.Rows)
	keys = firstRows(keys, room.Rows-len(buttons))
	room.Rows -= len(buttons) + len(keys)
	texts = p.sentences(panel.Lines, room)
	return slices.Concat(keys, texts, firstRows(table, room.Rows-len(texts)), buttons)
}

func firstRows(rows []line, count int) []line { return rows[:min(len(rows), max(count, 0))] }

// sentences wraps as many texts as fit whole, since half of one can mislead.
// Only the first, which holds the score, is worth having in part.
func (p *painter) sentences(texts []string, room Size) []line {
	var rows []line
	for i, text := range texts {
		pieces := wrap(text, room.Columns)
		if i > 0 && len(rows)+len(pieces) > room.Rows {
			break
		}
		for _, piece := range pieces {
			rows = append(rows, line{{piece, p.plain()}})
		}
	}
	return firstRows(rows, room.Rows)
}

func (p *painter) keyHelp(helps []play.KeyHelp) []line {
	const labelWidth = 16
	var items []line
	for _, help := range helps {
		var names []string
		for _, key := range help.Keys {
			names = append(names, p.keyLabel(key))
		}
		if keys := strings.TrimSpace(strings.Join(names, " ")); keys != "" {
			items = append(items, line{{keys, p.strong()}, {" " + shorten(help.Label, labelWidth), p.faint()}})
		}
	}
	return items
}

func (p *painter) keyLabel(key string) string { return cmp.Or(p.glyphs.arrows[key], key) }

// buttons marks the chosen one with brackets too, for terminals with no reverse video.
func (p *painter) buttons(buttons []play.Button) []line {
	const labelWidth = 24
	var items []line
	for _, button := range buttons {
		key, label := p.keyLabel(button.Key), shorten(button.Label, labelWidth)
		if key != "" {
			key += " "
		}
		item := line{{" " + key, p.accent()}, {label + " ", p.plain()}}
		if button.Chosen {
			item = line{{"[" + key + label + "]", Ink{Fore: p.palette.accent, Back: p.palette.panel, solid: true}}}
		}
		items = append(items, item)
	}
	return items
}

// table returns rows of one width, so that they line up when centred.
func (p *painter) table(rows []play.Row, width int) []line {
	const rankWidth, leastNameWidth = len("> 10  "), 12
	nameWidth, scoreWidth, dateWidth := leastNameWidth, 0, 0
	for _, row := range rows {
		nameWidth = max(nameWidth, textWidth(row.Name))
		scoreWidth = max(scoreWidth, 2+len(text.Score(row.Score)))
		dateWidth = max(dateWidth, 2+textWidth(row.Date))
	}
	if rankWidth+leastNameWidth+scoreWidth+dateWidth > width {
		dateWidth = 0
	}
	nameWidth = max(1, min(nameWidth, width-rankWidth-scoreWidth-dateWidth))

	var lines []line
	for _, row := range rows {
		mark, main, side := " ", p.plain(), p.faint()
		if row.Fresh {
			mark, main, side = ">", p.accent(), p.accent()
		}
		date, _ := split("  "+row.Date, dateWidth)
		lines = append(lines, line{
			{fmt.Sprintf("%s%3d  ", mark, row.Rank), side},
			{fmt.Sprintf("%s%*s", padRight(shorten(row.Name, nameWidth), nameWidth), scoreWidth, text.Score(row.Score)), main},
			{padRight(date, dateWidth), side},
		})
	}
	return lines
}
