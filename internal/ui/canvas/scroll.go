package canvas

import (
	"image"
	"slices"
)

// pane is a part of the frame that looks onto a larger picture.
type pane struct {
	area   image.Rectangle
	origin image.Point // where the picture lies
	first  int         // the marks before this one are hidden by the picture
}

// Scroll says that an area looks onto a larger picture, which now lies at origin. When the
// picture moves, Paint moves its pixels rather than painting them again. The marks that
// follow must cover the area and be opaque, and no two areas of a frame may overlap.
func (c *Canvas) Scroll(area image.Rectangle, origin image.Point) {
	c.panes = append(c.panes, pane{area.Intersect(image.Rectangle{Max: c.size}), origin, len(c.marks)})
}

// scrollPanes moves the pixels of each pane whose picture has moved, and finds the damage that remains there.
// It returns the areas of those panes.
func (c *Canvas) scrollPanes(surface Surface, moved []image.Rectangle) []image.Rectangle {
	for i, now := range c.panes[:min(len(c.panes), len(c.shown.panes))] {
		old := c.shown.panes[i]
		shift := now.origin.Sub(old.origin)
		kept := now.area.Intersect(old.area.Add(shift))
		if old.area != now.area || shift == (image.Point{}) || kept.Empty() {
			continue
		}
		surface.move(kept, shift)
		c.spare[0] = appendSeen(c.spare[0][:0], c.shown.marks[old.first:], shift, kept)
		c.spare[1] = appendSeen(c.spare[1][:0], c.marks[now.first:], image.Point{}, kept)
		c.damage.compare(c.spare[0], c.spare[1])
		for _, exposed := range Margins(now.area, kept) {
			c.damage.touch(exposed)
		}
		moved = append(moved, now.area)
	}
	return moved
}

// appendSeen adds the parts of some marks that lie in an area once they are shifted.
func appendSeen(seen, marks []mark, shift image.Point, area image.Rectangle) []mark {
	for _, m := range marks {
		if m.area = m.area.Add(shift).Intersect(area); m.area.Empty() {
			continue
		}
		if !m.plain() {
			m.corner = m.corner.Add(shift)
		}
		seen = append(seen, m)
	}
	return seen
}

// appendOutside adds the marks that do not lie wholly in one of some areas.
func appendOutside(outside, marks []mark, areas []image.Rectangle) []mark {
	for _, m := range marks {
		if !slices.ContainsFunc(areas, m.area.In) {
			outside = append(outside, m)
		}
	}
	return outside
}

// move fills an area with the pixels that lay a shift before it.
func (s Surface) move(area image.Rectangle, shift image.Point) {
	y, step := area.Min.Y, 1
	if shift.Y > 0 { // or a row would be overwritten before it had moved
		y, step = area.Max.Y-1, -1
	}
	for range area.Dy() {
		copy(s.row(area, y), s.row(area.Sub(shift), y-shift.Y))
		y += step
	}
}
