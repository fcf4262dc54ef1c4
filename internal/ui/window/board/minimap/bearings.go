// Package minimap helps a player who sees only part of the board: with maps, and arrows to what is out of view.
package minimap

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const pointerAngles = 32

// Draw draws the maps and the arrows, and on a split screen says whose pane it is.
func (m *Painter) Draw(fr *frame.Frame, v frame.Viewport) {
	var badge image.Rectangle
	if len(fr.Layout.Areas) > 1 {
		badge = drawOwner(fr, v)
	}
	minimap := m.drawMinimap(fr, v)
	eachPrize(fr, func(at entities.Point, color canvas.Color) { pointAt(fr, v, at, color, minimap, badge) })
}

// drawOwner says whose pane this is, with a border in their colour and their portrait. It returns the room that the portrait takes.
func drawOwner(fr *frame.Frame, v frame.Viewport) image.Rectangle {
	owner := fr.Shown.LocalSnake(v.Pane)
	color, border, radius := fr.Skin(owner).Body, fr.Px(4), fr.Px(18)
	fr.DrawBorder(v.Area, border, color)
	badge := image.Rectangle{Max: image.Pt(2, 2).Mul(radius + border)}.Add(v.Area.Min)
	fr.RoundRect(badge.Union(badge.Sub(badge.Size())), radius, color) // the pane's edge cuts off three of its corners
	fr.Snakes.DrawPortrait(fr.Look(owner), fr.Shown.Scene.Snakes[owner].Outcome.Fatal(), paint.Middle(badge), radius)
	return badge
}

// eachPrize visits the cell of everything that is worth going to, with the colour that stands for it.
func eachPrize(fr *frame.Frame, visit func(entities.Point, canvas.Color)) {
	scene, t := fr.Shown.Scene, &fr.Palette
	for _, food := range fr.Shown.Foods {
		visit(food.At, t.Danger)
	}
	if bonus := scene.Bonus(); bonus != nil {
		visit(bonus.At, t.Warning)
	}
	if scene.PowerUp != nil {
		visit(scene.PowerUp.At, t.Accent)
	}
}

// pointAt shows the way to a cell that is out of view, at the edge of the view, the minimap or the badge.
func pointAt(fr *frame.Frame, v frame.Viewport, target entities.Point, color canvas.Color, minimap, badge image.Rectangle) {
	radius := fr.Px(14)
	head := v.Pixel(fr.HeadAt(v.Follows))
	way := v.Pixel(paint.PointOf(target)).Sub(head)
	if v.Wraps {
		way = way.Add(v.Span.Div(2)).Mod(image.Rectangle{Max: v.Span}).Sub(v.Span.Div(2))
	}
	goal, inside := head.Add(way), v.Area.Inset(radius*3/2)
	if goal.In(v.Area) {
		return
	}
	at := paint.NearestIn(goal, inside)
	if taken := badge.Inset(-radius * 3 / 2); !badge.Empty() && at.In(taken) {
		at.X = taken.Max.X
	}
	if taken := minimap.Inset(-radius * 3 / 2); at.In(taken) {
		// It steps out to the left or towards the middle row, whichever is nearer.
		y := taken.Min.Y
		if minimap.Min.Y < paint.Middle(v.Area).Y {
			y = taken.Max.Y
		}
		if at.X-taken.Min.X < max(at.Y-y, y-at.Y) {
			at.X = taken.Min.X
		} else {
			at.Y = y
		}
	}
	angle := paint.Round(paint.AngleOf(entities.Point(goal.Sub(at))) * pointerAngles / (2 * math.Pi))
	fr.Canvas.Put(fr.Shape(paint.Key{Name: "bearing", Size: radius, Variant: angle, Color: color}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), fr.Palette.Eye)
		s.Fill(canvas.Circle(0, 0, 1), color)
		s.Fill(paint.Chevron.Turned(float64(angle)*2*math.Pi/pointerAngles), fr.Palette.Eye)
	}), at)
}
