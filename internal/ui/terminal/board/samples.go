package board

import (
	"math/bits"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// Sample returns a thing as the board shows it, or nil for one that is not on the board.
func Sample(s *style.Style, name view.Picture) cells.Line {
	for power := range style.PowerKinds {
		if name == view.PowerPicture(power) {
			glyph := powerGlyph(s, power)
			return cells.Line{{Text: cells.PadRight(glyph.Text, s.CellWidth), Ink: glyph.Ink}}
		}
	}
	for each, drawing := range twistDrawings {
		if name == view.TwistPicture(each) {
			return drawing.sample(s)
		}
	}
	switch name {
	case view.GhostSnake:
		return cells.Line{{Text: ghostShape.In(s) + ghostShape.In(s) + ghostHeadShape.In(s), Ink: ghostInk(s)}}
	case view.Rival:
		return s.Portrait(look.Rival, 2)
	case view.Warning:
		return cells.Line{{Text: warningShape.In(s).toward(entities.Right.Offset()), Ink: warningFloorInk(s)}}
	case view.Bonus:
		return cells.Line{bonusGlyph(s)}
	case view.Food:
		return cells.Line{foodGlyph(s, 0)}
	}
	return nil
}

// A thumbnail has two dots by four in each character, so the standard board has one for each cell.
const mapColumns, mapRows = 15, 5

// brailleBits are the dots of a Braille character, row by row.
var brailleBits = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// Thumbnail draws a level in the colours of its own garden, in at most so many columns.
func Thumbnail(s *style.Style, rules *game.Rules, columns int, focused bool) (lines []cells.Line) {
	colors := s.PaletteOf(rules)
	ink := cells.Ink{Fore: colors.Edge, Back: colors.Floor[1], Bold: true}
	if focused {
		ink.Fore = colors.OnFloor(colors.Accent)
	}
	for _, dots := range mapLines(rules, min(columns, mapColumns), s.Unicode) {
		lines = append(lines, cells.Line{{Text: dots, Ink: ink}})
	}
	return lines
}

// mapLines draws a level's hedges in Braille dots, or in ASCII shades.
func mapLines(rules *game.Rules, columns int, unicode bool) []string {
	board := entities.NewBoard(rules.Width, rules.Height, false, rules.Level.Blocks...)
	lines := make([]string, mapRows)
	for row := range lines {
		for column := range columns {
			var dots rune
			for y, pair := range brailleBits {
				for x, bit := range pair {
					if board.Blocked(entities.Point{X: stretch(2*column+x, 2*columns, board.Width), Y: stretch(4*row+y, 4*mapRows, board.Height)}) {
						dots |= bit
					}
				}
			}
			if unicode {
				lines[row] += string('\u2800' + dots)
			} else {
				lines[row] += string(" ..::+###"[bits.OnesCount32(uint32(dots))])
			}
		}
	}
	return lines
}
