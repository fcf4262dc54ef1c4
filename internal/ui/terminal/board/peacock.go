package board

import (
	"cmp"
	"strings"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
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

// paintPeacock fills exactly the deadly square, in pieces if it lies across an edge.
func (p *painter) paintPeacock() {
	peacock := p.scene.Peacock
	if peacock == nil {
		return
	}
	character := p.sketchCharacter
	if p.style.Unicode && p.style.Rich() {
		character = p.portraitCharacter
	}
	size := cells.Size{Columns: peacock.Side * p.style.CellWidth, Rows: peacock.Side}
	for within, at := range peacock.Cells(p.scene.Board) {
		place := p.pane.place(at)
		for column := range place.Dx() {
			x := within.X*p.style.CellWidth + column
			c := character(x, within.Y, size)
			if peacock.Next.X < 0 {
				c = character(size.Columns-1-x, within.Y, size)
				c.Text = cmp.Or(mirrored[c.Text], c.Text)
			}
			p.canvas.Text(place.Min.X+column, place.Min.Y, c.Text, c.Ink)
		}
	}
}

// portraitCharacter returns one character of the finest portrait that fits, stretched to size.
func (p *painter) portraitCharacter(x, y int, size cells.Size) cells.Cell {
	sizes := portraits[aspectOf(p.scene.Peacock.Next)]
	portrait := sizes[0]
	for _, finer := range sizes {
		if size.Holds(cells.Size{Columns: len(finer[0]), Rows: len(finer) / 2}) {
			portrait = finer
		}
	}
	plumage := p.style.Palette.Plumage
	colors := [len(plumageLetters)]tcell.Color{plumage.Shade, plumage.Fan, plumage.Quill, plumage.Eye, plumage.Body, plumage.Beak}
	dot := func(row int) tcell.Color {
		dots := portrait[stretch(row, 2*size.Rows, len(portrait))]
		return colors[strings.IndexByte(plumageLetters, dots[stretch(x, size.Columns, len(dots))])]
	}
	return cells.Cell{Text: "▄", Ink: cells.Ink{Back: dot(2 * y), Fore: dot(2*y + 1)}}
}

// stretch returns which of to steps lies under the middle of step i of from.
func stretch(i, from, to int) int { return (2*i + 1) * to / (2 * from) }

// sketchCharacter returns one character of a fan that fills size, with the bird at its foot.
func (p *painter) sketchCharacter(x, y int, size cells.Size) cells.Cell {
	sizes := sketches[aspectOf(p.scene.Peacock.Next)]
	bird := sizes[0]
	for _, larger := range sizes {
		if size.Holds(cells.Size{Columns: len(larger[0]) + 2, Rows: len(larger)}) {
			bird = larger
		}
	}
	plumage := p.style.Palette.Plumage
	column, row := x-(size.Columns-len(bird[0]))/2, y-(size.Rows-len(bird))
	if row >= 0 && column >= 0 && column < len(bird[0]) {
		return cells.Cell{Text: bird[row][column : column+1], Ink: cells.Ink{Fore: plumage.Body, Back: plumage.Beak, Solid: true}}
	}
	fan := cells.Ink{Fore: plumage.Fan, Back: plumage.Body, Solid: true}
	switch fromEdge := min(x, size.Columns-1-x); {
	case (fromEdge+y)%2 == 0:
		return cells.Cell{Text: "O", Ink: fan}
	case x < size.Columns/2:
		return cells.Cell{Text: `\`, Ink: fan}
	}
	return cells.Cell{Text: "/", Ink: fan}
}
