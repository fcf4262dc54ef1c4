package board

import (
	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var (
	wingsShape = style.Variants[compass]{
		{1: {" ʚ", "", "ɞ "}},
		{1: {"ʚ", "", "ɞ"}},
		{1: {" }", "", "{ "}},
		{1: {"~", "", "~"}},
	}
	driftShape = style.Variants[compass]{
		{{" ↖", "", "↗ "}, {}, {" ↙", "", "↘ "}},
		{{"↖", "", "↗"}, {}, {"↙", "", "↘"}},
		{{` \`, "", "/ "}, {}, {" /", "", `\ `}},
		{{"`", "", "'"}, {}, {",", "", "`"}},
	}
)

// A food that flies has wings, and an arrow on the cell that it is making for.
var wingedTwist = twist{
	sample: func(s *style.Style) cells.Line {
		wings := wingsShape.In(s)[1]
		return cells.Line{{Text: wings[0], Ink: wingInk(s)}, foodGlyph(s, 0), {Text: wings[2], Ink: wingInk(s)}}
	},
	decorate: func(p *painter) {
		for _, food := range p.board.Foods {
			if food.Drift != (entities.Point{}) {
				p.surround(food.At, wingsShape.In(p.style), wingInk(p.style))
				p.decorate(food.At.Add(food.Drift), driftShape.In(p.style).toward(food.Drift), wingInk(p.style))
			}
		}
	},
}

func wingInk(s *style.Style) cells.Ink { return cells.Ink{Fore: s.Palette.OnFloor(s.Palette.Text)} }
