package peacock

import (
	"iter"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	// The bird is foreseen at so many moments, which are a pace apart.
	foreseenPaces = 9
	// A frame does so many strokes of a train that is not yet needed. A usual train has about a hundred.
	strokesAFrame = 12
)

// outlook is a place and a time from which the bird is foreseen.
type outlook struct{ pace, pane, resets int }

// draft is a tile of a train that is partly drawn.
type draft struct {
	tile    trainTile
	resets  int // of the context, whose palette it is in
	figure  paint.Figure
	strokes []func() // that remain
}

func newDraft(dc *paint.Context, t trainTile) draft {
	f := paint.NewFigure(dc, t.bounds, float64(t.cell))
	return draft{t, dc.Resets(), f, t.strokes(f)}
}

func (d draft) finish() *canvas.Image {
	for _, stroke := range d.strokes {
		stroke()
	}
	return d.figure.Image()
}

// drawAhead does a little of the drawing that the next moments will need, since a whole train can take as long as a frame.
func (pk *Painter) drawAhead(fr *frame.Frame, v frame.Viewport) {
	if d := &pk.draft; len(d.strokes) > 0 && d.resets == fr.Resets() {
		count := min(strokesAFrame, len(d.strokes))
		for _, stroke := range d.strokes[:count] {
			stroke()
		}
		if d.strokes = d.strokes[count:]; len(d.strokes) == 0 {
			pk.tile(fr, d.tile)
			pk.draft = draft{}
		}
		return
	}
	now := outlook{fr.Shown.Scene.Tick * paces / game.PeacockPeriod, v.Pane, fr.Resets()}
	if now == pk.ready {
		return
	}
	for f := range pk.foresee(fr, v) {
		for tile := range f.tiles(v) {
			if !pk.trains.Has(fr.Context, tile) {
				pk.draft = newDraft(fr.Context, tile)
				return
			}
		}
		for pose := range f.poses(v) {
			if !pk.birds.Has(fr.Context, pose) {
				pk.picture(fr.Context, pose)
				return
			}
		}
	}
	pk.ready = now
}

// foresee yields the bird as it will soon be, the soonest first. It supposes that after its next step the bird goes straight on.
func (pk *Painter) foresee(fr *frame.Frame, v frame.Viewport) iter.Seq[figure] {
	return func(yield func(figure) bool) {
		if fr.Shown.Phase == view.Over || pk.track.hurried {
			return
		}
		k, square, then := pk.track, *fr.Shown.Scene.Peacock, beat(fr)
		for range foreseenPaces {
			if then += 1.0 / paces; then >= 1 {
				then, square, k.stride, k.flew = then-1, square.Stepped(fr.Shown.Scene.Board), k.last.Next, k.flying
			}
			for block := range blocks(v, square) {
				if !yield(figureIn(fr, v, block, square.Side*v.Cell, k.stance(fr, then))) {
					return
				}
			}
		}
	}
}
