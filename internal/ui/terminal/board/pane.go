package board

import (
	"cmp"
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// pane is a board, or a part of one, on the screen.
type pane struct {
	board     *entities.Board
	cellWidth int
	field     image.Rectangle // the cells on show
	first     entities.Point  // the cell at its top left
	owner     int             // the snake that it scrolls with
}

func (l pane) border() image.Rectangle { return l.field.Inset(-1) }

// place returns the characters that show a cell, if any do. For a cell just off the board they are the border's.
func (l pane) place(p entities.Point) image.Rectangle {
	back := entities.Point{X: -l.first.X, Y: -l.first.Y}
	shown, within := p.Add(back), l.border()
	if l.board.Contains(p) {
		shown, within = l.board.Shift(p, back), l.field
	}
	corner := l.field.Min.Add(image.Pt(shown.X*l.cellWidth, shown.Y))
	return image.Rect(0, 0, l.cellWidth, 1).Add(corner).Intersect(within)
}

// cellAt returns the cell that a character of the field shows.
func (l pane) cellAt(character image.Point) entities.Point {
	within := character.Sub(l.field.Min)
	return l.board.Shift(l.first, entities.Point{X: within.X / l.cellWidth, Y: within.Y})
}

// shown yields every cell on show.
func (l pane) shown(yield func(entities.Point) bool) {
	for y := l.field.Min.Y; y < l.field.Max.Y; y++ {
		for x := l.field.Min.X; x < l.field.Max.X; x += l.cellWidth {
			if !yield(l.cellAt(image.Pt(x, y))) {
				return
			}
		}
	}
}

var (
	unicodeBearings = compass{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}
	asciiBearings   = compass{{"<^", "^", "^>"}, {"<", "", ">"}, {"<v", "v", "v>"}}
	bearings        = style.Variants[compass]{unicodeBearings, unicodeBearings, asciiBearings, asciiBearings}
)

// paintPaneTitle says whose the pane is, and which way the nearest food lies if none is in sight.
func (p *painter) paintPaneTitle(name string) {
	pane, foods := p.pane, p.board.Foods
	title := cells.Line{{Text: " " + cells.Shorten(name, pane.field.Dx()/3) + " ", Ink: p.style.NameInk(p.look(pane.owner))}}
	inSight := func(food entities.Food) bool { return !pane.place(food.At).Empty() }
	if head := p.scene.Snakes[p.board.Watched(pane.owner)].Head(); len(foods) > 0 && !slices.ContainsFunc(foods, inSight) {
		nearest := slices.MinFunc(foods, func(a, b entities.Food) int {
			return pane.board.Distance(head, a.At) - pane.board.Distance(head, b.At)
		})
		arrow := bearings.In(p.style).toward(bearing(pane.board, head, nearest.At))
		title = append(title, foodGlyph(p.style, nearest.Look), cells.Span{Text: arrow + " ", Ink: cells.Ink{Fore: p.style.Palette.Text, Back: p.style.Palette.Backdrop}})
	}
	title.Draw(p.canvas, pane.field.Min.X+1, pane.border().Min.Y)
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
