package terminal

import (
	"github.com/gdamore/tcell/v2"
)

// Portraits of the peacock, two square dots to a character, smallest first.
// The letters stand for shade (.), fan, quill, eye, body and beak (k).
var portraits = [][]string{{
	"effe",
	"fbkf",
	"ebfe",
	".bb.",
}, {
	".ee.",
	"effe",
	"fbkf",
	"ebfe",
	"fbbf",
	"ebbe",
	".bb.",
	".kk.",
}, {
	".effe.",
	"fqbkqf",
	"efbffe",
	"fqbbqf",
	".ebbe.",
	"..kk..",
}, {
	"..effe..",
	".effffe.",
	"fffbbkff",
	"eqfbffqe",
	"ffqbbqff",
	"eqbbbbqe",
	".qbbbbq.",
	"..k..k..",
}}

// The bird in front of its fan where there are too few colours for a portrait, smallest first.
var sketches = [][]string{
	{`P`},
	{`o>`, `||`},
	{`\|/ `, `(o> `, `/__\`},
}

// paintPeacockWarning marks the floor that the peacock will step on next.
func (p *painter) paintPeacockWarning() {
	if p.scene.Peacock == nil {
		return
	}
	for _, at := range p.scene.Peacock.Stepped(p.scene.Board).Cells(p.scene.Board) {
		if !p.scene.Board.Blocked(at) {
			p.paintCell(at, p.glyphs.warning, Ink{Fore: p.palette.plumage.fan})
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
			c := character(within.X*p.layout.cellWidth+column, within.Y, size)
			p.canvas.Text(place.Min.X+column, place.Min.Y, c.text, c.ink)
		}
	}
}

// portraitCharacter returns one character of the finest portrait that fits, stretched to size.
func (p *painter) portraitCharacter(x, y int, size Size) cell {
	portrait := portraits[0]
	for _, finer := range portraits {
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
	bird := sketches[0]
	for _, larger := range sketches {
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
