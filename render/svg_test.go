package render

import (
	"image"
	"image/draw"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/images"
	"snakegame/internal/ui/svg"
)

// This also fails for a new drawing that uses more of SVG than the page knows.
func TestTheWebPageDrawsEverySpriteAsSDLDoes(t *testing.T) {
	const pixels, visibleDifference, mostDiffering = 256, 48, 0.002
	foods, _ := filepath.Glob("../images/food/*.svg")
	others, _ := filepath.Glob("../images/*.svg")
	if len(foods) == 0 || len(others) == 0 {
		t.Fatal("the sprites were not found")
	}
	for _, path := range append(foods, others...) {
		sprite := images.Sprite(strings.TrimPrefix(path, "../images/"))
		premultiplied := func(rasterize func(images.Sprite, int) (*image.NRGBA, error)) []uint8 {
			picture, err := rasterize(sprite, pixels)
			if err != nil {
				t.Fatal(err)
			}
			result := image.NewRGBA(picture.Rect)
			draw.Draw(result, result.Rect, picture, image.Point{}, draw.Src)
			return result.Pix
		}
		got, want, differing := premultiplied(svg.Rasterize), premultiplied(Rasterize), 0.0
		for i := range want {
			if max(got[i], want[i])-min(got[i], want[i]) > visibleDifference {
				differing += 1 / float64(len(want))
			}
		}
		if differing > mostDiffering {
			t.Errorf("%s differs in %.2f%% of its pixels", sprite, 100*differing)
		}
	}
}
