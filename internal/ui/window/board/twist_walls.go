package board

import (
	"maps"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
)

const (
	// A new wall grows in the first part of this time, while a ring spreads from it.
	raisingTime = 800 * time.Millisecond
	ringSizes   = 12
)

// growth is the size of a new wall at each stage of raisingTime. It springs a little too high, and settles.
var growth = [...]float64{0.4, 0.7, 1, 1.2, 1.35, 1.35, 1.2, 1.1, 1, 1, 1, 1, 1, 1, 1, 1}

// newWalls makes each wall that is raised grow out of the ground.
type newWalls struct {
	noTwist
	scenery  *scenery.Painter
	raisedAt map[entities.Point]time.Duration // for each wall that is still growing
}

func beginWalls(p parts) twist {
	p.scenery.Growing = map[entities.Point]float64{}
	return &newWalls{scenery: p.scenery, raisedAt: map[entities.Point]time.Duration{}}
}

func (w *newWalls) react(fr *frame.Frame, event game.Event) {
	if event.Kind == game.WallRaised && fr.Lively() {
		w.raisedAt[event.At] = fr.Now
		fr.KeepDrawing(raisingTime)
	}
}

func (w *newWalls) follow(fr *frame.Frame) {
	maps.DeleteFunc(w.raisedAt, func(_ entities.Point, at time.Duration) bool { return fr.Now-at >= raisingTime })
	clear(w.scenery.Growing)
	for wall, at := range w.raisedAt {
		w.scenery.Growing[wall] = growth[max(0, fr.Now-at)*time.Duration(len(growth))/raisingTime]
	}
}

// draw catches the eye with a ring for each new wall.
func (w *newWalls) draw(fr *frame.Frame, v frame.Viewport, at layer) {
	if at != underWalls || len(w.raisedAt) == 0 {
		return
	}
	w.scenery.WallsInView(v, func(v frame.Viewport, at entities.Point) {
		raisedAt, isNew := w.raisedAt[at]
		if !isNew {
			return
		}
		age := float64(fr.Now-raisedAt) / float64(raisingTime)
		fr.Canvas.SetOpacity(2 * (1 - age))
		v.Put(wallRing(fr, paint.Round(paint.EaseOut(age)*ringSizes)), paint.PointOf(at))
	})
	fr.Canvas.SetOpacity(1)
}

func wallRing(fr *frame.Frame, size int) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "new wall", Size: fr.Layout.Cell, Variant: size}, 1.4, func(f paint.Figure) {
		f.Edged(canvas.Circle(0, 0, 0.55+0.7*float64(size)/ringSizes).Outline(0.04), fr.Palette.Eye, fr.Palette.MarkOutline, 0.04)
	})
}

func (w *newWalls) expect(fr *frame.Frame) {
	fr.Later.AddEach(ringSizes+1, func(size int) { wallRing(fr, size) })
	for _, size := range growth {
		w.scenery.ExpectLoneWalls(fr.Context, size)
	}
}

func wallsIcon(f paint.Figure) {
	brick := canvas.Box(0, 0, 0.4, 0.2, 0.06)
	for _, at := range [...]paint.Point{{X: -0.46, Y: 0.64}, {X: 0.46, Y: 0.64}} {
		f.Plump(brick.Moved(at.X, at.Y), 0xd9825a, 0x5f3020)
	}
	f.Plump(brick.Moved(0, 0.14), 0xd9825a, 0x5f3020)
	for _, x := range [...]float64{-0.69, 0.69} {
		f.Plump(canvas.Box(x, 0.14, 0.17, 0.2, 0.06), 0xc8704a, 0x5f3020)
	}
	f.Plump(brick.Turned(-0.3).Moved(0.32, -0.56), 0xffb878, 0x5f3020)
	f.Plump(brick.Moved(-0.46, -0.36).And(canvas.Box(-0.6, -0.36, 0.32, 1, 0)), 0xd9825a, 0x5f3020)
}
