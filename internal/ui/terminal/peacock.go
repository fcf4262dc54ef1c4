package terminal

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
)

// paintPeacockWarning puts arrows on the cells that the peacock will step on next.
func (p *painter) paintPeacockWarning() {
	peacock, board := p.scene.Peacock, p.scene.Board
	if peacock == nil {
		return
	}
	for _, at := range peacock.Stepped(board).Cells(board) {
		if ink, shows := p.warningInk(at); shows && !peacock.Covers(board, at) {
			p.paintCell(at, p.glyphs.warnings.toward(peacock.Next), ink)
		}
	}
}

// warningInk keeps the colour of a body under the warning. A head, a wall or anything to pick up is left to be seen.
func (p *painter) warningInk(at entities.Point) (ink Ink, shows bool) {
	if !p.lit(at) {
		return p.warningFloorInk(), !p.holdsPickUp(at)
	}
	for i, snake := range p.scene.Snakes {
		if snake.Covers(at) {
			if ink = p.bodyInk(p.role(i), 0); ink.solid {
				ink.Back = p.palette.backdrop
			}
			ink.Bold = true
			return ink, at != snake.Head()
		}
	}
	return p.warningFloorInk(), !p.holdsPickUp(at) && !p.scene.Board.Blocked(at)
}

func (p *painter) warningFloorInk() Ink {
	if p.able.colors >= richColors {
		return Ink{Fore: p.palette.backdrop, Back: p.palette.bonus, Bold: true}
	}
	return Ink{Fore: p.palette.bonus, Bold: true}
}

func (p *painter) holdsPickUp(at entities.Point) bool {
	return slices.ContainsFunc(p.board.Foods, func(food entities.Food) bool { return food.At == at }) ||
		p.scene.Bonus != nil && p.scene.Bonus.At == at || p.scene.PowerUp != nil && p.scene.PowerUp.At == at
}

// paintLanding draws the shadow of a peacock that is about to land. Like the bird, it shows in the dark.
func (p *painter) paintLanding() {
	if landing := p.scene.Landing; landing != nil {
		ink := Ink{Fore: mix(p.palette.plumage.fan, p.palette.onFloor(p.palette.text), 30), Back: mix(p.palette.floor[0], black, 20)}
		for _, at := range landing.Cells(p.scene.Board) {
			p.paintCell(at, p.glyphs.shadow, ink)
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
	if p.able.unicode && p.able.colors >= richColors {
		character = p.portraitCharacter
	}
	size := Size{peacock.Side * p.layout.cellWidth, peacock.Side}
	for within, at := range peacock.Cells(p.scene.Board) {
		place := p.layout.place(at)
		for column := range place.Dx() {
			x := within.X*p.layout.cellWidth + column
			c := character(x, within.Y, size)
			if peacock.Next.X < 0 {
				c = character(size.Columns-1-x, within.Y, size)
				c.text = cmp.Or(mirrored[c.text], c.text)
			}
			p.canvas.Text(place.Min.X+column, place.Min.Y, c.text, c.ink)
		}
	}
}

// portraitCharacter returns one character of the finest portrait that fits, stretched to size.
func (p *painter) portraitCharacter(x, y int, size Size) cell {
	sizes := portraits[aspectOf(p.scene.Peacock.Next)]
	portrait := sizes[0]
	for _, finer := range sizes {
		if size.holds(Size{len(finer[0]), len(finer) / 2}) {
			portrait = finer
		}
	}
	dot := func(row int) tcell.Color {
		dots := portrait[stretch(row, 2*size.Rows, len(portrait))]
		return p.palette.plumage.color(dots[stretch(x, size.Columns, len(dots))])
	}
	return cell{"▄", Ink{Back: dot(2 * y), Fore: dot(2*y + 1)}}
}

// stretch returns which of to steps lies under the middle of step i of from.
func stretch(i, from, to int) int { return (2*i + 1) * to / (2 * from) }

func (p plumage) color(letter byte) tcell.Color {
	switch letter {
	case 'f':
		return p.fan
	case 'q':
		return p.quill
	case 'e':
		return p.eye
	case 'b':
		return p.body
	case 'k':
		return p.beak
	}
	return p.shade
}

// sketchCharacter returns one character of a fan that fills size, with the bird at its foot.
func (p *painter) sketchCharacter(x, y int, size Size) cell {
	sizes := sketches[aspectOf(p.scene.Peacock.Next)]
	bird := sizes[0]
	for _, larger := range sizes {
		if size.holds(Size{len(larger[0]) + 2, len(larger)}) {
			bird = larger
		}
	}
	plumage := p.palette.plumage
	column, row := x-(size.Columns-len(bird[0]))/2, y-(size.Rows-len(bird))
	if row >= 0 && column >= 0 && column < len(bird[0]) {
		return cell{bird[row][column : column+1], Ink{Fore: plumage.body, Back: plumage.beak, solid: true}}
	}
	fan := Ink{Fore: plumage.fan, Back: plumage.body, solid: true}
	switch fromEdge := min(x, size.Columns-1-x); {
	case (fromEdge+y)%2 == 0:
		return cell{"O", fan}
	case x < size.Columns/2:
		return cell{`\`, fan}
	}
	return cell{"/", fan}
}
