package board

import (
	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view/theme"
)

func (p *painter) paintFloor() {
	for at := range p.pane.shown {
		floor := p.floorAt(at)
		p.canvas.Fill(p.pane.place(at), cells.Ink{Back: floor.Ink.Back})
		p.paintCell(at, floor)
	}
}

func (p *painter) floorAt(at entities.Point) cells.Span {
	s := p.style
	floor := cells.Span{Ink: cells.Ink{Fore: s.Palette.Speck, Back: s.Palette.Floor[(at.X+at.Y)%2], Dim: s.Colors == 0}}
	if p.strewn(at) {
		floor.Text = s.Scenery.Speck.In(s)
	}
	for _, t := range p.twists {
		if t.floor != nil {
			floor = t.floor(p, at, floor)
		}
	}
	return floor
}

// strewn picks a few cells, in no pattern that the eye would follow. They are fewer where they cannot be faint.
func (p *painter) strewn(at entities.Point) bool {
	oneIn := uint32(13)
	if !p.style.Rich() {
		oneIn *= 2
	}
	hash := uint32(at.X+1)*0x9e3779b1 ^ uint32(at.Y+1)*0x85ebca6b
	return (hash^hash>>15)*0x2c1b3c6d>>16%oneIn == 0 && p.style.Theme != theme.Contrast
}

func (p *painter) paintWalls() {
	for at := range p.pane.shown {
		if p.scene.Board.Blocked(at) && p.lit(at) {
			p.paintCell(at, wallGlyph(p.style))
		}
	}
}

func wallGlyph(s *style.Style) cells.Span {
	ink := cells.Ink{Fore: s.Palette.Leaf, Back: s.Palette.Hedge, Solid: s.Scenery.CutOut && s.Unicode && !s.Rich()}
	return cells.Span{Text: s.Scenery.Wall.In(s), Ink: ink.Painted(s.Chosen[theme.Wall])}
}
