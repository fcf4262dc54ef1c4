package board

import (
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var (
	LeastForPanes = leastForPanes
	Bearing       = bearing
)

func (c compass) all() []string { return slices.Concat(c[0][:], c[1][:], c[2][:]) }

// HarmlessGlyphs returns all that may be drawn on a cell that a head can enter, but for things to pick up.
func HarmlessGlyphs(s *style.Style) []string {
	glyphs := []string{cells.PadRight("", s.CellWidth)}
	for _, shape := range []style.Shape{litShape, holeShape, mouthShape, secondHeadShape, ghostShape, ghostHeadShape, shadowShape, s.Scenery.Speck} {
		glyphs = append(glyphs, shape.In(s))
	}
	return slices.Concat(glyphs, wingsShape.In(s).all(), driftShape.In(s).all(), bubbleShape.In(s).all())
}

// Places returns, for each pane, where it shows its cells.
func (l Layout) Places() (panes []map[entities.Point]image.Rectangle) {
	for _, pane := range l.panes {
		places := map[entities.Point]image.Rectangle{}
		for at := range pane.shown {
			places[at] = pane.place(at)
		}
		panes = append(panes, places)
	}
	return panes
}
