// Package canvas composes frames from images and rectangles in plain memory.
//
// Its user describes the whole picture every frame. The canvas compares that
// description with the last one and repaints only where they
// differ, so a partial redraw always equals a full one and nobody has to keep
// track of what moved.
package canvas

import (
	"image"
	"iter"
	"slices"
)

// Surface is the memory that a canvas paints into.
type Surface struct {
	Pixels []Pixel
	Stride int // pixels from one row to the next
	Size   image.Point
}

// NewSurface returns a surface in Go's own memory.
func NewSurface(size image.Point) Surface {
	return Surface{Pixels: make([]Pixel, size.X*size.Y), Stride: size.X, Size: size}
}

// row returns one line of an area.
func (s Surface) row(area image.Rectangle, y int) []Pixel {
	return s.Pixels[y*s.Stride:][area.Min.X:area.Max.X]
}

// mark is one thing in the picture: an image repeated over an area, a wash, or a plain colour.
type mark struct {
	area    image.Rectangle
	img     *Image
	corner  image.Point // where a copy of the image has its top left
	wash    wash
	color   Pixel
	opacity uint32 // out of 256
}

// frame is the description of one picture.
type frame struct {
	marks []mark
	panes []pane
}

// Canvas collects the marks of a frame, back to front. The zero value is ready for Begin.
type Canvas struct {
	size    image.Point
	clip    image.Rectangle
	stencil func(image.Rectangle) iter.Seq[image.Rectangle]
	opacity uint32
	frame
	shown  frame
	damage damage

	// These are kept so that a frame allocates nothing.
	spare   [2][]mark
	changed []image.Rectangle
	bands   []band
}

// Begin starts a frame. Its first mark must cover it all and be opaque.
func (c *Canvas) Begin(size image.Point) {
	if size != c.size {
		c.size, c.damage, c.bands = size, newDamage(size), make([]band, (size.Y+tileSide-1)/tileSide)
		c.Invalidate()
	}
	c.marks, c.panes = c.marks[:0], c.panes[:0]
	c.Unclip()
	c.SetOpacity(1)
}

// Size returns that of the frame.
func (c *Canvas) Size() image.Point { return c.size }

// Invalidate makes the next Paint a full one, for a surface that has lost its contents.
func (c *Canvas) Invalidate() { c.shown = frame{c.shown.marks[:0], c.shown.panes[:0]} }

// Clip confines the marks that follow to an area.
func (c *Canvas) Clip(area image.Rectangle) { c.clip = area.Intersect(image.Rectangle{Max: c.size}) }

// Clipping returns the area to which marks are now confined.
func (c *Canvas) Clipping() image.Rectangle { return c.clip }

// Unclip undoes Clip.
func (c *Canvas) Unclip() { c.clip = image.Rectangle{Max: c.size} }

// Stencil keeps, of each mark that follows, only the parts that a function yields for its area. Nil keeps all.
func (c *Canvas) Stencil(parts func(area image.Rectangle) iter.Seq[image.Rectangle]) {
	c.stencil = parts
}

// SetOpacity fades the marks that follow.
func (c *Canvas) SetOpacity(opacity float64) { c.opacity = uint32(Clamp(opacity) * 256) }

// Fill covers an area with a colour.
func (c *Canvas) Fill(area image.Rectangle, color Color) {
	c.add(mark{area: area, color: color.pixel()})
}

// Put places an image.
func (c *Canvas) Put(img *Image, at image.Point) { c.Tile(img, img.Bounds.Add(at), at) }

// Tile covers an area with copies of an image, one of which is put at a point.
// They repeat with the image's bounds, so a pattern should have no empty margin.
func (c *Canvas) Tile(img *Image, area image.Rectangle, at image.Point) {
	if !img.Bounds.Empty() {
		c.add(mark{area: area, img: img, corner: at.Add(img.Bounds.Min)})
	}
}

func (c *Canvas) add(m mark) {
	if c.stencil == nil {
		c.addClipped(m)
	} else if m.area.Overlaps(c.clip) {
		c.addStencilled(m)
	}
}

// addStencilled is apart from add, where its loop would move every mark to the heap.
func (c *Canvas) addStencilled(m mark) {
	for m.area = range c.stencil(m.area) {
		c.addClipped(m)
	}
}

func (c *Canvas) addClipped(m mark) {
	m.area, m.opacity = m.area.Intersect(c.clip), c.opacity
	if !m.area.Empty() && m.opacity > 0 {
		c.marks = append(c.marks, m)
	}
}

// Recording is some marks of a frame, to be made again in later ones.
type Recording struct{ marks []mark }

// Record keeps the marks that draw makes.
func (c *Canvas) Record(r *Recording, draw func()) {
	first := len(c.marks)
	draw()
	r.marks = append(r.marks[:0], c.marks[first:]...)
}

// Replay makes the marks of a frame of the same size again, with the clip and the opacity that they had.
func (c *Canvas) Replay(r *Recording) { c.marks = append(c.marks, r.marks...) }

// Paint brings a surface that holds the last frame up to this one. It returns
// the areas that it changed, which are valid until the next call.
func (c *Canvas) Paint(surface Surface) []image.Rectangle {
	moved, old, now := c.scrollPanes(surface, c.changed[:0]), c.shown.marks, c.marks
	if len(moved) > 0 {
		old, now = appendOutside(c.spare[0][:0], old, moved), appendOutside(c.spare[1][:0], now, moved)
		c.spare = [...][]mark{old, now}
	}
	c.damage.compare(old, now)
	areas := c.damage.collect()
	c.paintAreas(surface, areas)
	c.shown = frame{append(c.shown.marks[:0], c.marks...), append(c.shown.panes[:0], c.panes...)}

	c.changed = moved
	for _, area := range areas {
		if !slices.ContainsFunc(moved, area.In) {
			c.changed = append(c.changed, area)
		}
	}
	return c.changed
}
