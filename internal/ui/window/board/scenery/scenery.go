// Package scenery draws a board's garden: its ground, its walls and what lies beyond its edges.
package scenery

import (
	"cmp"
	"image"
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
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
	edge  paint.Memo[edgeState]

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

// DrawWalls draws the garden's walls, whatever they are made of.
func (sc *Painter) DrawWalls(dc *paint.Context, v frame.Viewport) {
	if sc.garden == garden.Lawn && len(sc.plan.Walls) > 0 {
		sc.WallsInView(v, func(v frame.Viewport, at entities.Point) {
			v.Put(hedge(dc, garden.Scatter(at.X, at.Y), sc.wallSide(at), sc.colors.Shadow), paint.PointOf(at))
		})
	}
	for _, layer := range sc.plan.Layers {
		v.Parts(func(v frame.Viewport, cells image.Rectangle) {
			for piece := range layer.Within(cells) {
				side := sc.wallSide(piece.At)
				v.Place(sc.art.Piece(piece, side), v.Corner(piece.At).Add(image.Pt(v.Cell-side, v.Cell-side).Div(2)))
			}
		})
	}
}

// WallsInView calls draw for each wall cell that shows, row by row, with the part of the view that it lies in.
func (sc *Painter) WallsInView(v frame.Viewport, draw func(part frame.Viewport, at entities.Point)) {
	v.Parts(func(part frame.Viewport, cells image.Rectangle) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if at := (entities.Point{X: x, Y: y}); sc.board.Blocked(at) {
					draw(part, at)
				}
			}
		}
	})
}

// wallSide returns the pixels to a cell at which a wall is drawn.
func (sc *Painter) wallSide(at entities.Point) int {
	return paint.Round(float64(sc.cell) * cmp.Or(sc.Growing[at], 1))
}

// hedgeKinds are mostly plain, and now and then in blossom.
var hedgeKinds = [...]int{0, 1, 0, 1, 0, 1, 0, 2}

// ExpectLoneWalls has the walls that touch no other drawn ahead, at a share of their usual size.
func (sc *Painter) ExpectLoneWalls(dc *paint.Context, size float64) {
	side := paint.Round(float64(sc.cell) * size)
	if sc.garden == garden.Lawn {
		dc.Later.AddEach(len(hedgeKinds), func(chance int) { hedge(dc, chance, side, sc.colors.Shadow) })
	}
	for _, piece := range sc.garden.LoneWalls() {
		dc.Later.Add(func() { sc.art.Piece(piece, side) })
	}
}

// hedge returns one of the lawn's hedges with its shadow, which falls only where later hedges will cover it or on the ground.
func hedge(dc *paint.Context, chance, cell int, shadow canvas.Color) *canvas.Image {
	kind, mirrored := hedgeKinds[chance%len(hedgeKinds)], chance/2%2
	return dc.Shapes.Get(paint.Key{Name: "hedge", Size: cell, Variant: 2*kind + mirrored, Color: shadow}, func() *canvas.Image {
		ground := canvas.NewSketch(0.9, float64(cell))
		ground.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), shadow, 0.16)
		leaves := dc.Sprite(images.Hedge(kind), cell*5/4, dc.Palette.Hedges)
		if mirrored == 1 {
			leaves = leaves.Mirrored()
		}
		return leaves.Over(ground.Image())
	})
}

// Each firefly repaints a few tiles in every frame, so there are few.
const fireflies = 9

// DrawFireflies goes by the game's own time, so they rest whenever it does.
func (sc *Painter) DrawFireflies(fr *frame.Frame, v frame.Viewport) {
	if !sc.garden.Nocturnal || !sc.colors.Decorated() {
		return
	}
	glow := fr.Shape(paint.Key{Name: "firefly", Size: v.Cell}, 0.42, func(s *canvas.Sketch) {
		s.Shade(func(x, y float64) canvas.Color {
			near := canvas.Clamp(1 - canvas.Length(x, y)/0.42)
			return canvas.Hex(0xd8f060).Alpha(0.6 * near * near)
		})
		s.Fill(canvas.Circle(0, 0, 0.055), canvas.Hex(0xfaffc8))
	})
	board, seconds := fr.Shown.Scene.Board, 0.0
	if fr.Lively() {
		seconds = float64(fr.Shown.Scene.Tick) / game.TicksPerSecond
	}
	for i := range fireflies {
		// Steps of the golden ratio spread them evenly over the board.
		n := float64(i)
		at := paint.Pt((n+0.5)/fireflies*float64(board.Width-1), math.Mod(0.2+n*math.Phi, 1)*float64(board.Height-1))
		at.X += 0.9 * math.Sin(0.37*seconds+2*n)
		at.Y += 0.6 * math.Sin(0.53*seconds+5*n)
		fr.Canvas.SetOpacity(0.7 + 0.5*math.Sin(1.3*seconds+4*n))
		v.Put(glow, at)
	}
	fr.Canvas.SetOpacity(1)
}
