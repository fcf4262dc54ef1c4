package window

import (
	"image"
	"slices"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const widestTag = 110

// tag is a name by a snake's head.
type tag struct {
	snake int
	name  span
	area  image.Rectangle
	head  image.Point
}

// tagWays are where a tag may lie from its head, the best first.
var tagWays = [...]image.Point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}

// placeTags finds each name in view the nearest place that covers no other name and no head. People choose first.
func (b *boardPainter) placeTags(v viewport) (tags []tag) {
	var taken []image.Rectangle
	for i, seat := range b.shown.Seats {
		if b.shown.Scene.Snakes[i].Gone() {
			continue
		}
		head := image.Rect(-v.cell, -v.cell, v.cell, v.cell).Inset(v.cell * 3 / 8).Add(v.pixel(b.headSpot(i)))
		v.wraps = v.wraps && v.scrolls
		v.copies(head, func(shift image.Point) {
			if taken = append(taken, head.Add(shift)); seat.Tag != "" {
				tags = append(tags, tag{snake: i, head: middle(head.Add(shift))})
			}
		})
	}
	if b.shown.Phase == view.Ready { // later, a tag would hop about as it passed them
		for _, food := range b.shown.Foods {
			taken = append(taken, image.Rect(0, 0, v.cell, v.cell).Add(v.corner(food.At)))
		}
	}
	room := v.area
	if !v.scrolls {
		room = room.Inset(-b.layout.edge)
	}
	for i := range tags {
		t, points := &tags[i], 12.0
		if b.person(t.snake) {
			points = 15
		}
		skin := b.palette.skins[markingOf(b.shown.Scene, t.snake)]
		t.name = b.textSpan(b.shown.Seat(t.snake).Tag, style{points, b.palette.inkOn(skin.body), min(b.px(widestTag), room.Dx()/2)})
		t.area = clearPlace(image.Pt(t.name.width+b.px(points+4), b.px(points+11)), t.head, v.cell*5/8+b.px(6), room, taken)
		taken = append(taken, t.area.Inset(-b.px(1)))
	}
	return slices.DeleteFunc(tags, func(t tag) bool { return t.area.Empty() })
}

// clearPlace returns an area of some size in a room, at least a gap away from a point, or an empty one if all near it are taken.
func clearPlace(size, near image.Point, gap int, room image.Rectangle, taken []image.Rectangle) image.Rectangle {
	const mostSteps = 16
	for step := range mostSteps {
		reach := size.Div(2).Add(image.Pt(1, 1).Mul(gap + step*size.Y/2))
		for _, way := range tagWays {
			area := centred(size, near.Add(image.Pt(way.X*reach.X, way.Y*reach.Y)))
			area = area.Add(nearestIn(area.Min, image.Rectangle{room.Min, room.Max.Sub(size)}).Sub(area.Min))
			if area.In(room) && !slices.ContainsFunc(taken, area.Overlaps) {
				return area
			}
		}
	}
	return image.Rectangle{}
}

// drawTags draws each name in its snake's colour, with a line of dots to the head.
func (b *boardPainter) drawTags(v viewport) {
	tags := b.placeTags(v)
	for _, t := range tags {
		skin, from := b.palette.skins[markingOf(b.shown.Scene, t.snake)], nearestIn(t.head, t.area.Inset(b.px(2)))
		way := t.head.Sub(from)
		length := round(canvas.Length(float64(way.X), float64(way.Y)))
		for along := b.px(4); along < length-v.cell/2; along += b.px(7) {
			at := from.Add(way.Mul(along).Div(length))
			b.canvas.Put(b.disc(b.px(3), skin.outline), at)
		}
	}
	for _, t := range tags {
		skin := b.palette.skins[markingOf(b.shown.Scene, t.snake)]
		b.roundRect(t.area, t.area.Dy()/2, skin.outline)
		b.roundRect(t.area.Inset(b.px(2)), t.area.Dy()/2, skin.body)
		t.name.drawAt(middle(t.area))
	}
	b.tags = append(b.tags, tags...)
}
