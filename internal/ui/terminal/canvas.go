package terminal

import (
	"image"
	"slices"

	"snakegame/internal/input"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// Canvas is one screenful. Whatever is drawn outside it is cut off.
type Canvas struct {
	size    Size
	cells   []cell
	targets []input.Target
}

type cell struct {
	text string // one character as a reader sees it, or "" for the right half of a wide one
	ink  Ink
}

func (c *Canvas) reset(size Size) {
	count := size.Columns * size.Rows
	c.size, c.cells, c.targets = size, slices.Grow(c.cells[:0], count)[:count], nil
	c.Clear(Ink{})
}

// Clear blanks the whole canvas.
func (c *Canvas) Clear(ink Ink) {
	for i := range c.cells {
		c.cells[i] = cell{" ", ink}
	}
}

func (c *Canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.size.Columns, c.size.Rows) }

func (c *Canvas) fill(area image.Rectangle, ink Ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, " ", 1, ink)
		}
	}
}

// Text draws text from a column and row, and returns the column after it.
// Control characters are left out.
func (c *Canvas) Text(x, y int, text string, ink Ink) int {
	for text = printable(text); text != ""; {
		var character string
		var width int
		character, text, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
		c.set(x, y, character, width, ink)
		x += width
	}
	return x
}

func (c *Canvas) set(x, y int, character string, width int, ink Ink) {
	if width == 0 || x < 0 || x+width > c.size.Columns || y < 0 || y >= c.size.Rows {
		return
	}
	row := c.cells[y*c.size.Columns:][:c.size.Columns]
	if ink.Back == tcell.ColorDefault {
		ink.Back = row[x].ink.background()
	}
	// A wide character that is partly covered goes altogether.
	left := x
	for row[left].text == "" {
		left--
	}
	for ; left < x; left++ {
		row[left].text = " "
	}
	for right := x + width; right < len(row) && row[right].text == ""; right++ {
		row[right].text = " "
	}
	row[x] = cell{character, ink}
	for rest := x + 1; rest < x+width; rest++ {
		row[rest] = cell{"", ink}
	}
}
