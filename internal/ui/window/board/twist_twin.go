package board

import (
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const (
	sleeperSize = 0.86 // as a share of the head that is awake
	snoreSizes  = 4
	snorePeriod = 1800 * time.Millisecond
)

// twin gives a snake a second head, and leads the eye to it when the two change places.
type twin struct {
	noTwist
	meals   *meals
	beacons beacons
}

func beginTwin(p parts) twist { return twin{meals: p.meals, beacons: p.beacons} }

func (t twin) react(fr *frame.Frame, event game.Event) {
	if event.Kind == game.Reversed {
		t.meals.eaten[event.Snake] = nil // the head that ate is now the tail
		t.beacons.light(fr, event, fr.Palette.Gold, true)
	}
}

func (twin) shapeBody(s body) body {
	s.base.Blunt = !s.severed && s.Len() > 1
	return s
}

func (twin) expect(fr *frame.Frame) {
	expectBeacon(fr, fr.Palette.Gold)
	for _, way := range entities.Directions() {
		fr.Later.Add(func() { wayArrow(fr, way) })
	}
	fr.Later.AddEach(snoreSizes, func(size int) { snore(fr, size) })
}

func (twin) expectBody(fr *frame.Frame, kinds []snakes.Piece) []snakes.Piece {
	fr.Snakes.ExpectHead(sleeper(kinds[0], 0))
	for i := range kinds {
		kinds[i].Blunt = true
	}
	return kinds
}

// sleeper returns the second head of a body whose pieces are like one.
func sleeper(like snakes.Piece, angle float64) snakes.Face {
	return snakes.Face{
		Look: like.Look, Ghostly: like.Coat == snakes.Ghostly, Pixels: paint.Round(sleeperSize * float64(like.Pixels)), Angle: snakes.HeadAngleOf(angle), Asleep: true,
	}
}

// drawOnBody draws the second head, which sleeps at the tail until the snake eats.
func (twin) drawOnBody(fr *frame.Frame, v frame.Viewport, s body, at layer) {
	if at != overBody || !s.base.Blunt || !fr.Lit(s.Tail()) {
		return
	}
	end := s.Len() - 1
	way := frame.CrawlOnto(s.Contestant, end, 1-(s.tail-float64(end)))
	// It ends each move facing the way that it would set off.
	angle := paint.AngleOf(s.HeadingAt(end - 1).Opposite().Offset())
	if way.Share < 1 {
		angle += math.Remainder(paint.AngleOf(way.Way)+math.Pi-angle, 2*math.Pi) * paint.EaseOut((1-way.Share)/swingShare)
	}
	carryHead(fr, v, sleeper(s.base, angle), way)
	if s.base.Coat != snakes.Ghostly {
		drawSnores(fr, v, way.Arriving())
	}
}

func drawSnores(fr *frame.Frame, v frame.Viewport, head paint.Point) {
	drift := 0.3
	if fr.Animated() {
		drift = fr.Cycle(snorePeriod)
	}
	for _, age := range [...]float64{drift / 2, drift/2 + 0.5} {
		fr.Canvas.SetOpacity(min(6*age, 4*(1-age)))
		v.Put(snore(fr, int(snoreSizes*age)), paint.Pt(head.X+0.3+0.65*age, head.Y-0.45-0.85*age))
	}
	fr.Canvas.SetOpacity(1)
}

func snore(fr *frame.Frame, size int) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "snore", Size: paint.Round(float64(fr.Layout.Cell) * (0.12 + 0.035*float64(size)))}, 1.6, func(f paint.Figure) {
		letter := paint.Polyline(0.24, -0.7, -0.8, 0.7, -0.8, -0.7, 0.8, 0.7, 0.8)
		f.Fill(letter.Grow(0.26), fr.Palette.Pupil.Alpha(0.8))
		f.Fill(letter, fr.Palette.Eye)
	})
}

func twinIcon(f paint.Figure) {
	const skin, outline, pupil = 0x4f84f4, 0x1d3590, 0x16203f
	bend := canvas.Circle(0, 0.18, 0.5).Outline(0.2).And(canvas.Box(0, 1, 1, 0.82, 0))
	f.Plump(bend.Or(canvas.Line(0.5, 0.18, 0.5, -0.3, 0.2).Or(canvas.Ellipse(0.5, -0.42, 0.39, 0.42)).Paired()), skin, outline)
	for _, at := range [...]paint.Point{{X: 0, Y: 0.68}, {X: -0.43, Y: 0.42}, {X: 0.43, Y: 0.42}} {
		f.Paint(canvas.Star(4, 0.09, 0.13).Moved(at.X, at.Y), 0xffd84a)
	}
	for _, x := range [...]float64{-0.17, 0.17} {
		f.Paint(canvas.Circle(x-0.5, -0.42, 0.17), 0xffffff)
		f.Paint(canvas.Circle(x-0.5, -0.46, 0.095), pupil)
		f.Paint(paint.ShutEye(0.11, 0.04).Moved(x+0.5, -0.46), pupil)
	}
}
