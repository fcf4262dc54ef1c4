package canvas

import (
	"image"
	"iter"
	"slices"
	"testing"
)

func TestAWashRunsEvenlyBetweenItsCornersAndFollowsThem(t *testing.T) {
	const side = 32
	greys := NewRamp(func(level float64) Color { return Black.Mix(White, level) })
	surface := NewSurface(image.Pt(side, side))
	var c Canvas
	for _, levels := range []Levels{{0, 255, 0, 255}, {255, 0, 40, 200}, {255, 0, 40, 0}} {
		c.Begin(surface.Size)
		c.Fill(image.Rectangle{Max: surface.Size}, Black)
		c.Clip(image.Rect(3, 5, side, side))
		c.Wash(image.Point{}, side, greys, levels)
		c.Paint(surface)
		for y := 5; y < side; y++ {
			for x := 3; x < side; x++ {
				across := func(left, right uint8) int { return int(left)*(side-x&^1) + int(right)*(x&^1) } // pixels go in pairs
				want := (across(levels[0], levels[1])*(side-y) + across(levels[2], levels[3])*y) / (side * side)
				if got := int(uint8(surface.Pixels[y*side+x])); got < want-1 || got > want+1 {
					t.Fatalf("with corners %v, the level at %d,%d is %d, want %d", levels, x, y, got, want)
				}
			}
		}
	}
}

func TestAStencilKeepsOnlyThePartsThatItYields(t *testing.T) {
	surface := NewSurface(image.Pt(4, 1))
	var c Canvas
	c.Begin(surface.Size)
	c.Fill(image.Rectangle{Max: surface.Size}, Black)
	c.Stencil(func(image.Rectangle) iter.Seq[image.Rectangle] {
		return slices.Values([]image.Rectangle{image.Rect(0, 0, 1, 1), image.Rect(2, 0, 3, 1)})
	})
	c.Fill(image.Rectangle{Max: surface.Size}, White)
	c.Paint(surface)
	if white, black := White.pixel(), Black.pixel(); !slices.Equal(surface.Pixels, []Pixel{white, black, white, black}) {
		t.Errorf("the pixels are %x", surface.Pixels)
	}
}
