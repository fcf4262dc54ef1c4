package board

import (
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const widestTag = 130

// tag is a name by a snake's head.
type tag struct {
	snake int
	name  paint.Span
	area  image.Rectangle
	head  image.Point
}

// tagWays are where a tag may lie from its head, the best first.
var tagWays = [...]image.Point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}

// placeTags finds each name in view the nearest place that covers no other name and no head. People choose first.
func placeTags(fr *frame.Frame, v frame.Viewport) (tags []tag) {
	var taken []image.Rectangle
	people := 0
	for i, seat := range fr.Shown.Seats {
		if fr.Shown.Scene.Snakes[i].Gone() {
			continue
		}
		head := image.Rect(-v.Cell, -v.Cell, v.Cell, v.Cell).Inset(v.Cell * 3 / 8).Add(v.Pixel(fr.HeadAt(i)))
		v.Wraps = v.Wraps && v.Scrolls
		v.Copies(head, func(shift image.Point) {
			if taken = append(taken, head.Add(shift)); seat.Tag == "" {
				return
			}
			if seat.Local && fr.Shown.Countdown > 0 {
				ring, number := countdownAreas(fr, v, i)
				taken = append(taken, ring.Add(shift), number.Add(shift))
			}
			place := len(tags)
			if seat.Local {
				place, people = people, people+1
			}
			tags = slices.Insert(tags, place, tag{snake: i, head: paint.Middle(head.Add(shift))})
		})
	}
	if fr.Shown.Phase == view.Ready { // later, a tag would hop about as it passed them
		for _, food := range fr.Shown.Foods {
			taken = append(taken, v.CellArea(food.At))
		}
	}
	room := v.Area
	if !v.Scrolls {
		room = room.Inset(-fr.Layout.Edge)
	}
	for i := range tags {
		t, points := &tags[i], 12.0
		if fr.IsLocal(t.snake) {
			points = 15
		}
		skin := fr.Skin(t.snake)
		t.name = fr.Name(fr.Shown.Seat(t.snake).Tag, paint.Style{Points: points, Color: fr.Palette.InkOn(skin.Body), MaxWidth: min(fr.Px(widestTag), room.Dx()/4)})
		size, gap := image.Pt(t.name.Width+fr.Px(points+4), fr.Px(points+11)), v.Cell*5/8+fr.Px(6)
		if fr.Shown.Phase == view.Ready {
			t.area = clearPlace(size, t.head, gap, room.Intersect(around(t.head, v.Cell)), append(obstacles(fr, v, t.snake), taken...))
		}
		if t.area.Empty() { // a name matters more than a wall
			t.area = clearPlace(size, t.head, gap, room, taken)
		}
		taken = append(taken, t.area.Inset(-fr.Px(1)))
	}
	return slices.DeleteFunc(tags, func(t tag) bool { return t.area.Empty() })
}

// tagReach is how many cells from its head a tag goes to keep clear of obstacles.
const tagReach = 6

func around(head image.Point, cell int) image.Rectangle {
	return image.Rectangle{head, head}.Inset(-tagReach * cell)
}

// obstacles returns the cells near a snake's head that hold a wall, a body or the peacock.
func obstacles(fr *frame.Frame, v frame.Viewport, snake int) (cells []image.Rectangle) {
	scene := fr.Shown.Scene
	head := scene.Snakes[snake].Head()
	for y := max(0, head.Y-tagReach); y < min(scene.Board.Height, head.Y+tagReach+1); y++ {
		for x := max(0, head.X-tagReach); x < min(scene.Board.Width, head.X+tagReach+1); x++ {
			at := entities.Point{X: x, Y: y}
			if scene.Board.Blocked(at) || scene.Peacock != nil && scene.Peacock.Covers(scene.Board, at) ||
				slices.ContainsFunc(scene.Snakes, func(s *game.Contestant) bool { return s.Covers(at) }) {
				cells = append(cells, v.CellArea(at))
			}
		}
	}
	return cells
}

// clearPlace returns an area of some size in a room, at least a gap away from a point, or an empty one if all near it are taken.
func clearPlace(size, near image.Point, gap int, room image.Rectangle, taken []image.Rectangle) image.Rectangle {
	const mostSteps = 16
	for step := range mostSteps {
		reach := size.Div(2).Add(image.Pt(1, 1).Mul(gap + step*size.Y/2))
		for _, way := range tagWays {
			area := paint.Centred(size, near.Add(image.Pt(way.X*reach.X, way.Y*reach.Y)))
			area = area.Add(paint.NearestIn(area.Min, image.Rectangle{room.Min, room.Max.Sub(size)}).Sub(area.Min))
			if area.In(room) && !slices.ContainsFunc(taken, area.Overlaps) {
				return area
			}
		}
	}
	return image.Rectangle{}
}

// drawTags draws each name in its snake's colour, with a line of dots to the head.
func drawTags(fr *frame.Frame, v frame.Viewport) {
	if !slices.ContainsFunc(fr.Shown.Seats, func(seat view.Seat) bool { return seat.Tag != "" }) {
		return
	}
	tags := placeTags(fr, v)
	for _, t := range tags {
		skin, from := fr.Skin(t.snake), paint.NearestIn(t.head, t.area.Inset(fr.Px(2)))
		way := t.head.Sub(from)
		length := paint.Round(canvas.Length(float64(way.X), float64(way.Y)))
		for along := fr.Px(4); along < length-v.Cell/2; along += fr.Px(7) {
			at := from.Add(way.Mul(along).Div(length))
			fr.Canvas.Put(fr.Disc(fr.Px(3), skin.Outline), at)
		}
	}
	for _, t := range tags {
		skin := fr.Skin(t.snake)
		fr.RoundRect(t.area, t.area.Dy()/2, skin.Outline)
		fr.RoundRect(t.area.Inset(fr.Px(2)), t.area.Dy()/2, fr.Palette.TagGround(skin.Body))
		t.name.DrawAt(paint.Middle(t.area))
	}
}
