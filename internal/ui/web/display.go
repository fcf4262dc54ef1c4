//go:build js

package web

import (
	"image"
	"math"
	"syscall/js"
	"unsafe"

	"snakegame/internal/ui/canvas"
)

// A denser screen than this shows nothing more to the eye, and costs more to paint.
const mostDensity = 3

// display gets painted pixels onto the page's canvas, one to each of the screen's.
type display struct {
	canvas, context js.Value
	surface         canvas.Surface
	density         float64 // pixels to a CSS pixel

	packed []canvas.Pixel // of one area
	shared js.Value       // the same, where JavaScript can see it
}

func newDisplay(element js.Value) display {
	return display{canvas: element, context: element.Call("getContext", "2d", map[string]any{"alpha": false})}
}

// resize reports whether the canvas has changed, and so lost its picture.
func (d *display) resize() bool {
	box, density := d.canvas.Call("getBoundingClientRect"), min(global.Get("devicePixelRatio").Float(), mostDensity)
	pixels := func(side string) int { return max(1, int(math.Round(box.Get(side).Float()*density))) }
	size := image.Pt(pixels("width"), pixels("height"))
	if size == d.surface.Size && density == d.density {
		return false
	}
	d.canvas.Set("width", size.X)
	d.canvas.Set("height", size.Y)
	d.surface, d.density = canvas.NewSurface(size), density
	d.shared = global.Get("Uint8ClampedArray").New(len(asBytes(d.surface.Pixels)))
	return true
}

func (d *display) show(areas []image.Rectangle) {
	for _, area := range areas {
		d.packed = d.packed[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			d.packed = append(d.packed, d.surface.Pixels[y*d.surface.Stride:][area.Min.X:area.Max.X]...)
		}
		bytes := d.shared.Call("subarray", 0, js.CopyBytesToJS(d.shared, asBytes(d.packed)))
		d.context.Call("putImageData", global.Get("ImageData").New(bytes, area.Dx()), area.Min.X, area.Min.Y)
	}
}

// asBytes lets syscall/js, which copies only bytes, copy wider numbers.
func asBytes[Number canvas.Pixel | float32](numbers []Number) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), 4*len(numbers))
}
