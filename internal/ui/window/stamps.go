package window

import (
	"image"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

// stamps holds everything drawn so far for the present layout.
type stamps struct {
	pieces  *canvas.Cache[piece]
	heads   *canvas.Cache[face]
	sprites *canvas.Cache[spriteKey]
	shapes  *canvas.Cache[shapeKey]
	text    typesetter
}

// newStamps sizes the caches in cells, so that a larger window can hold as many stamps.
func newStamps(l layout) stamps {
	cell := max(l.cell, l.px(32))
	cells := func(n int) int { return n * cell * cell }
	return stamps{
		pieces:  canvas.NewCache[piece](cells(800)),
		heads:   canvas.NewCache[face](cells(260)),
		sprites: canvas.NewCache[spriteKey](cells(80) + 6*l.bird*l.bird),
		shapes:  canvas.NewCache[shapeKey](cells(260)),
		text:    newTypesetter(cells(160)),
	}
}

type spriteKey struct {
	sprite   images.Sprite
	pixels   int
	mirrored bool
	tint     duotone
}

// sprite returns a drawing at exactly the size asked for, so it is always sharp.
func (g *Garden) sprite(key spriteKey) *canvas.Stamp {
	key.pixels = max(key.pixels, 2)
	return g.stamps.sprites.Get(key, func() *canvas.Stamp {
		picture, err := g.rasterize(key.sprite, key.pixels)
		if err != nil {
			// The game goes on: a disc shows at least where the thing is.
			return g.disc(key.pixels/2, g.palette.danger)
		}
		return canvas.FromImage(picture, key.mirrored, key.tint.recolor())
	})
}

// shapeKey names a stamp drawn in code, with whatever it varies by.
type shapeKey struct {
	name          string
	size, variant int
	color         canvas.Color
}

// shape returns a cached stamp that reaches this far from its centre, in units of key.size pixels.
func (g *Garden) shape(key shapeKey, reach float64, draw func(*canvas.Sketch)) *canvas.Stamp {
	return g.stamps.shapes.Get(key, func() *canvas.Stamp {
		sketch := canvas.NewSketch(reach, float64(max(key.size, 1)))
		draw(sketch)
		return sketch.Stamp()
	})
}

// pattern is like shape, for a stamp that is tiled: its origin is its top left corner.
func (g *Garden) pattern(key shapeKey, units image.Point, draw func(*canvas.Sketch)) *canvas.Stamp {
	return g.stamps.shapes.Get(key, func() *canvas.Stamp {
		sketch := canvas.NewSketchIn(image.Rectangle{Max: units.Mul(key.size)}, 0, 0, float64(key.size))
		draw(sketch)
		return sketch.Stamp()
	})
}

func (g *Garden) disc(radius int, c canvas.Color) *canvas.Stamp {
	return g.shape(shapeKey{name: "disc", size: radius, color: c}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), c)
	})
}

// roundRect fills a rectangle with rounded corners from the quarters of one
// small disc, so that a card of any size needs no stamp of its own.
func (g *Garden) roundRect(r image.Rectangle, radius int, c canvas.Color) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	if radius < 1 {
		g.canvas.Fill(r, c)
		return
	}
	inner, disc := r.Inset(radius), g.disc(radius, c)
	g.canvas.Fill(image.Rect(r.Min.X, inner.Min.Y, r.Max.X, inner.Max.Y), c)
	for _, y := range [...][2]int{{inner.Min.Y, r.Min.Y}, {inner.Max.Y, r.Max.Y}} {
		g.canvas.Fill(image.Rect(inner.Min.X, y[0], inner.Max.X, y[1]), c)
		g.canvas.Tile(disc, image.Rect(inner.Min.X, y[0], r.Min.X, y[1]), image.Pt(inner.Min.X, y[0]))
		g.canvas.Tile(disc, image.Rect(inner.Max.X, y[0], r.Max.X, y[1]), image.Pt(inner.Max.X, y[0]))
	}
}
