package board

import (
	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var holeShape = style.Shape{"∘∘", "∘", "..", "_"}

// A hole is hollow, and keeps any shape that another twist gives its segment.
var cheeseTwist = twist{
	sample: func(s *style.Style) cells.Line {
		return cells.Line{s.Body(0, 0), {Text: holeShape.In(s), Ink: s.HollowInk(0)}, s.Head(0, entities.Right)}
	},
	underSnake: func(p *painter, s segment) {
		if p.scene.Hole(s.snake, s.index) {
			p.decorate(s.at(), p.twisted(s, cells.Span{Text: holeShape.In(p.style)}).Text, p.style.HollowInk(s.look))
		}
	},
}
