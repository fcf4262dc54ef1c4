// Package scenery draws a board's garden: its ground, its walls and what lies beyond its edges.
package scenery

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// Painter draws a garden, and keeps its art from frame to frame.
type Painter struct {
	setting
	art *garden.Art

	board *entities.Board // a new wall replaces it
	plan  *garden.Plan

	// Growing has the size, as a share of a cell, of each wall that is not its usual size.
	Growing map[entities.Point]float64
}

// setting is what a garden's art was drawn for.
type setting struct {
	garden *garden.Garden
	colors garden.Colors
	walls  paint.Duotone
	bricks paint.Duotone
	cell   int
	scale  float64
}

// set brings the art and the plan up to date. A preview may show another garden than the window's, so each board has its own.
func (sc *Painter) set(dc *paint.Context, g *garden.Garden, board *entities.Board, cell int) {
	t := &dc.Palette
	if g != sc.garden || board != sc.board {
		sc.board, sc.plan = board, g.Plan(board)
	}
	if now := (setting{g, t.ColorsOf(g), t.Walls, paint.Duotone{Dark: t.Mortar, Light: t.Brick}, cell, dc.Scale}); now != sc.setting {
		look := garden.Look{Colors: now.colors, Brick: t.Brick, Mortar: t.Mortar, Recolor: t.Walls.Recolor}
		sc.setting, sc.art = now, garden.NewArt(g, look)
	}
}

// Follow brings the scenery up to date, before any of it is drawn.
func (sc *Painter) Follow(fr *frame.Frame) {
	sc.set(fr.Context, garden.Of(fr.Shown.Scene.Rules.Level), fr.Shown.Scene.Board, fr.Layout.Cell)
}

// Ground returns the patch that paves the board.
func (sc *Painter) Ground() *canvas.Image { return sc.art.Ground(sc.cell) }

// HasWalls reports whether any wall stands on the board.
func (sc *Painter) HasWalls() bool { return len(sc.plan.Walls) > 0 }

// DrawGround draws the garden's ground, with what lies flat on it.
func (sc *Painter) DrawGround(v frame.Viewport) {
	v.Pave(sc.Ground())
	if sc.colors.Decorated() {
		v.Parts(func(v frame.Viewport, cells image.Rectangle) {
			for piece := range sc.plan.Litter.Within(cells) {
				v.Place(sc.art.Piece(piece, v.Cell), v.Corner(piece.At))
			}
		})
	}
}
