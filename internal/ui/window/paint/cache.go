package paint

import (
	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

// caches hold what has been drawn for the present palette and sizes.
type caches struct {
	resets   int
	cell     int
	sprites  *canvas.Cache[spriteKey]
	Shapes   *canvas.Cache[Key] // for a shape that sets its own bounds; see also Shape
	drawings *canvas.Cache[Key] // apart, so that a plain game holds no more for the sake of twists and power-ups
	texts    *texts
	edition  int // counts the times that the texts were dropped, as they also are by a Reset
	// Soon has what the next moments will need drawn, and Later what a round may.
	Soon, Later Queue
}

// Reset takes up a palette, and empties every cache. Their budgets go by the size of a cell.
func (dc *Context) Reset(colors Palette, cell int) {
	dc.Palette, dc.resets, dc.cell = colors, dc.resets+1, max(cell, dc.Px(32))
	dc.sprites = canvas.NewCache[spriteKey](dc.Cells(200))
	dc.Shapes = canvas.NewCache[Key](dc.Cells(300))
	dc.drawings = canvas.NewCache[Key](dc.Cells(900))
	dc.Soon, dc.Later = Queue{}, Queue{}
	dc.forgetTexts()
}

// Resets counts the calls of Reset, so that what was begun before one can be told.
func (c *caches) Resets() int { return c.resets }

// Cells returns a budget of so many cells in pixels, so that a larger window can hold as many images.
func (c *caches) Cells(count int) int { return count * c.cell * c.cell }

// Cache holds the images of one part of the picture, until the next Reset. The zero value is ready for use.
type Cache[K comparable] struct {
	cache  *canvas.Cache[K]
	resets int
	budget int
}

// Get returns the image for a key, calling draw only if it has none. The budget is in pixels, and a new one empties the cache.
func (c *Cache[K]) Get(dc *Context, budget int, key K, draw func() *canvas.Image) *canvas.Image {
	if dc.WordsOnly {
		return &canvas.Image{}
	}
	if c.resets != dc.resets || c.budget != budget {
		*c = Cache[K]{canvas.NewCache[K](budget), dc.resets, budget}
	}
	return c.cache.Get(key, draw)
}

// Has reports whether it has the image for a key.
func (c *Cache[K]) Has(dc *Context, key K) bool { return c.resets == dc.resets && c.cache.Has(key) }

type spriteKey struct {
	sprite images.Sprite
	pixels int
	tint   Duotone
}

// Sprite returns a drawing at exactly the size asked for, so it is always sharp.
func (dc *Context) Sprite(sprite images.Sprite, pixels int, tint Duotone) *canvas.Image {
	return dc.sprites.Get(spriteKey{sprite, pixels, tint}, func() *canvas.Image { return dc.DrawSprite(sprite, pixels, tint) })
}

// DrawSprite is Sprite, for one that is only a step to another image and so is not kept.
func (dc *Context) DrawSprite(sprite images.Sprite, pixels int, tint Duotone) *canvas.Image {
	picture, err := dc.rasterize(sprite, max(pixels, 2))
	if err != nil {
		// The game goes on: a disc shows at least where the thing is.
		return dc.Disc(max(pixels/2, 1), dc.Palette.Danger)
	}
	return canvas.FromImage(picture, tint.Recolor)
}

// Key names an image drawn in code, with whatever it varies by.
type Key struct {
	Name          string
	Size, Variant int
	Color         canvas.Color
}

// Shape returns a cached image that reaches this far from its centre, in units of key.size pixels.
func (dc *Context) Shape(key Key, reach float64, draw func(*canvas.Sketch)) *canvas.Image {
	if dc.WordsOnly {
		return &canvas.Image{}
	}
	return dc.Shapes.Get(key, func() *canvas.Image {
		sketch := canvas.NewSketch(reach, float64(max(key.Size, 1)))
		draw(sketch)
		return sketch.Image()
	})
}

// Drawing is like Shape, for a Figure, which has bold outlines and colours that the theme may change.
func (dc *Context) Drawing(key Key, reach float64, draw func(Figure)) *canvas.Image {
	if dc.WordsOnly {
		return &canvas.Image{}
	}
	return dc.drawings.Get(key, func() *canvas.Image {
		unit := float64(max(key.Size, 1))
		f := Figure{canvas.NewSketch(reach, unit), max(0.06, 0.9/unit), &dc.Palette}
		draw(f)
		return f.Image()
	})
}
