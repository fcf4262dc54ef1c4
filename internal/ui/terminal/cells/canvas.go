// Package cells is a terminal's screen as a grid of characters in inks, with the
// spans and lines of text that are drawn on it. It knows nothing of the game.
package cells

import (
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/input"
)

// Size is an extent in characters.
type Size struct{ Columns, Rows int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Columns, s.Rows) }

// Holds reports whether another size fits in this one.
func (s Size) Holds(other Size) bool { return s.Columns >= other.Columns && s.Rows >= other.Rows }

// Canvas is one screenful. Whatever is drawn outside it is cut off.
type Canvas struct {
	size    Size
	cells   []Cell
	targets []input.Target
	cursor  image.Point
}

// NoCursor is where the cursor is while nothing is being typed.
var NoCursor = image.Pt(-1, -1)

// Cell is one place in the grid.
type Cell struct {
	Text string // one character as a reader sees it, or "" for the right half of a wide one
	Ink  Ink
}

// Reset makes the canvas blank, and of a size.
func (c *Canvas) Reset(size Size) {
	count := size.Columns * size.Rows
	c.size, c.cells, c.targets = size, slices.Grow(c.cells[:0], count)[:count], nil
	c.cursor = NoCursor
	c.Clear(Ink{})
}

// Size returns the size that it was last reset to.
func (c *Canvas) Size() Size { return c.size }

// Cells returns what has been drawn, row by row.
func (c *Canvas) Cells() []Cell { return c.cells }

// Row returns one row of what has been drawn.
func (c *Canvas) Row(y int) []Cell { return c.cells[y*c.size.Columns:][:c.size.Columns] }

// Cursor returns where typed text goes, which is where an input method shows what it is composing.
func (c *Canvas) Cursor() image.Point { return c.cursor }

// Targets returns what can be clicked, in the units of PointerAt.
func (c *Canvas) Targets() []input.Target { return c.targets }

// addTarget joins the spans of one control, so that a track of several inks is one track.
func (c *Canvas) addTarget(area image.Rectangle, in input.Input) {
	if last := len(c.targets) - 1; last >= 0 && c.targets[last].Input == in && c.targets[last].Area.Max == image.Pt(area.Min.X, area.Max.Y) {
		c.targets[last].Area.Max = area.Max
		return
	}
	c.targets = append(c.targets, input.Target{Area: area, Input: in})
}

// PointerAt makes rows twice as tall as columns are wide, as they look, so that a drag has its true direction.
func PointerAt(column, row int) image.Point { return image.Pt(column, 2*row) }

// Clear blanks the whole canvas.
func (c *Canvas) Clear(ink Ink) {
	for i := range c.cells {
		c.cells[i] = Cell{" ", ink}
	}
}

// Fill blanks an area.
func (c *Canvas) Fill(area image.Rectangle, ink Ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, " ", 1, ink)
		}
	}
}

// Text draws text from a column and row, and returns the column after it.
// Control characters are left out.
func (c *Canvas) Text(x, y int, text string, ink Ink) int {
	for text = Printable(text); text != ""; {
		character, rest, width := firstCharacter(text)
		c.set(x, y, character, width, ink)
		text, x = rest, x+width
	}
	return x
}

func (c *Canvas) set(x, y int, character string, width int, ink Ink) {
	if width == 0 || x < 0 || x+width > c.size.Columns || y < 0 || y >= c.size.Rows {
		return
	}
	row := c.Row(y)
	if ink.Back == tcell.ColorDefault {
		ink.Back = row[x].Ink.background()
	}
	// A wide character that is partly covered goes altogether.
	left := x
	for row[left].Text == "" {
		left--
	}
	for ; left < x; left++ {
		row[left].Text = " "
	}
	for right := x + width; right < len(row) && row[right].Text == ""; right++ {
		row[right].Text = " "
	}
	row[x] = Cell{character, ink}
	for rest := x + 1; rest < x+width; rest++ {
		row[rest] = Cell{"", ink}
	}
}
