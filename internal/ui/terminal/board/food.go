package board

import (
	"strconv"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var (
	foodShape  = style.Shape{"◖◗", "●", "()", "*"}
	bonusShape = style.Shape{"★", "★", "$", "$"} // one column: the countdown follows it if there is room
)

func (p *painter) paintFood() {
	for _, food := range p.board.Foods {
		glyph := foodGlyph(p.style, food.Look)
		for _, t := range p.twists {
			if t.food != nil {
				glyph = t.food(p, food, glyph)
			}
		}
		p.paintCell(food.At, glyph)
	}
	if bonus := p.scene.Bonus(); bonus != nil {
		p.paintCell(bonus.At, p.counting(bonusGlyph(p.style), view.LifeLeft(bonus, 9)))
	}
}

func foodGlyph(s *style.Style, look int) cells.Span {
	ink := cells.Ink{Fore: s.Palette.Foods[look%len(s.Palette.Foods)], Back: s.Palette.Glow, Bold: true}
	return cells.Span{Text: foodShape.In(s), Ink: ink.Painted(s.Chosen[theme.Food])}
}

// BonusSign returns the glyph of the bonus, which is one column wide.
func BonusSign(s *style.Style) string { return bonusShape.In(s) }

// bonusGlyph backs the gold with black on a floor that would drown it.
func bonusGlyph(s *style.Style) cells.Span {
	ink := s.Gold
	if s.Palette.OnFloor(ink.Fore) != ink.Fore {
		ink.Back = s.Palette.Backdrop
	}
	return cells.Span{Text: BonusSign(s), Ink: ink}
}

// counting puts a digit after a glyph of one column, if the cell has room.
func (p *painter) counting(glyph cells.Span, left int) cells.Span {
	if p.style.CellWidth == style.SquareCell {
		glyph.Text += strconv.Itoa(left)
	}
	return glyph
}

func (p *painter) holdsPickUp(at entities.Point) bool {
	return p.board.HoldsFood(at) || p.scene.PowerUp != nil && p.scene.PowerUp.At == at
}
