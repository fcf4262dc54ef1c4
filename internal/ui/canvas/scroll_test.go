package canvas

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// speckles is an opaque pattern in which a shift of one pixel shows.
func speckles() *Image {
	s := NewSketchIn(image.Rect(0, 0, 7, 5), 0, 0, 1)
	s.Shade(func(x, y float64) Color { return Color{float32(x / 7), float32(y / 5), 0, 1} })
	return s.Image()
}

func TestAnyScrolledFrameEqualsAFullOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ground, cache := speckles(), []*Image{anyImage(t), anyImage(t)}
		areas, origins := [...]image.Rectangle{image.Rect(3, 2, 40, 45), image.Rect(42, -5, 90, 40)}, [2]image.Point{}
		thing, patch, color := anyPoint(t), anyArea(t), anyColor(t)
		under, over := anyStroke(t, cache), anyStroke(t, cache)
		panes := func(c *Canvas) {
			c.SetOpacity(1)
			for i, area := range areas {
				c.Clip(area)
				c.Scroll(area, origins[i])
				c.Tile(ground, area, origins[i])
				c.Put(cache[i], thing.Add(origins[i]))
				c.Fill(patch.Add(origins[i]), color)
			}
			c.Unclip()
		}
		var canvas Canvas
		surface := paddedSurface(image.Pt(80, 50))
		t.Repeat(map[string]func(*rapid.T){
			"scroll": func(t *rapid.T) { origins[rapid.IntRange(0, 1).Draw(t, "pane")] = anyPoint(t).Div(4) },
			"jump":   func(t *rapid.T) { origins = [...]image.Point{anyPoint(t), anyPoint(t)} },
			"change": func(t *rapid.T) {
				origins[0].X++
				thing, under, over = anyPoint(t), anyStroke(t, cache), anyStroke(t, cache)
			},
			"resize a pane": func(t *rapid.T) { origins[0].Y++; areas[0].Max.X = rapid.IntRange(4, 42).Draw(t, "right") },
			"":              func(t *rapid.T) { checkRedraw(t, &canvas, surface, under, panes, over) },
		})
	})
}

func TestScrollingPaintsOnlyWhatComesIntoView(t *testing.T) {
	var canvas Canvas
	surface, ground := NewSurface(image.Pt(300, 200)), speckles()
	whole := image.Rectangle{Max: surface.Size}
	from := func(origin image.Point) func(*Canvas) {
		return func(c *Canvas) { c.Scroll(whole, origin); c.Tile(ground, whole, origin) }
	}
	paintStrokes(&canvas, surface, from(image.Point{}))
	clear(surface.Pixels)
	if changed := paintStrokes(&canvas, surface, from(image.Pt(3, 0))); !slices.Equal(changed, []image.Rectangle{whole}) {
		t.Errorf("it says that it changed %v", changed)
	}
	if painted := (bitmap{whole, surface.Pixels}).used(); painted != image.Rect(0, 0, 3, 200) {
		t.Errorf("it painted %v", painted)
	}
}
