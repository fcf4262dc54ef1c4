//go:build js

package web

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"sync"
	"syscall/js"

	"snakegame/internal/script"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// scratch returns an unseen canvas's context, and whether what is drawn on it can be read back.
// A browser that resists fingerprinting gives noise instead, and may ask the player, so it is tried only once a text needs it.
var scratch = sync.OnceValues(func() (context js.Value, readable bool) {
	const side, grey, tolerance = 8, 0x80, 8 // some browsers add a grain that cannot be seen
	context = document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	err := script.Try(func() {
		context.Set("fillStyle", "#808080")
		context.Call("fillRect", 0, 0, side, side)
		readable = true
		for i, value := range readBack(context, image.Rect(0, 0, side, side)).Pix {
			readable = readable && (i%4 == 3 || math.Abs(float64(value)-grey) <= tolerance)
		}
	})
	return context, readable && err == nil
})

// readBack returns the top left of a canvas as a picture with some bounds.
func readBack(context js.Value, bounds image.Rectangle) *image.NRGBA {
	picture := image.NewNRGBA(bounds)
	js.CopyBytesToGo(picture.Pix, context.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	return picture
}

// typeset is the page's paint.Typesetter, which has the browser's fonts.
func typeset(run paint.Run) paint.Lettering {
	context, readable := scratch()
	if !readable {
		return paint.Boxes(run)
	}
	setFont := func() {
		language := strings.ReplaceAll(run.Language, "_", "-")
		context.Get("canvas").Set("lang", language)
		context.Set("lang", language)
		context.Set("font", fmt.Sprintf("bold %dpx system-ui, sans-serif", run.Pixels))
	}
	setFont()
	width := int(math.Round(context.Call("measureText", run.Text).Get("width").Float()))
	return paint.Lettering{Width: width, Draw: func(ink color.Color) image.Image {
		room, c := run.Room(width), color.NRGBAModel.Convert(ink).(color.NRGBA)
		context.Get("canvas").Set("width", room.Dx()) // which clears it, and forgets the font
		context.Get("canvas").Set("height", room.Dy())
		setFont()
		context.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
		context.Call("fillText", run.Text, -room.Min.X, -room.Min.Y)
		return readBack(context, room)
	}}
}

// HasFont reports whether the page can draw every character of a text.
// A browser does not say, so each is compared in size with the box that it draws for a character that no font has.
func HasFont(sample string) bool {
	const noCharacter = '\uFFFF'
	extent := func(r rune) image.Rectangle {
		return canvas.FromPicture(typeset(paint.Run{Text: string(r), Pixels: 48, Language: "en"}).Draw(color.Black), 1).Bounds
	}
	return !strings.ContainsFunc(strings.Join(paint.HostText(sample), ""), func(r rune) bool { return extent(r) == extent(noCharacter) })
}
