package terminal

import (
	"cmp"
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

// leastForPanes gives each of four people ten cells by six.
var leastForPanes = Size{44, 18}

// mayScroll reports whether a board that does not fit is shown in panes, as a party's is.
// Any other game asks for more room, and waits for it.
func mayScroll(board *view.Board) bool {
	return len(board.People()) < board.Scene.Rules.Players || board.Scene.Rules.Players > 2
}

// layOutPanes gives each person a part of the screen that follows their snake. The whole places the bars.
func layOutPanes(board *view.Board, screen Size) (whole layout, panes []layout) {
	cells := board.Scene.Board
	whole = layout{board: cells, cellWidth: squareCell, field: image.Rect(1, 2, screen.Columns-1, screen.Rows-2), footerRow: screen.Rows - 1}
	count := max(1, len(board.People()))
	across, down := min(count, 2), (count+1)/2
	each := image.Pt(whole.border().Dx()/across, whole.border().Dy()/down)
	shown := image.Pt(min((each.X-2)/squareCell, cells.Width), min(each.Y-2, cells.Height))
	for person := range count {
		pane, size := whole, image.Pt(shown.X*squareCell, shown.Y)
		corner := whole.border().Min.Add(image.Pt(person%across*each.X, person/across*each.Y))
		pane.field = image.Rectangle{Max: size}.Add(corner).Add(each.Sub(size).Div(2))
		head := followed(board.Scene, person).Head()
		pane.first = entities.Point{X: scrollTo(head.X, shown.X, cells.Width, cells.Wrap), Y: scrollTo(head.Y, shown.Y, cells.Height, cells.Wrap)}
		panes = append(panes, pane)
	}
	return whole, panes
}

// followed returns a person's snake, or once that is gone the first that is left, so that there is something to watch.
func followed(scene *game.Scene, person int) *game.Contestant {
	if !scene.Snakes[person].Gone() {
		return scene.Snakes[person]
	}
	return scene.Snakes[slices.IndexFunc(scene.Snakes, func(snake *game.Contestant) bool { return !snake.Gone() })]
}

// scrollTo returns the first of the cells on show along one side, with the head in their middle as far as the edges allow.
func scrollTo(head, shown, side int, wrap bool) int {
	if wrap && shown < side {
		return (head - shown/2 + side) % side
	}
	return max(0, min(head-shown/2, side-shown))
}

// painters returns a painter for each pane, or the only one.
func (p *painter) painters() (painters []*painter) {
	if p.panes == nil {
		return []*painter{p}
	}
	for _, pane := range p.panes {
		within := *p
		within.layout = pane
		painters = append(painters, &within)
	}
	return painters
}

// paintCutEdges opens the sides of a walled board's border beyond which there is more of it.
func (p *painter) paintCutEdges() {
	l, edge := p.layout, p.glyphs.openEdge
	if l.board.Wrap {
		return
	}
	border, last := l.border(), l.cellAt(l.field.Max.Sub(image.Pt(1, 1)))
	for _, side := range [...]struct {
		cut   bool
		area  image.Rectangle
		glyph string
	}{
		{l.first.X > 0, image.Rect(border.Min.X, border.Min.Y, l.field.Min.X, border.Max.Y), edge.left},
		{last.X < l.board.Width-1, image.Rect(l.field.Max.X, border.Min.Y, border.Max.X, border.Max.Y), edge.right},
		{l.first.Y > 0, image.Rect(border.Min.X, border.Min.Y, border.Max.X, l.field.Min.Y), edge.top},
		{last.Y < l.board.Height-1, image.Rect(border.Min.X, l.field.Max.Y, border.Max.X, border.Max.Y), edge.bottom},
	} {
		for i := 0; side.cut && i < side.area.Dx()*side.area.Dy(); i++ {
			p.canvas.Text(side.area.Min.X+i%side.area.Dx(), side.area.Min.Y+i/side.area.Dx(), side.glyph, Ink{Fore: p.palette.faint, Back: p.palette.backdrop})
		}
	}
}

// paintPaneTitles says whose each pane is, and which way the nearest food lies if none is in sight.
func (p *painter) paintPaneTitles() {
	for person, pane := range p.panes {
		title := line{{text: " " + shorten(p.Status.Scores[person].Name, pane.field.Dx()/3) + " ", ink: p.nameInk(p.role(person))}}
		inSight := func(food entities.Food) bool { return !pane.place(food.At).Empty() }
		if head := followed(p.scene, person).Head(); len(p.board.Foods) > 0 && !slices.ContainsFunc(p.board.Foods, inSight) {
			nearest := slices.MinFunc(p.board.Foods, func(a, b entities.Food) int {
				return pane.board.Distance(head, a.At) - pane.board.Distance(head, b.At)
			})
			arrow := p.glyphs.bearings.toward(bearing(pane.board, head, nearest.At))
			title = append(title, p.foodLook(nearest.Look), span{text: arrow + " ", ink: Ink{Fore: p.palette.text, Back: p.palette.backdrop}})
		}
		title.draw(p.canvas, pane.field.Min.X+1, pane.border().Min.Y)
	}
}

// bearing returns the nearest of the eight ways from one cell to another, by the shorter way round.
func bearing(board *entities.Board, from, to entities.Point) entities.Point {
	columns, rows := board.Gap(from, to)
	along := func(offset, gap, otherGap int) int {
		switch {
		case 2*gap <= otherGap:
			return 0
		case offset != gap && offset != -gap: // it is nearer across the edge
			return cmp.Compare(0, offset)
		}
		return cmp.Compare(offset, 0)
	}
	return entities.Point{X: along(to.X-from.X, columns, rows), Y: along(to.Y-from.Y, rows, columns)}
}
