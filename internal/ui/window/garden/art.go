package garden

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
)

// patchCells is the side of a patch that repeats.
const patchCells = 8

// Look is how a garden is coloured.
type Look struct {
	Colors
	Brick, Mortar canvas.Color                    // of the lawn's edge
	Recolor       func(canvas.Color) canvas.Color // for the other gardens' walls and edges
}

// Art draws the images of one garden in one look, and keeps them. A garden has
// a fixed number, so it is enough to start afresh when the cells change size.
type Art struct {
	garden *Garden
	look   Look
	cache  *canvas.Cache[artKey]
}

type artKey struct {
	patch string
	form  form
	unit  int
}

// NewArt returns the art of a garden, with nothing drawn yet.
func NewArt(g *Garden, look Look) *Art { return &Art{g, look, canvas.NewCache[artKey](math.MaxInt)} }

// Ground returns a patch to tile the board with.
func (a *Art) Ground(cell int) *canvas.Image {
	return a.patch("ground", image.Pt(patchCells, patchCells), cell, a.garden.ground)
}

// Surround returns a patch to tile the window with, or nil if it is plain.
func (a *Art) Surround(unit int) *canvas.Image {
	if a.garden.surround == nil || !a.look.Decorated() {
		return nil
	}
	return a.patch("surround", image.Pt(patchCells, patchCells), unit, a.garden.surround)
}

// Edge returns a patch to tile a solid edge with. It is two courses high.
func (a *Art) Edge(course int) *canvas.Image {
	return a.patch("edge", image.Pt(4, 2), course, a.garden.edge)
}

// Decorated reports whether there is more to draw than the game needs.
func (c Colors) Decorated() bool { return c.Mark.A > 0 }

func (a *Art) patch(name string, units image.Point, unit int, draw func(pen)) *canvas.Image {
	return a.cache.Get(artKey{patch: name, unit: unit}, func() *canvas.Image {
		s := canvas.NewSketchIn(image.Rectangle{Max: units.Mul(unit)}, 0, 0, float64(unit))
		draw(pen{Look: &a.look, sketch: s, scale: 1})
		return s.Image()
	})
}

// Piece returns an image to be put at the top left corner of the piece's cell.
func (a *Art) Piece(piece Piece, cell int) *canvas.Image {
	f := piece.form
	return a.cache.Get(artKey{form: f, unit: cell}, func() *canvas.Image {
		area := image.Rectangle{Max: f.size.Mul(cell)}
		bounds := f.joins.trim(area.Inset(-int(f.motif.fringe*float64(cell))-1), area)
		s := canvas.NewSketchIn(bounds, float64(area.Dx())/2, float64(area.Dy())/2, float64(cell))
		f.motif.draw(pen{Look: &a.look, sketch: s, scale: 1}, f)
		return s.Image()
	})
}
