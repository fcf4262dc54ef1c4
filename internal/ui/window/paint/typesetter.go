package paint

import (
	"image"
	"image/color"

	"github.com/rivo/uniseg"
)

// Typesetter sets, in the host's fonts, what the game's own font cannot.
type Typesetter func(Run) Lettering

// Run is a part of a line that reads in one direction, but for any digits. It is never empty.
type Run struct {
	Text     string
	Pixels   int    // to an em
	Language string // which chooses among the shapes of a Han character
}

// Lettering is a run as it has been set.
type Lettering struct {
	Width int
	// Draw returns a picture whose origin is the left end of the baseline. It is nil while a font is on its way.
	Draw func(ink color.Color) image.Image
}

// Room returns what a run of some width may cover, with its tallest marks.
func (r Run) Room(width int) image.Rectangle {
	return image.Rect(-r.Pixels/2, -r.Pixels*7/4, width+r.Pixels/2, r.Pixels)
}

// Boxes is the Typesetter of a host that has no fonts. It draws a box for each character.
func Boxes(run Run) Lettering {
	count, step, line := uniseg.GraphemeClusterCount(run.Text), run.Pixels*3/4, max(1, run.Pixels/12)
	return Lettering{count * step, func(ink color.Color) image.Image {
		picture := image.NewNRGBA(run.Room(count * step))
		for i := range count {
			box := image.Rect(i*step+line, -step, (i+1)*step-line, 0)
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X; x < box.Max.X; x++ {
					if !image.Pt(x, y).In(box.Inset(line)) {
						picture.Set(x, y, ink)
					}
				}
			}
		}
		return picture
	}}
}
