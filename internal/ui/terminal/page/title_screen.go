package page

import (
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func (p *painter) paintTitleScreen(room cells.Size) {
	const buttonWidth = 18
	lines, first := []cells.Line{nil}, 0
	if logo := p.large(strings.ToUpper(p.page.Title)); logo != nil && logo[0].Width() <= room.Columns && room.Rows >= len(p.page.Rows)+8 {
		lines = append(append(lines, logo...), nil)
	} else {
		lines = []cells.Line{{{Text: strings.ToUpper(p.page.Title), Ink: p.style.Accent}}, nil}
	}
	for _, row := range p.page.Rows {
		lines, first = append(lines, cells.Flow(p.buttons(row, first, min(buttonWidth, room.Columns/len(row)-1)), 1, room.Columns)...), first+len(row)
	}
	help := p.keyHelp([]view.KeyHelp{{Keys: []string{"Up", "Down"}, Label: locale.T("key help|choose")}, {Keys: []string{"Enter"}, Label: locale.T("key help|open")}})
	if room.Rows >= len(lines)+2 {
		lines = append(append(lines, nil), cells.Flow(help, itemGap, room.Columns)...)
	}
	p.paintFrame(p.centred(frameSize(nil, lines)), nil, lines)
}
