package render

import (
	"image"
	"image/color"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"snakegame/images"
)

func everySprite(t *testing.T) (sprites []images.Sprite) {
	err := fs.WalkDir(os.DirFS("../images"), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".svg" {
			sprites = append(sprites, images.Sprite(name))
		}
		return err
	})
	if err != nil || len(sprites) == 0 {
		t.Fatalf("found %d drawings: %v", len(sprites), err)
	}
	return sprites
}

func TestEverySpriteIsAPictureOfItsOwnAtAnySize(t *testing.T) {
	for _, pixels := range []int{13, 32, 201} {
		seen := map[string]images.Sprite{}
		for _, sprite := range everySprite(t) {
			picture, err := Rasterize(sprite, pixels)
			if err != nil || picture.Rect.Size() != image.Pt(pixels, pixels) {
				t.Fatalf("%s is not drawn at %d pixels: %v", sprite, pixels, err)
			}
			solid, colors := 0, map[color.NRGBA]bool{}
			for i := range pixels * pixels {
				if c := picture.NRGBAAt(i%pixels, i/pixels); c.A >= 0x80 {
					solid, colors[c] = solid+1, true
				}
			}
			if solid < pixels*pixels/5 || len(colors) < 10 {
				t.Errorf("%s at %d pixels has %d solid ones, in %d colours", sprite, pixels, solid, len(colors))
			}
			if twin, found := seen[string(picture.Pix)]; found {
				t.Errorf("%s at %d pixels is the same as %s", sprite, pixels, twin)
			}
			seen[string(picture.Pix)] = sprite
		}
	}
}

func TestTheAppleIsRed(t *testing.T) {
	apple, err := Rasterize(images.Food(0), 32)
	if err != nil {
		t.Fatal(err)
	}
	if c := apple.NRGBAAt(16, 19); c.R/2 < c.G || c.R/2 < c.B {
		t.Errorf("it is %v: are the channels in the wrong order?", c)
	}
}

func TestAnUnknownSpriteIsNamed(t *testing.T) {
	if _, err := Rasterize("dodo.svg", 32); err == nil || !strings.Contains(err.Error(), "dodo.svg") {
		t.Errorf("got %v", err)
	}
}
