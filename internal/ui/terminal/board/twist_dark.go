package board

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var litShape = style.Shape{"· ", ".", ". ", "."}

// The floor is lamplit or black, until the round is over.
var darkTwist = twist{
	sample: func(s *style.Style) cells.Line {
		lit := litFloor(s, s.Palette.Floor[0], false)
		lit.Text = cells.PadRight(lit.Text, s.CellWidth)
		return cells.Line{lit, foodGlyph(s, 0), lit}
	},
	floor: func(p *painter, at entities.Point, usual cells.Span) cells.Span {
		switch {
		case p.board.Phase == view.Over:
			return usual
		case p.scene.Lit(at):
			return litFloor(p.style, usual.Ink.Back, besideTheDark(p.scene, at))
		}
		return cells.Span{Ink: cells.Ink{Back: unlitColor(p.style)}}
	},
}

func besideTheDark(scene *game.Scene, at entities.Point) bool {
	for _, d := range entities.Directions() {
		if !scene.Lit(scene.Board.Shift(at, d.Offset())) {
			return true
		}
	}
	return false
}

// litFloor warms a floor with lamplight that fades at its rim, or dots it where no colour would tell it from the dark.
func litFloor(s *style.Style, floor tcell.Color, rim bool) cells.Span {
	if !s.Rich() || floor == unlitColor(s) {
		return cells.Span{Text: litShape.In(s), Ink: cells.Ink{Fore: s.Palette.Faint, Back: floor}}
	}
	if floor = cells.Mix(floor, cells.RGB(0xffcf60), 16); rim {
		floor = cells.Mix(floor, unlitColor(s), 30)
	}
	return cells.Span{Ink: cells.Ink{Back: floor}}
}

func unlitColor(s *style.Style) tcell.Color {
	switch {
	case !s.Rich():
		return s.Palette.Floor[0]
	case s.Theme == theme.Phone:
		return cells.RGB(0x6c8a54)
	}
	return cells.RGB(0x000000)
}
