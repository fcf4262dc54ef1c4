package board

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var secondHeadShape = style.Shape{"◡◡", "◡", "zz", "z"}

// The tail is a second head, asleep.
var twinTwist = twist{
	sample: func(s *style.Style) cells.Line { return append(cells.Line{secondHead(s, 0)}, s.Portrait(0, 2)...) },
	body: func(p *painter, s segment, usual cells.Span) cells.Span {
		if s.last() {
			return secondHead(p.style, s.look)
		}
		return usual
	},
	movesHead: []game.EventKind{game.Reversed},
}

func secondHead(s *style.Style, look look.Look) cells.Span {
	return cells.Span{Text: secondHeadShape.In(s), Ink: s.Head(look, entities.None).Ink}
}
