package peacock

import (
	"iter"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// After every so many ticks, the pictures of the next ones are queued.
const ticksBetweenLooks, foreseenTicks = game.PeacockPeriod / 4, game.PeacockPeriod / 2

// outlook is a time from which the bird is foreseen.
type outlook struct {
	look, resets int
	bell         bool // one lies ready to scare it off
}

// draft is a tile of a train that is partly drawn, since a whole one can take as long as a frame.
type draft struct {
	tile    trainTile
	resets  int // of the context, whose palette it is in
	figure  paint.Figure
	strokes []func() // that remain
}

// advance does a stroke of a tile, and returns its image after the last.
func (d *draft) advance(dc *paint.Context, t trainTile) *canvas.Image {
	if d.tile != t || d.resets != dc.Resets() {
		f := paint.NewFigure(dc, t.bounds, float64(t.cell))
		*d = draft{t, dc.Resets(), f, t.strokes(f)}
	}
	d.strokes[0]()
	if d.strokes = d.strokes[1:]; len(d.strokes) > 0 {
		return nil
	}
	defer func() { *d = draft{} }()
	return d.figure.Image()
}

// Expect queues the pictures of the next ticks, and drops any that were queued before.
func (pk *Painter) Expect(fr *frame.Frame, viewports iter.Seq[frame.Viewport]) {
	scene := fr.Shown.Scene
	now := outlook{scene.Tick / ticksBetweenLooks, fr.Resets(), scene.PowerUp != nil && scene.PowerUp.Power == game.Bell}
	if now == pk.expected || scene.Peacock == nil || fr.Shown.Phase == view.Over || pk.track.hurried {
		return
	}
	pk.expected, fr.Soon = now, paint.Queue{}
	for v := range viewports {
		v.Wraps = v.Wraps && v.Scrolls
		for square, s := range pk.foresee(fr) {
			for block := range blocks(v, square) {
				pk.expectFigure(fr, v, figureIn(fr, v, block, square.Side*v.Cell, s))
			}
		}
	}
}

func (pk *Painter) expectFigure(fr *frame.Frame, v frame.Viewport, f figure) {
	for tile := range f.tiles(v) {
		if !pk.trains.Has(fr.Context, tile) {
			fr.Soon.AddSteps(func() bool { return pk.trains.Has(fr.Context, tile) || pk.advanceTile(fr.Context, tile) })
		}
	}
	for pose := range f.poses(v) {
		if !pk.birds.Has(fr.Context, pose) {
			fr.Soon.Add(func() { pk.picture(fr.Context, pose) })
		}
	}
}

func (pk *Painter) advanceTile(dc *paint.Context, t trainTile) (finished bool) {
	img := pk.draft.advance(dc, t)
	if img != nil {
		pk.trains.Get(dc, pk.trainRoom(dc), t, func() *canvas.Image { return img })
	}
	return img != nil
}

// foresee yields the bird as it will soon be, the soonest first. It supposes that after its next step the bird goes straight on.
func (pk *Painter) foresee(fr *frame.Frame) iter.Seq2[entities.Peacock, stance] {
	return func(yield func(entities.Peacock, stance) bool) {
		k, square := pk.track, *fr.Shown.Scene.Peacock
		for ticks := 1; ticks <= foreseenTicks; ticks++ {
			if (fr.Shown.Scene.Tick+ticks)%game.PeacockPeriod == 0 {
				square, k.stride, k.flew = square.Stepped(fr.Shown.Scene.Board), k.last.Next, k.flying
			}
			if !yield(square, k.stance(fr, beatAfter(fr, ticks))) {
				return
			}
		}
		for flap := range paint.FlapStages + 1 {
			if !pk.expected.bell || !yield(*fr.Shown.Scene.Peacock, inSky(flap)) {
				return
			}
		}
	}
}
