package board

import (
	"snakegame/entities"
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
		return s.Portrait(view.RivalLook, 2)
	case view.Warning:
		return cells.Line{{Text: warningShape.In(s).toward(entities.Right.Offset()), Ink: warningFloorInk(s)}}
	case view.Bonus:
		return cells.Line{bonusGlyph(s)}
	case view.Food:
		return cells.Line{foodGlyph(s, 0)}
	}
	return nil
}
