package style

import (
	"image"

	"snakegame/internal/ui/terminal/cells"
)

// Glyphs are the frames and signs, whose width does not depend on the board's.
type Glyphs struct {
	SolidEdge, OpenEdge, PanelEdge Box
	MeterFull, MeterEmpty          string
	Pointer, Less, More, Won       string
	Star, NoStar                   string
	Out                            string // beside the name of a snake that has died
	Stone                          string // of a podium
}

// HashEdge is a solid edge that lets its background show.
var HashEdge = Box{"#", "#", "#", "#", "#", "#", "#", "#"}

var (
	unicodeGlyphs = Glyphs{
		SolidEdge: Box{"▄", "▄", "▄", "█", "█", "▀", "▀", "▀"},
		OpenEdge:  Box{"╭", "╌", "╮", "╎", "╎", "╰", "╌", "╯"},
		PanelEdge: Box{"╭", "─", "╮", "│", "│", "╰", "─", "╯"},
		MeterFull: "━", MeterEmpty: "─",
		Pointer: "►", Less: "◄", More: "►", Won: "✓", Star: "★", NoStar: "☆", Out: "✗", Stone: "▒",
	}
	asciiGlyphs = Glyphs{
		SolidEdge: HashEdge,
		OpenEdge:  Box{".", ".", ".", ":", ":", ":", ".", ":"},
		PanelEdge: Box{"+", "-", "+", "|", "|", "+", "-", "+"},
		MeterFull: "=", MeterEmpty: "-",
		Pointer: ">", Less: "<", More: ">", Won: "*", Star: "*", NoStar: "-", Out: "X", Stone: "#",
	}
)

// Box is the characters of a frame, row by row.
type Box struct {
	TopLeft, Top, TopRight          string
	Left, Right                     string
	BottomLeft, Bottom, BottomRight string
}

// Draw draws the frame on the outermost characters of an area.
func (b Box) Draw(canvas *cells.Canvas, area image.Rectangle, ink cells.Ink) {
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1
	for x := left + 1; x < right; x++ {
		canvas.Text(x, top, b.Top, ink)
		canvas.Text(x, bottom, b.Bottom, ink)
	}
	for y := top + 1; y < bottom; y++ {
		canvas.Text(left, y, b.Left, ink)
		canvas.Text(right, y, b.Right, ink)
	}
	canvas.Text(left, top, b.TopLeft, ink)
	canvas.Text(right, top, b.TopRight, ink)
	canvas.Text(left, bottom, b.BottomLeft, ink)
	canvas.Text(right, bottom, b.BottomRight, ink)
}
