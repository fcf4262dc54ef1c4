package board

import (
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var (
	ghostShape     = style.Shape{"∷∷", "∷", "::", ":"}
	ghostHeadShape = style.Shape{"◌◌", "◌", `""`, `"`}
)

// paintGhost draws the player's best run in dots, which nothing solid is made of.
func (p *painter) paintGhost() {
	if p.board.Ghost == nil {
		return
	}
	ghost := p.board.Ghost.Snakes[0]
	for segment := ghost.Len() - 1; segment > 0; segment-- {
		p.decorate(ghost.At(segment), ghostShape.In(p.style), ghostInk(p.style))
	}
	p.decorate(ghost.Head(), ghostHeadShape.In(p.style), ghostInk(p.style))
}

func ghostInk(s *style.Style) cells.Ink {
	return cells.Ink{Fore: cells.Mix(s.Palette.Floor[0], s.Palette.OnFloor(s.Palette.Text), 60), Dim: true}
}
