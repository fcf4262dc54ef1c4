package window

import (
	"image"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

const (
	minimapSide   = 132
	minimapPeriod = 400 * time.Millisecond
	pointerAngles = 32
)

// minimap is the whole of a board that scrolls, redrawn now and then.
type minimap struct {
	stamp   *canvas.Stamp
	of      chartSubject
	drawnAt time.Duration
	tick    int
}

// chartSubject is what the minimap follows at once.
type chartSubject struct {
	generation int
	board      *entities.Board
	bounds     image.Rectangle
	colors     garden.Colors
}

// drawBearings helps a player who sees only part of the board.
func (b *boardPainter) drawBearings(v viewport) {
	scene, t := b.shown.Scene, &b.palette
	side := min(b.px(minimapSide), min(v.area.Dx(), v.area.Dy())*2/5)
	pixelsPerCell := float64(side) / float64(max(scene.Board.Width, scene.Board.Height))
	chart := b.chart(pixelsPerCell)
	corner := v.area.Max.Sub(chart.Bounds.Size()).Sub(image.Pt(b.px(12), b.px(12)))
	frame := chart.Bounds.Add(corner).Inset(-b.px(3))
	b.canvas.SetOpacity(0.85)
	b.roundRect(frame, b.px(4), t.bar.Mix(t.barText, 0.3))
	b.canvas.Put(chart, corner)
	b.canvas.SetOpacity(1)
	place := func(p entities.Point) image.Point {
		return corner.Add(image.Pt(round((float64(p.X)+0.5)*pixelsPerCell), round((float64(p.Y)+0.5)*pixelsPerCell)))
	}
	dot := func(p entities.Point, c canvas.Color) {
		b.canvas.Put(b.disc(b.px(4), t.eye), place(p))
		b.canvas.Put(b.disc(b.px(3), c), place(p))
	}
	for i, snake := range scene.Snakes {
		if !snake.Gone() {
			b.canvas.Put(b.head(face{marking: markingOf(scene, i), pixels: b.px(11), angle: headAngles / 4}), place(snake.Head()))
		}
	}
	for _, food := range b.shown.Foods {
		dot(food.At, t.danger)
		b.pointAt(v, food.At, t.danger, frame)
	}
	if bonus := b.shown.Scene.Bonus; bonus != nil {
		dot(bonus.At, t.warning)
		b.pointAt(v, bonus.At, t.warning, frame)
	}
	if powerUp := scene.PowerUp; powerUp != nil {
		dot(powerUp.At, t.accent)
		b.pointAt(v, powerUp.At, t.accent, frame)
	}
	if len(b.layout.areas) > 2 {
		b.drawPortrait(scene, v.owner, v.area.Min.Add(image.Pt(b.px(22), b.px(22))), b.px(16))
	}
}

func (b *boardPainter) chart(pixelsPerCell float64) *canvas.Stamp {
	scene, m := b.shown.Scene, &b.minimap
	size := image.Pt(round(float64(scene.Board.Width)*pixelsPerCell), round(float64(scene.Board.Height)*pixelsPerCell))
	bounds := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1))
	fresh := m.tick == scene.Tick || b.now-m.drawnAt < minimapPeriod
	subject := chartSubject{b.shown.Generation, scene.Board, bounds, b.scenery.colors}
	if m.of == subject && fresh {
		return m.stamp
	}
	s := canvas.NewSketchIn(bounds, 0, 0, pixelsPerCell)
	s.Shade(func(x, y float64) canvas.Color {
		return b.chartColor(entities.Point{X: min(int(x), scene.Board.Width-1), Y: min(int(y), scene.Board.Height-1)})
	})
	*m = minimap{s.Stamp(), subject, b.now, scene.Tick}
	return m.stamp
}

// chartColor gives away nothing that the dark hides.
func (b *boardPainter) chartColor(p entities.Point) canvas.Color {
	scene, t, colors := b.shown.Scene, &b.palette, &b.scenery.colors
	lit := scene.Lit(p)
	for i, snake := range scene.Snakes {
		if lit && snake.Covers(p) {
			return t.skins[markingOf(scene, i)].body
		}
	}
	switch {
	case scene.Peacock != nil && scene.Peacock.Covers(scene.Board, p):
		return colors.Ground.Mix(t.danger, 0.6)
	case !lit:
		return colors.Bar.Mix(canvas.Black, 0.6)
	case scene.Board.Blocked(p):
		return colors.Wall
	}
	return colors.Ground
}

// pointAt shows the way to a cell that is out of view, at the edge of the view or of the minimap.
func (b *boardPainter) pointAt(v viewport, target entities.Point, color canvas.Color, minimap image.Rectangle) {
	radius := b.px(14)
	head := v.pixel(b.headSpot(v.player))
	way := v.pixel(spotOf(target)).Sub(head)
	if v.wraps {
		way = way.Add(v.span.Div(2)).Mod(image.Rectangle{Max: v.span}).Sub(v.span.Div(2))
	}
	goal, inside := head.Add(way), v.area.Inset(radius*3/2)
	if goal.In(v.area) {
		return
	}
	at := nearestIn(goal, inside)
	if taken := minimap.Inset(-radius * 3 / 2); at.In(taken) {
		depth := at.Sub(taken.Min)
		at = at.Sub(image.Pt(1, 1).Mul(min(depth.X, depth.Y)))
	}
	angle := round(angleOf(entities.Point(goal.Sub(at))) * pointerAngles / (2 * math.Pi))
	b.canvas.Put(b.shape(shapeKey{"bearing", radius, angle, color}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), b.palette.eye)
		s.Fill(canvas.Circle(0, 0, 1), color)
		s.Fill(chevron.Turned(float64(angle)*2*math.Pi/pointerAngles), b.palette.eye)
	}), at)
}
