package board

import (
	"image"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view/theme"
)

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
