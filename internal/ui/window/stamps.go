package window

import (
	"image"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

// stamps holds everything drawn so far for the present sizes and palette.
type stamps struct {
	pieces  *canvas.Cache[piece]
	heads   *canvas.Cache[face]
	tails   *canvas.Cache[tailPose]
	birds   *canvas.Cache[birdPose]
	sprites *canvas.Cache[spriteKey]
	shapes  *canvas.Cache[shapeKey]
	maps    *canvas.Cache[mapKey]
	text    typesetter

	// What only twists, power-ups and the ghost need is kept apart, so that a plain game holds no more for their sake.
	rarePieces *canvas.Cache[piece]
	rareHeads  *canvas.Cache[face]
	lamplit    *canvas.Cache[*canvas.Stamp] // by the ground that it is made from
	veil       *canvas.Ramp
	drawings   *canvas.Cache[shapeKey]
}

// fewSnakes share the caches. Each one more brings room of its own, up to some pixels, which only a 4K screen reaches.
const fewSnakes, mostPixelsForASnake = 3, 2_000_000

// newStamps sizes the caches in cells, so that a larger window can hold as many stamps.
func newStamps(cell, snakes int) stamps {
	cells := func(n int) int { return n * cell * cell }
	forCrowd := func(n int) int { return max(0, snakes-fewSnakes) * min(cells(n), mostPixelsForASnake) }
	return stamps{
		pieces:  canvas.NewCache[piece](cells(600) + forCrowd(300)),
		heads:   canvas.NewCache[face](cells(260) + forCrowd(160)),
		tails:   canvas.NewCache[tailPose](posePixels),
		birds:   canvas.NewCache[birdPose](posePixels),
		sprites: canvas.NewCache[spriteKey](cells(200)),
		shapes:  canvas.NewCache[shapeKey](cells(300)),
		maps:    canvas.NewCache[mapKey](cells(600)),
		text:    newTypesetter(cells(400)),

		rarePieces: canvas.NewCache[piece](cells(1200) + forCrowd(300)),
		rareHeads:  canvas.NewCache[face](cells(260)),
		drawings:   canvas.NewCache[shapeKey](cells(900)),
		lamplit:    canvas.NewCache[*canvas.Stamp](0),
	}
}

type spriteKey struct {
	sprite images.Sprite
	pixels int
	tint   duotone
}

// sprite returns a drawing at exactly the size asked for, so it is always sharp.
func (b *brush) sprite(key spriteKey) *canvas.Stamp {
	key.pixels = max(key.pixels, 2)
	return b.stamps.sprites.Get(key, func() *canvas.Stamp {
		picture, err := b.rasterize(key.sprite, key.pixels)
		if err != nil {
			// The game goes on: a disc shows at least where the thing is.
			return b.disc(key.pixels/2, b.palette.danger)
		}
		return canvas.FromImage(picture, key.tint.recolor())
	})
}

// shapeKey names a stamp drawn in code, with whatever it varies by.
type shapeKey struct {
	name          string
	size, variant int
	color         canvas.Color
}

// shape returns a cached stamp that reaches this far from its centre, in units of key.size pixels.
func (b *brush) shape(key shapeKey, reach float64, draw func(*canvas.Sketch)) *canvas.Stamp {
	return b.stamps.shapes.Get(key, func() *canvas.Stamp {
		sketch := canvas.NewSketch(reach, float64(max(key.size, 1)))
		draw(sketch)
		return sketch.Stamp()
	})
}

// pattern is like shape, for a stamp that is tiled: its origin is its top left corner.
func (b *brush) pattern(key shapeKey, units image.Point, draw func(*canvas.Sketch)) *canvas.Stamp {
	return b.stamps.shapes.Get(key, func() *canvas.Stamp {
		sketch := canvas.NewSketchIn(image.Rectangle{Max: units.Mul(key.size)}, 0, 0, float64(key.size))
		draw(sketch)
		return sketch.Stamp()
	})
}

func (b *brush) disc(radius int, c canvas.Color) *canvas.Stamp {
	return b.shape(shapeKey{name: "disc", size: radius, color: c}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), c)
	})
}

// roundRect fills a rectangle with rounded corners from the quarters of one
// small disc, so that a card of any size needs no stamp of its own.
func (b *brush) roundRect(r image.Rectangle, radius int, c canvas.Color) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	if radius < 1 {
		b.canvas.Fill(r, c)
		return
	}
	inner, disc := r.Inset(radius), b.disc(radius, c)
	b.canvas.Fill(image.Rect(r.Min.X, inner.Min.Y, r.Max.X, inner.Max.Y), c)
	for _, y := range [...][2]int{{inner.Min.Y, r.Min.Y}, {inner.Max.Y, r.Max.Y}} {
		b.canvas.Fill(image.Rect(inner.Min.X, y[0], inner.Max.X, y[1]), c)
		b.canvas.Tile(disc, image.Rect(inner.Min.X, y[0], r.Min.X, y[1]), image.Pt(inner.Min.X, y[0]))
		b.canvas.Tile(disc, image.Rect(inner.Max.X, y[0], r.Max.X, y[1]), image.Pt(inner.Max.X, y[0]))
	}
}
