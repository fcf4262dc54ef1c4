package window

import (
	"math"

	"snakegame/internal/ui/canvas"
)

const swirlArms = 3

// portalColors has one for each pair that there can be.
var portalColors = [...]uint32{0xa45cff, 0xff8a1e, 0x18b8f0, 0xff4fa8, 0xffd91e, 0x14c8a0, 0xf0382e, 0x3c5cff, 0xc8ccd8}

// pool paints a portal's disc, which deepens towards its middle.
func (f figure) pool(radius float64, rgb uint32) {
	color := f.tint(rgb)
	deep := color.Mix(f.tint(0x0c0624), 0.78)
	f.Edged(canvas.Circle(0, 0, radius), color, deep, f.line)
	f.Blur(canvas.Circle(0, 0, 0.56*radius), deep, 0.6*radius)
}

// swirl paints the bright arms that wind into a pool.
func (f figure) swirl(radius, turned float64) {
	white := f.tint(0xffffff)
	f.Shade(func(x, y float64) canvas.Color {
		out := canvas.Length(x, y) / radius
		if out > 0.97 || out < 0.25 {
			return canvas.Color{}
		}
		offArm := math.Abs(math.Remainder(math.Atan2(y, x)-turned+4.6*out*out, 2*math.Pi/swirlArms))
		width := 0.06 * math.Sin(math.Pi*math.Pow((out-0.25)/0.72, 1.8))
		across := offArm * out / canvas.Length(1, 9.2*out*out)
		return white.Alpha(0.9 * f.Coverage((across-width)*radius) * canvas.Clamp(width*60))
	})
}
