package board

import (
	"image"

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

func (p *painter) paintEdge() {
	edge, ink := p.style.Glyphs.SolidEdge, cells.Ink{Fore: p.style.Palette.Edge}.Painted(p.style.Chosen[theme.Wall])
	switch {
	case p.scene.Board.Wrap:
		edge = p.style.Glyphs.OpenEdge
	case p.style.Chosen[theme.Wall].Back.Chosen():
		edge = style.HashEdge // blocks would hide the background
	case p.style.Unicode:
		// Some fonts leave hairlines between blocks, which this backing hides.
		sides := p.pane.field
		sides.Min.X, sides.Max.X = sides.Min.X-1, sides.Max.X+1
		p.canvas.Fill(sides, cells.Ink{Back: ink.Fore})
	}
	edge.Draw(p.canvas, p.pane.border(), ink)
	p.paintCutEdges()
}

// paintCutEdges opens the sides of a walled board's border beyond which there is more of it.
func (p *painter) paintCutEdges() {
	l, edge := p.pane, p.style.Glyphs.OpenEdge
	if l.board.Wrap {
		return
	}
	border, last := l.border(), l.cellAt(l.field.Max.Sub(image.Pt(1, 1)))
	for _, side := range [...]struct {
		cut   bool
		area  image.Rectangle
		glyph string
	}{
		{l.first.X > 0, image.Rect(border.Min.X, border.Min.Y, l.field.Min.X, border.Max.Y), edge.Left},
		{last.X < l.board.Width-1, image.Rect(l.field.Max.X, border.Min.Y, border.Max.X, border.Max.Y), edge.Right},
		{l.first.Y > 0, image.Rect(border.Min.X, border.Min.Y, border.Max.X, l.field.Min.Y), edge.Top},
		{last.Y < l.board.Height-1, image.Rect(border.Min.X, l.field.Max.Y, border.Max.X, border.Max.Y), edge.Bottom},
	} {
		for i := 0; side.cut && i < side.area.Dx()*side.area.Dy(); i++ {
			p.canvas.Text(side.area.Min.X+i%side.area.Dx(), side.area.Min.Y+i/side.area.Dx(), side.glyph, cells.Ink{Fore: p.style.Palette.Faint, Back: p.style.Palette.Backdrop})
		}
	}
}
