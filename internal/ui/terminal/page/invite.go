package page

import (
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
)

// invite gives a room's code and its link, on one line if they fit.
func (p *painter) invite(width int) []cells.Line {
	invite := p.page.Invite
	parts, link := []cells.Line{{{Text: " " + invite.Code + " ", Ink: p.style.Highlight}}}, []string{invite.Link}
	if server, rest := invite.LinkParts(); cells.Width(invite.Link) > width {
		link = []string{server, rest}
	}
	for _, part := range link {
		parts = append(parts, p.paragraph(part, width, p.style.Strong)...)
	}
	return cells.Flow(parts, itemGap, width)
}

// paintQR sets the QR code beside all else, since it needs nearly every row.
func (p *painter) paintQR(room cells.Size) {
	const leastWords = 24
	qr := p.qr(cells.Size{Columns: room.Columns - leastWords - itemGap, Rows: room.Rows})
	width := room.Columns - cells.Widest(qr) - itemGap
	words := p.invite(width)
	if qr == nil {
		words = append(words, p.paragraph(locale.T("This terminal is too small for the QR code."), width, p.style.Faint)...)
	}
	words = slices.Concat(words, []cells.Line{nil}, p.footing(width), p.controls(width))
	words = append(make([]cells.Line, max(0, len(qr)-len(words))/2), words...)
	lines := make([]cells.Line, max(len(qr), len(words)))
	for i := range lines {
		var left, right cells.Line
		if i < len(qr) {
			left = qr[i]
		}
		if i < len(words) {
			right = words[i]
		}
		lines[i] = slices.Concat(left.Padded(room.Columns-width), right.Centred(width)).Padded(room.Columns)
	}
	p.paintFrame(p.centred(frameSize(p.title(), lines)), p.title(), lines)
}

// qr returns the code with as wide a margin as fits, or nil. Without half blocks, a module takes a whole row and two columns.
func (p *painter) qr(room cells.Size) (lines []cells.Line) {
	modules, across := p.page.Invite.QR, min(room.Columns, 2*room.Rows)
	if !p.style.Unicode {
		across = min(room.Columns/2, room.Rows)
	}
	quiet := min(4, (across-len(modules))/2)
	if quiet < 1 || modules == nil {
		return nil
	}
	light := func(x, y int) bool { return min(x, y) < 0 || max(x, y) >= len(modules) || !modules[y][x] }
	// The light modules are the ink, as they must be on a dark terminal with no colours.
	ink := cells.Ink{Fore: cells.White, Back: cells.Black}
	if p.style.Rich() {
		ink = cells.Ink{Fore: cells.RGB(0xffffff), Back: cells.RGB(0)}
	}
	for y := -quiet; y < len(modules)+quiet; y++ {
		var line cells.Line
		for x := -quiet; x < len(modules)+quiet; x++ {
			// Reverse video fills a whole cell, where a full block may leave a gap between the rows.
			span := cells.Span{Text: "  ", Ink: ink}
			if span.Ink.Solid = light(x, y); p.style.Unicode && light(x, y) != light(x, y+1) {
				span.Text = "▄"
			} else if p.style.Unicode {
				span.Text = " "
			}
			line = append(line, span)
		}
		if lines = append(lines, line); p.style.Unicode {
			y++
		}
	}
	return lines
}
