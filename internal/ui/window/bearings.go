package window

import (
	"image"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

const (
	minimapSide   = 132
	minimapPeriod = 400 * time.Millisecond
	pointerAngles = 32
)

// minimap is the whole of a board that scrolls, redrawn now and then.
type minimap struct {
	stamp   *canvas.Stamp
	drawnAt time.Duration
	take    int
	tick    int
}

// drawBearings helps a player who sees only part of the board.
func (g *Garden) drawBearings(v viewport) {
	scene, t := g.frame.Scene, &g.palette
	pixelsPerCell := float64(g.layout.px(minimapSide)) / float64(max(scene.Board.Width, scene.Board.Height))
	chart := g.chart(pixelsPerCell)
	corner := v.area.Max.Sub(chart.Bounds.Size()).Sub(image.Pt(g.layout.px(12), g.layout.px(12)))
	frame := chart.Bounds.Add(corner).Inset(-g.layout.px(3))
	g.canvas.SetOpacity(0.85)
	g.roundRect(frame, g.layout.px(4), t.bar.Mix(t.barText, 0.3))
	g.canvas.Put(chart, corner)
	g.canvas.SetOpacity(1)
	dot := func(p entities.Point, c canvas.Color) {
		at := corner.Add(image.Pt(round((float64(p.X)+0.5)*pixelsPerCell), round((float64(p.Y)+0.5)*pixelsPerCell)))
		g.canvas.Put(g.disc(g.layout.px(4), t.eye), at)
		g.canvas.Put(g.disc(g.layout.px(3), c), at)
	}
	for i, snake := range scene.Snakes {
		dot(snake.Head(), t.skins[g.markingOf(i)].head)
	}
	if food := g.frame.Food; food != nil {
		dot(food.At, t.danger)
		g.pointAt(v, food.At, t.danger, frame)
	}
	if bonus := g.frame.Scene.Bonus; bonus != nil {
		dot(bonus.At, t.warning)
		g.pointAt(v, bonus.At, t.warning, frame)
	}
}

func (g *Garden) chart(pixelsPerCell float64) *canvas.Stamp {
	scene, t, m := g.frame.Scene, &g.palette, &g.minimap
	size := image.Pt(round(float64(scene.Board.Width)*pixelsPerCell), round(float64(scene.Board.Height)*pixelsPerCell))
	bounds := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1))
	fresh := m.tick == scene.Tick || g.now-m.drawnAt < minimapPeriod
	if m.stamp != nil && m.stamp.Bounds == bounds && m.take == g.frame.Take && fresh {
		return m.stamp
	}
	s := canvas.NewSketchIn(bounds, 0, 0, pixelsPerCell)
	s.Shade(func(x, y float64) canvas.Color {
		p := entities.Point{X: min(int(x), scene.Board.Width-1), Y: min(int(y), scene.Board.Height-1)}
		for i, snake := range scene.Snakes {
			if snake.Covers(p) {
				return t.skins[g.markingOf(i)].body
			}
		}
		switch {
		case scene.Peacock != nil && scene.Peacock.Covers(scene.Board, p):
			return t.lawn.Mix(t.danger, 0.6)
		case scene.Board.Blocked(p):
			return t.mortar
		}
		return t.lawn
	})
	*m = minimap{s.Stamp(), g.now, g.frame.Take, scene.Tick}
	return m.stamp
}

// pointAt shows the way to a cell that is out of view, at the edge of the view or of the minimap.
func (g *Garden) pointAt(v viewport, target entities.Point, color canvas.Color, minimap image.Rectangle) {
	radius := g.layout.px(14)
	head := v.pixel(g.headSpot(v.player))
	way := v.pixel(spotOf(target)).Sub(head)
	if v.wraps {
		way = way.Add(v.span.Div(2)).Mod(image.Rectangle{Max: v.span}).Sub(v.span.Div(2))
	}
	goal, inside := head.Add(way), v.area.Inset(radius*3/2)
	if goal.In(v.area) {
		return
	}
	at := image.Pt(min(max(goal.X, inside.Min.X), inside.Max.X), min(max(goal.Y, inside.Min.Y), inside.Max.Y))
	if taken := minimap.Inset(-radius * 3 / 2); at.In(taken) {
		depth := at.Sub(taken.Min)
		at = at.Sub(image.Pt(1, 1).Mul(min(depth.X, depth.Y)))
	}
	angle := round(angleOf(entities.Point(goal.Sub(at))) * pointerAngles / (2 * math.Pi))
	g.canvas.Put(g.shape(shapeKey{"bearing", radius, angle, color}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), g.palette.eye)
		s.Fill(canvas.Circle(0, 0, 1), color)
		s.Fill(chevron.Turned(float64(angle)*2*math.Pi/pointerAngles), g.palette.eye)
	}), at)
}
