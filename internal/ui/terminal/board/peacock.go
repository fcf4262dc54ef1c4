package board

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

var (
	shadowShape  = style.Shape{"░░", "░", ";;", ";"}
	warningShape = style.Variants[compass]{
		{{"⇖⇖", "⇑⇑", "⇗⇗"}, {"⇐⇐", "", "⇒⇒"}, {"⇙⇙", "⇓⇓", "⇘⇘"}},
		{{"⇖", "⇑", "⇗"}, {"⇐", "", "⇒"}, {"⇙", "⇓", "⇘"}},
		{{"<^", "^^", "^>"}, {"<<", "", ">>"}, {"<v", "vv", "v>"}},
		{{`\`, "!", "/"}, {"-", "", "-"}, {"/", "!", `\`}}, // the heads have the arrows, so these give the line of the step
	}
)

// paintPeacockWarning puts arrows on the cells that the peacock will step on next.
func (p *painter) paintPeacockWarning() {
	peacock, board := p.scene.Peacock, p.scene.Board
	if peacock == nil {
		return
	}
	for _, at := range peacock.Stepped(board).Cells(board) {
		if ink, shows := p.warningInk(at); shows && !peacock.Covers(board, at) {
			p.paintCell(at, cells.Span{Text: warningShape.In(p.style).toward(peacock.Next), Ink: ink})
		}
	}
}

// warningInk keeps the colour of a body under the warning. A head, a wall or anything to pick up is left to be seen.
func (p *painter) warningInk(at entities.Point) (ink cells.Ink, shows bool) {
	if !p.lit(at) {
		return warningFloorInk(p.style), !p.holdsPickUp(at)
	}
	for i, snake := range p.scene.Snakes {
		if snake.Covers(at) {
			if ink = p.style.Body(p.look(i), 0).Ink; ink.Solid {
				ink.Back = p.style.Palette.Backdrop
			}
			ink.Bold = true
			return ink, at != snake.Head()
		}
	}
	return warningFloorInk(p.style), !p.holdsPickUp(at) && !p.scene.Board.Blocked(at)
}

func warningFloorInk(s *style.Style) cells.Ink {
	if s.Rich() {
		return cells.Ink{Fore: s.Palette.Backdrop, Back: s.Palette.Bonus, Bold: true}
	}
	return s.Gold
}

// paintLanding draws the shadow of a peacock that is about to land. Like the bird, it shows in the dark.
func (p *painter) paintLanding() {
	if landing := p.scene.Landing; landing != nil {
		ink := cells.Ink{Fore: cells.Mix(p.style.Palette.Plumage.Fan, p.style.Palette.OnFloor(p.style.Palette.Text), 30), Back: cells.Darker(p.style.Palette.Floor[0], 20)}
		for _, at := range landing.Cells(p.scene.Board) {
			p.paintCell(at, cells.Span{Text: shadowShape.In(p.style), Ink: ink})
		}
	}
}

// paintPeacock fills exactly the deadly square. Where an open edge cuts it, each block shows a whole bird.
func (p *painter) paintPeacock() {
	peacock, board := p.scene.Peacock, p.scene.Board
	if peacock == nil {
		return
	}
	f := figure{plumes: &sketches, plumage: &p.style.Palette.Plumage, step: peacock.Next, flies: p.board.PeacockFlies()}
	if p.style.Unicode && p.style.Rich() {
		f.plumes = &portraits
	}
	if quarter := 4 * (p.scene.Tick % game.PeacockPeriod) / game.PeacockPeriod; p.lively && p.board.Phase != view.Over {
		f.setsOff, f.offbeat = quarter >= 2, quarter%2 == 1 && (f.flies || f.step != entities.Point{})
	}
	corner := board.Shift(peacock.Corner, entities.Point{X: -p.pane.first.X, Y: -p.pane.first.Y})
	// block returns a cell's place in its block, and the block's length. A pane that scrolls has no edge to cut the square.
	block := func(within, start, shown, whole int) (int, int) {
		switch cut := whole - start; {
		case shown < whole || cut >= peacock.Side:
			return within, peacock.Side
		case within < cut:
			return within, cut
		default:
			return within - cut, peacock.Side - cut
		}
	}
	width := p.style.CellWidth
	for within, at := range peacock.Cells(board) {
		x, columns := block(within.X, corner.X, p.pane.field.Dx()/width, board.Width)
		y, rows := block(within.Y, corner.Y, p.pane.field.Dy(), board.Height)
		f.fit(image.Pt(columns*width, rows))
		place := p.pane.place(at)
		for column := range place.Dx() {
			c := f.character(image.Pt(x*width+column, y))
			p.canvas.Text(place.Min.X+column, place.Min.Y, c.Text, c.Ink)
		}
	}
}
