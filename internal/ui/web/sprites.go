//go:build js

package web

import (
	"image"
	"net/url"
	"syscall/js"

	"snakegame/images"
	"snakegame/internal/script"
)

// sprites has the browser draw the SVG. Loading one takes a while, so all are loaded first, and can then be drawn at any size.
type sprites struct {
	loaded  map[images.Sprite]js.Value
	context js.Value
}

func loadSprites() sprites {
	s := sprites{map[images.Sprite]js.Value{}, document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})}
	load := func(sprite images.Sprite) (isNew bool) {
		const anySize = 256
		if _, known := s.loaded[sprite]; known {
			return false
		}
		s.loaded[sprite] = global.Get("Image").New()
		s.loaded[sprite].Set("src", "data:image/svg+xml,"+url.PathEscape(string(sprite.SVG(anySize))))
		return true
	}
	for _, sprite := range []images.Sprite{images.Bonus, images.Peacock, images.Icon, images.Trophy} {
		load(sprite)
	}
	for n := 0; load(images.Food(n)); n++ {
	}
	for n := 0; load(images.Hedge(n)); n++ {
	}
	for _, picture := range s.loaded {
		script.Await(picture.Call("decode")) // if it fails, so does rasterize
	}
	return s
}

func (s sprites) rasterize(sprite images.Sprite, pixels int) (_ *image.NRGBA, err error) {
	defer script.Catch(&err)
	s.context.Get("canvas").Set("width", pixels)
	s.context.Get("canvas").Set("height", pixels)
	s.context.Call("drawImage", s.loaded[sprite], 0, 0, pixels, pixels)
	picture := image.NewNRGBA(image.Rect(0, 0, pixels, pixels))
	js.CopyBytesToGo(picture.Pix, s.context.Call("getImageData", 0, 0, pixels, pixels).Get("data"))
	return picture, nil
}
