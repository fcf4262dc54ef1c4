package window

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

const pointerAngles = 32

// drawBearings helps a player who sees only part of the board.
func (b *boardPainter) drawBearings(v viewport) {
	var badge image.Rectangle
	if len(b.layout.areas) > 1 {
		badge = b.drawOwner(v)
	}
	minimap := b.drawMinimap(v)
	for at, color := range b.prizes {
		b.pointAt(v, at, color, minimap, badge)
	}
}

// drawOwner says whose pane this is, with a border in their colour and their portrait. It returns the room that the portrait takes.
func (b *boardPainter) drawOwner(v viewport) image.Rectangle {
	color, border, radius := b.palette.skins[markingOf(b.shown.Scene, v.owner)].body, b.px(4), b.px(18)
	b.drawBorder(v.area, border, color)
	badge := image.Rectangle{Max: image.Pt(2, 2).Mul(radius + border)}.Add(v.area.Min)
	b.roundRect(badge.Union(badge.Sub(badge.Size())), radius, color) // the pane's edge cuts off three of its corners
	b.drawPortrait(b.shown.Scene, v.owner, middle(badge), radius)
	return badge
}

// prizes yields the cell of everything that is worth going to, and the colour that stands for it.
func (b *boardPainter) prizes(yield func(entities.Point, canvas.Color) bool) {
	scene, t := b.shown.Scene, &b.palette
	for _, food := range b.shown.Foods {
		if !yield(food.At, t.danger) {
			return
		}
	}
	if scene.Bonus != nil && !yield(scene.Bonus.At, t.warning) {
		return
	}
	if scene.PowerUp != nil {
		yield(scene.PowerUp.At, t.accent)
	}
}

// pointAt shows the way to a cell that is out of view, at the edge of the view, the minimap or the badge.
func (b *boardPainter) pointAt(v viewport, target entities.Point, color canvas.Color, minimap, badge image.Rectangle) {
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
	if taken := badge.Inset(-radius * 3 / 2); !badge.Empty() && at.In(taken) {
		at.X = taken.Max.X
	}
	if taken := minimap.Inset(-radius * 3 / 2); at.In(taken) {
		// It steps out to the left or towards the middle row, whichever is nearer.
		y := taken.Min.Y
		if minimap.Min.Y < middle(v.area).Y {
			y = taken.Max.Y
		}
		if at.X-taken.Min.X < max(at.Y-y, y-at.Y) {
			at.X = taken.Min.X
		} else {
			at.Y = y
		}
	}
	angle := round(angleOf(entities.Point(goal.Sub(at))) * pointerAngles / (2 * math.Pi))
	b.canvas.Put(b.shape(shapeKey{"bearing", radius, angle, color}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), b.palette.eye)
		s.Fill(canvas.Circle(0, 0, 1), color)
		s.Fill(chevron.Turned(float64(angle)*2*math.Pi/pointerAngles), b.palette.eye)
	}), at)
}
