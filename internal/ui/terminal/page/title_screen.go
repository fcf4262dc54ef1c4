package page

import (
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func (p *painter) paintTitleScreen(room cells.Size) {
	const buttonWidth = 18
	title := strings.ToUpper(p.page.Title)
	lines := []cells.Line{{{Text: title, Ink: p.style.Accent}}, nil}
	if logo := p.large(title); logo != nil && logo[0].Width() <= room.Columns && room.Rows >= len(p.page.Rows)+8 {
		lines = slices.Concat([]cells.Line{nil}, logo, []cells.Line{nil})
	}
	lines = append(lines, p.buttonRows(buttonWidth, room.Columns)...)
	help := p.keyHelp([]view.KeyHelp{{Keys: []string{input.ArrowUp, input.ArrowDown}, Label: locale.T("key help|choose")}, {Keys: []string{"Enter"}, Label: locale.T("key help|open")}})
	if room.Rows >= len(lines)+2 {
		lines = append(append(lines, nil), cells.Flow(help, itemGap, room.Columns)...)
	}
	p.paintFrame(p.centred(frameSize(nil, lines)), nil, lines)
}
