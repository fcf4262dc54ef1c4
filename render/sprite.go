package render

import (
	"fmt"
	"image"
	"runtime"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"

	"snakegame/images"
)

// Rasterize draws a sprite through SDL_image, as a square of so many pixels. It needs no display.
func Rasterize(sprite images.Sprite, pixels int) (*image.NRGBA, error) {
	surface, err := loadSprite(sprite, pixels)
	if err != nil {
		return nil, err
	}
	defer surface.Free()
	// SDL_image gives SVG as red, green, blue and alpha bytes, just as image.NRGBA has them.
	picture := image.NewNRGBA(image.Rect(0, 0, int(surface.W), int(surface.H)))
	for y := range int(surface.H) {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], surface.Pixels()[y*int(surface.Pitch):])
	}
	return picture, nil
}

func loadSprite(sprite images.Sprite, pixels int) (*sdl.Surface, error) {
	if pixels < 1 {
		return nil, fmt.Errorf("a sprite must be at least 1 pixel wide, not %d", pixels)
	}
	svg := sprite.SVG(pixels)
	if svg == nil {
		return nil, fmt.Errorf("there is no sprite called %q", sprite)
	}
	defer runtime.KeepAlive(svg) // SDL reads it through a pointer that Go cannot see
	source, err := sdl.RWFromMem(svg)
	if err != nil {
		return nil, fmt.Errorf("drawing %s: %w", sprite, err)
	}
	surface, err := img.LoadTypedRW(source, true, "SVG")
	if err != nil {
		return nil, fmt.Errorf("drawing %s needs SDL_image with SVG support: %w", sprite, err)
	}
	return surface, nil
}
