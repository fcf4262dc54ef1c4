package canvas

import (
	"image"
	"math"
	"testing"
)

// Fill skips ahead by a shape's distance, so a shape that overstated it would lose pixels.
func TestFillCoversWhatTestingEveryPixelDoes(t *testing.T) {
	disc, box := Circle(0.2, 0, 0.5), Box(-0.2, 0.1, 0.5, 0.3, 0.1)
	for name, shape := range map[string]Shape{
		"circle": disc, "box": box, "ellipse": Ellipse(0, 0, 0.9, 0.2), "line": Line(-0.7, -0.5, 0.6, 0.4, 0.05),
		"star": Star(5, 0.4, 0.9), "outline": box.Outline(0.03), "grown": box.Grow(0.2),
		"or": disc.Or(box), "and": disc.And(box), "blend": disc.Blend(box, 0.2),
		"placed": box.Turned(1).Moved(0.2, 0.3).Mirrored(),
	} {
		fast, plain := NewSketch(1, 60), NewSketch(1, 60)
		fast.Fill(shape, White)
		plain.Shade(func(x, y float64) Color { return White.Alpha(plain.Coverage(shape(x, y))) })
		for i, pixel := range fast.pixels {
			if want := plain.pixels[i]; math.Abs(float64(pixel>>24)-float64(want>>24)) > 3 {
				t.Errorf("%s: pixel %d is %#x, want %#x", name, i, pixel, want)
				break
			}
		}
	}
}

func TestQuickBlursAndShadesLookLikeTestingEveryPixel(t *testing.T) {
	const width = 0.3
	shape := Circle(0.2, 0, 0.5).Or(Box(-0.2, 0.1, 0.5, 0.3, 0.1))
	shader := func(x, _ float64) Color { return White.Alpha(0.6 + x/3) }
	blurred, shaded := NewSketch(1, 90), NewSketch(1, 90)
	blurred.Blur(shape, White, width)
	shaded.ShadeIn(shape, shader)
	for i := range blurred.pixels {
		x, y := blurred.x(i%180), blurred.y(i/180)
		if got, want := float64(blurred.pixels[i]>>24)/255, Clamp(0.5-shape(x, y)/width); math.Abs(got-want) > 0.07 {
			t.Fatalf("the blur at %.2f,%.2f is %.2f, want %.2f", x, y, got, want)
		}
		if got, want := shaded.pixels[i], shader(x, y).Alpha(shaded.Coverage(shape(x, y))).pixel(); math.Abs(float64(got>>24)-float64(want>>24)) > 1 {
			t.Fatalf("the shade at %.2f,%.2f is %#x, want %#x", x, y, got, want)
		}
	}
}

func TestShapesCoverTheirTrueAreaAtAnySize(t *testing.T) {
	for _, unit := range []float64{8, 33, 200} {
		for name, test := range map[string]struct {
			shape Shape
			area  float64
		}{
			"circle":  {Circle(0, 0, 0.8), math.Pi * 0.8 * 0.8},
			"ellipse": {Ellipse(0, 0, 0.9, 0.5), math.Pi * 0.9 * 0.5},
			"box":     {Box(0, 0, 0.6, 0.4, 0).Turned(0.5), 1.2 * 0.8},
			"line":    {Line(-0.5, 0, 0.5, 0, 0.3), 0.6 + math.Pi*0.3*0.3},
		} {
			sketch, covered := NewSketch(1, unit), 0.0
			sketch.Fill(test.shape, White)
			for _, pixel := range sketch.Image().pixels {
				covered += float64(pixel>>24) / 255 / unit / unit
			}
			if math.Abs(covered/test.area-1) > 0.02 {
				t.Errorf("%s at %v pixels a unit covers %.3f, want %.3f", name, unit, covered, test.area)
			}
		}
	}
}

func TestASketchWithinABoxPaintsOnlyThere(t *testing.T) {
	s := NewSketch(1, 10)
	s.Within(-0.5, 0, 0.25, 3).Fill(Circle(0, 0, 9), White)
	if got, want := s.Image().Bounds, image.Rect(-5, 0, 3, 10); got != want {
		t.Errorf("it painted %v, want %v", got, want)
	}
}

func TestAnEdgedShapeLooksLikeTwoFills(t *testing.T) {
	shape, once, twice := Star(5, 0.3, 0.7), NewSketch(1, 30), NewSketch(1, 30)
	once.Edged(shape, White, Black, 0.1)
	twice.Fill(shape.Grow(0.1), Black)
	twice.Fill(shape, White)
	for i, got := range once.pixels {
		want := twice.pixels[i]
		for shift := 0; shift < 32; shift += 8 {
			if gap := int(got>>shift&0xff) - int(want>>shift&0xff); max(gap, -gap) > 2 {
				t.Fatalf("pixel %d is %08x, want %08x", i, got, want)
			}
		}
	}
}

func TestShadingSmoothlyAsksLessAndLooksAlike(t *testing.T) {
	const thinnest = 0.05
	ring, asked := Circle(0.1, 0, 0.7).Outline(thinnest/2), 0
	fast, plain := NewSketch(1, 101), NewSketch(1, 101)
	shader := func(x, y float64) Color {
		asked++
		return Hex(0x2040f0).Mix(White, (x+y+2)/4).Mix(Black, plain.Coverage(ring(x, y))).Alpha(plain.Coverage(Length(x, y) - 0.95))
	}
	fast.ShadeSmooth(thinnest, shader)
	if all := len(fast.pixels); asked > all/3 {
		t.Errorf("it asked for %d of %d pixels", asked, all)
	}
	plain.Shade(shader)
	var unlike int
	for i, pixel := range fast.pixels {
		if !alike(pixel, plain.pixels[i]) {
			unlike++
		}
	}
	if unlike > 4 { // an edge may just graze a square
		t.Errorf("%d pixels differ", unlike)
	}
}
