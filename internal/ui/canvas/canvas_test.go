package canvas

import (
	"flag"
	"image"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// untouched is in no picture, since every picture is opaque.
const untouched Pixel = 0x00123456

func anyPoint(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(-20, 90).Draw(t, "x"), rapid.IntRange(-20, 90).Draw(t, "y"))
}

func anyArea(t *rapid.T) image.Rectangle { return image.Rectangle{anyPoint(t), anyPoint(t)}.Canon() }

func anyColor(t *rapid.T) Color {
	return Hex(rapid.Uint32Max(0xffffff).Draw(t, "rgb")).Alpha(rapid.SampledFrom([]float64{1, 0.5, 0}).Draw(t, "alpha"))
}

func anyImage(t *rapid.T) *Image {
	sketch := NewSketch(1, float64(rapid.IntRange(1, 20).Draw(t, "radius")))
	sketch.Fill(Circle(0, 0, 9), anyColor(t))
	sketch.Fill(Circle(0.3, 0, 0.6), anyColor(t))
	return sketch.Image()
}

// anyStroke returns one call on a canvas.
func anyStroke(t *rapid.T, images []*Image) func(*Canvas) {
	area, at, c, img := anyArea(t), anyPoint(t), anyColor(t), rapid.SampledFrom(images).Draw(t, "image")
	return rapid.SampledFrom([]func(*Canvas){
		func(canvas *Canvas) { canvas.Fill(area, c) },
		func(canvas *Canvas) { canvas.Put(img, at) },
		func(canvas *Canvas) { canvas.Tile(img, area, at) },
		func(canvas *Canvas) { canvas.Tile(img, image.Rect(0, 0, 64, 64), at) },
		func(canvas *Canvas) { canvas.Clip(area) },
		func(canvas *Canvas) { canvas.SetOpacity(float64(c.R)) },
		(*Canvas).Unclip,
	}).Draw(t, "stroke")
}

func paintStrokes(c *Canvas, surface Surface, strokes ...func(*Canvas)) []image.Rectangle {
	c.Begin(surface.Size)
	c.Fill(image.Rectangle{Max: surface.Size}, White)
	for _, stroke := range strokes {
		stroke(c)
	}
	return c.Paint(surface)
}

// paddedSurface has rows longer than its width, as SDL's may be.
func paddedSurface(size image.Point) Surface {
	stride := size.X + 3
	return Surface{Pixels: slices.Repeat([]Pixel{untouched}, stride*size.Y), Stride: stride, Size: size}
}

// checkRedraw paints a frame over the last one, and compares it with one painted afresh.
func checkRedraw(t *rapid.T, canvas *Canvas, surface Surface, strokes ...func(*Canvas)) {
	// The display gets only the areas that Paint reports.
	display := slices.Clone(surface.Pixels)
	for _, area := range paintStrokes(canvas, surface, strokes...) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(display[y*surface.Stride:][area.Min.X:area.Max.X], surface.Pixels[y*surface.Stride+area.Min.X:])
		}
	}
	full := paddedSurface(surface.Size)
	paintStrokes(new(Canvas), full, strokes...)
	if !slices.Equal(surface.Pixels, full.Pixels) || !slices.Equal(display, full.Pixels) {
		t.Fatal("the partial redraw differs from a full one")
	}
	for i, pixel := range full.Pixels {
		if inside := i%full.Stride < full.Size.X; inside == (pixel == untouched) {
			t.Fatalf("pixel %d,%d of %v is %#x", i%full.Stride, i/full.Stride, full.Size, pixel)
		}
	}
}

func TestAnyPartialRedrawEqualsAFullOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			canvas  Canvas
			strokes []func(*Canvas)
			images  = []*Image{anyImage(t), anyImage(t), anyImage(t)}
			surface = paddedSurface(image.Pt(70, 50))
		)
		anyIndex := func(t *rapid.T) int {
			if len(strokes) == 0 {
				t.Skip("nothing is drawn")
			}
			return rapid.IntRange(0, len(strokes)-1).Draw(t, "index")
		}
		t.Repeat(map[string]func(*rapid.T){
			"add":     func(t *rapid.T) { strokes = append(strokes, anyStroke(t, images), anyStroke(t, images)) },
			"replace": func(t *rapid.T) { strokes[anyIndex(t)] = anyStroke(t, images) },
			"remove":  func(t *rapid.T) { i := anyIndex(t); strokes = slices.Delete(strokes, i, i+1) },
			"swap":    func(t *rapid.T) { i, j := anyIndex(t), anyIndex(t); strokes[i], strokes[j] = strokes[j], strokes[i] },
			"lose the picture": func(t *rapid.T) {
				surface = paddedSurface(image.Pt(rapid.IntRange(1, 80).Draw(t, "width"), rapid.IntRange(1, 80).Draw(t, "height")))
				canvas.Invalidate()
			},
			"": func(t *rapid.T) { checkRedraw(t, &canvas, surface, strokes...) },
		})
	})
}

func TestOnlyWhatChangedIsPainted(t *testing.T) {
	var canvas Canvas
	surface := NewSurface(image.Pt(640, 480))
	dotAt := func(x int) func(*Canvas) {
		return func(c *Canvas) { c.Fill(image.Rect(x, 200, x+4, 204), Black) }
	}
	paintStrokes(&canvas, surface, dotAt(300))
	if areas := paintStrokes(&canvas, surface, dotAt(300)); len(areas) > 0 {
		t.Errorf("the same picture again painted %v", areas)
	}
	var painted image.Rectangle
	for _, area := range paintStrokes(&canvas, surface, dotAt(302)) {
		painted = painted.Union(area)
	}
	if moved := image.Rect(300, 200, 306, 204); painted != moved {
		t.Errorf("a change in %v painted %v", moved, painted)
	}
}

func TestMarksAreLaidOnWhatIsUnderThem(t *testing.T) {
	dot, red := image.Rect(0, 0, 1, 1), Hex(0xff0000)
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.SetNRGBA(0, 0, color.NRGBA{B: 0xff, A: 0xff})
	picture.SetNRGBA(1, 0, color.NRGBA{G: 0xff, A: 0x80})
	put := func(s *Image) func(*Canvas) { return func(c *Canvas) { c.Put(s, image.Pt(1, 0)) } }
	for name, test := range map[string]struct {
		stroke func(*Canvas)
		want   Pixel
	}{
		"opaque":      {func(c *Canvas) { c.Fill(dot, red) }, 0xff0000},
		"translucent": {func(c *Canvas) { c.Fill(dot, red.Alpha(0.5)) }, 0xff8080},
		"faded":       {func(c *Canvas) { c.SetOpacity(0.25); c.Fill(dot, red) }, 0xffc0c0},
		"clipped":     {func(c *Canvas) { c.Clip(dot.Add(image.Pt(1, 0))); c.Fill(dot, red) }, 0xffffff},
		"picture":     {put(FromImage(picture, func(c Color) Color { return c })), 0x0000ff},
		"mirrored":    {put(FromImage(picture, func(c Color) Color { return c }).Mirrored()), 0x80ff80},
		"recoloured":  {put(FromImage(picture, func(Color) Color { return red })), 0xff0000},
	} {
		surface := NewSurface(image.Pt(2, 1))
		paintStrokes(new(Canvas), surface, test.stroke)
		for shift := 0; shift < 24; shift += 8 {
			if off := int(uint8(surface.Pixels[0]>>shift)) - int(uint8(test.want>>shift)); max(off, -off) > 2 {
				t.Errorf("%s: got %#x, want about %#06x", name, surface.Pixels[0], test.want)
			}
		}
	}
}

// TestMain gives the properties a fixed seed, which -rapid.seed overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
