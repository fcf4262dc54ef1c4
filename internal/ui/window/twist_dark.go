package window

import (
	"image"
	"iter"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	revealTime = 700 * time.Millisecond
	nightColor = 0x060916
	duskColor  = 0x141b36
	emberColor = 0x241208
	lampColor  = 0xffc860
)

// darkness hides the board in two ways. Walls and bodies are left out on exactly the cells that
// the rules call unlit, and a veil with round, soft openings is laid over what remains.
type darkness struct {
	depth  float64       // of the veil: 1 during the round, and 0 once the board is revealed
	lastAt time.Duration // when it was last 1
	hides  bool
	scene  game.Scene // with the foods where they are shown, or their lights could strobe
}

func (b *boardPainter) followDarkness() {
	d, shown := &b.effects.darkness, b.shown
	if d.hides = shown.Scene.Rules.Twists.Has(game.Dark) && shown.Phase != view.Over; d.hides {
		d.depth, d.lastAt = 1, b.now
		d.scene = *shown.Scene
		d.scene.Food, d.scene.MoreFoods = nil, nil
		for i := range shown.Foods {
			d.scene.MoreFoods = append(d.scene.MoreFoods, &shown.Foods[i])
		}
	} else if d.depth > 0 {
		d.depth = 1 - smooth(b.since(d.lastAt, revealTime))
		b.keepDrawing(0)
	}
}

func (b *boardPainter) lit(p entities.Point) bool {
	d := &b.effects.darkness
	return !d.hides || d.scene.Lit(p)
}

// presence fades a piece out towards an unlit neighbour, or the body would seem to be cut off there.
func (p *piece) presence(at onBody) float64 {
	const fadeCells = 0.8
	presence := 1.0
	if p.darkAhead {
		presence *= smooth((0.5 - at.along) / fadeCells)
	}
	if p.darkBehind {
		presence *= smooth((0.5 + at.along) / fadeCells)
	}
	return presence
}

// drawDusk darkens what lies round the board. A solid edge still shows.
func (b *boardPainter) drawDusk() {
	depth, dusk, around := b.effects.darkness.depth, b.palette.tint(duskColor), image.Rectangle{Max: b.canvas.Size()}
	if depth == 0 {
		return
	}
	if b.quiet {
		around = b.layout.areas[0].Inset(-b.layout.edge)
	}
	// Nothing under a view is darkened, since the veil lies over it.
	parts := []image.Rectangle{around}
	for _, area := range b.layout.areas {
		parts = without(parts, area)
	}
	for _, part := range parts {
		b.canvas.Fill(part, dusk.Alpha(0.5*depth))
	}
	if b.shown.Scene.Board.Wrap {
		for player := range b.layout.areas {
			b.drawOpenEdgeAtNight(b.newViewport(player), dusk, depth)
		}
	}
}

// drawOpenEdgeAtNight covers the edge, whose gaps would tell of walls, and puts arrows all round.
func (b *boardPainter) drawOpenEdgeAtNight(v viewport, dusk canvas.Color, depth float64) {
	for _, side := range canvas.Margins(v.area.Inset(-b.layout.edge), v.area) {
		b.canvas.Fill(side, dusk.Alpha(depth))
	}
	if v.scrolls || b.layout.edge == 0 {
		return
	}
	b.canvas.SetOpacity(0.6 * depth)
	for _, way := range entities.Directions() {
		b.drawEdgeArrows(v, way, func(entities.Point) bool { return true })
	}
	b.canvas.SetOpacity(1)
}

// drawGround draws the ground as it is by day, or by lamplight, or as one gives way to the other.
func (b *boardPainter) drawGround(v viewport) {
	depth := b.effects.darkness.depth
	if depth < 1 {
		b.scenery.drawGround(v)
	}
	if depth == 0 {
		return
	}
	ground := b.scenery.art.Ground(v.cell)
	lamplit := b.stamps.lamplit.Get(ground, func() *canvas.Stamp { return ground.Under(b.palette.tint(lampColor).Alpha(0.26)) })
	b.canvas.SetOpacity(depth)
	v.pave(lamplit)
	b.canvas.SetOpacity(1)
}

// drawLitWalls draws the walls, but for their parts on unlit cells.
func (b *boardPainter) drawLitWalls(v viewport) {
	if b.effects.darkness.hides {
		b.canvas.Stencil(func(area image.Rectangle) iter.Seq[image.Rectangle] { return b.litParts(v, area) })
	}
	b.drawHedges(v)
	b.canvas.Stencil(nil)
}

// litParts cuts up what stands on some cells, and yields the parts on lit ones. An overhang goes with the cell that it hangs from.
func (b *boardPainter) litParts(v viewport, area image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		core := area.Inset(v.cell / 2)
		first, last := v.cellAt(core.Min), v.cellAt(core.Max)
		stretch := func(i, first, last, start, least, most int) (from, to int) {
			if from, to = start, start+v.cell; i == first {
				from = least
			}
			if i == last {
				to = most
			}
			return from, to
		}
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				p := entities.Point{X: x, Y: y}
				left, right := stretch(x, first.X, last.X, v.corner(p).X, area.Min.X, area.Max.X)
				top, bottom := stretch(y, first.Y, last.Y, v.corner(p).Y, area.Min.Y, area.Max.Y)
				if b.lit(b.shown.Scene.Board.Shift(p, entities.Point{})) && !yield(image.Rect(left, top, right, bottom)) {
					return
				}
			}
		}
	}
}
