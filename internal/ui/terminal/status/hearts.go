package status

import (
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// hearts gives a snake's hearts, each after a space if that is wanted, and otherwise only their number.
func (p *Painter) hearts(hearts view.Stars, each bool) (row cells.Line) {
	whole, lost, times := "♥", "♡", ""
	if !p.style.Unicode {
		whole, lost, times = "<3", "--", "x"
	}
	red := cells.Ink{Fore: p.style.Palette.Danger, Bold: true}
	if hearts.Of > 0 && !each {
		return cells.Line{{Text: whole + times + locale.Number(hearts.Won), Ink: red}}
	}
	for i := range hearts.Of {
		if i < hearts.Won {
			row = append(row, cells.Span{Text: " " + whole, Ink: red})
		} else {
			row = append(row, cells.Span{Text: " " + lost, Ink: p.style.Faint})
		}
	}
	return row
}
