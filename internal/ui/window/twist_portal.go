package window

import (
	"math"
	"strconv"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

const (
	swirlArms   = 5
	swirlStages = 12
	swirlPeriod = 500 * time.Millisecond // for one arm to take the place of the next
	poolRadius  = 0.84
)

// portalColors has one for each pair that there can be.
var portalColors = [...]uint32{0xa45cff, 0xff8a1e, 0x18b8f0, 0xff4fa8, 0xffd91e, 0x14c8a0, 0xf0382e, 0x3c5cff, 0xc8ccd8}

// pairOf returns the number of a food's pair, from 1, or 0 if it has no partner or has moved on since it was shown.
func pairOf(scene *game.Scene, shown entities.Food) int {
	ends := 0
	for food := range scene.Foods() {
		if scene.Partner(food) == nil {
			continue
		}
		if food.Look == shown.Look && (food.At == shown.At || scene.FoodAt(shown.At) == nil) {
			return 1 + ends/2
		}
		ends++
	}
	return 0
}

func portalColor(pair int) uint32 { return portalColors[max(pair-1, 0)%len(portalColors)] }

func (b *boardPainter) followJump(event game.Event) {
	pair := 0
	if food := b.effects.foodAt(event.At); food != nil {
		pair = food.pair
	}
	b.effects.exits[event.At] = pair
	b.beckon(event, b.palette.tint(portalColor(pair)), false)
}

func (b *boardPainter) drawPortal(v viewport, at spot, pair int) {
	stage := 0
	if b.animated() {
		stage = int(b.cycle(swirlPeriod) * swirlStages)
	}
	v.put(b.drawing(shapeKey{name: "pool", size: v.cell, variant: pair}, 1.2, func(f figure) {
		f.Blur(canvas.Circle(0, 0, poolRadius+0.1), f.tint(portalColor(pair)).Alpha(0.6), 0.4)
		f.pool(poolRadius, portalColor(pair))
		if b.palette.sprites.recolor() != nil { // in one colour, a food shows only against a light ground
			f.paint(canvas.Circle(0, 0, 0.54), 0xffffff)
		}
	}), at)
	v.put(b.drawing(shapeKey{name: "swirl", size: v.cell, variant: stage}, 1.2*poolRadius, func(f figure) {
		f.swirl(poolRadius, 2*math.Pi*float64(stage)/(swirlArms*swirlStages))
	}), at)
}

// drawPairNumber tells the pairs apart without colour.
func (b *boardPainter) drawPairNumber(v viewport, at spot, pair int) {
	t, radius := &b.palette, max(v.cell*3/10, 6)
	at = spot{at.x + 0.62, at.y + 0.62}
	v.put(b.disc(radius+max(radius/7, 1), t.eye), at)
	v.put(b.disc(radius, t.pupil), at)
	digit := b.text(strconv.Itoa(pair), style{points: 1.6 * float64(radius) / b.scale, color: t.eye})
	v.put(digit, spot{at.x - float64(digit.Bounds.Dx())/float64(2*v.cell), at.y})
}

// pool paints a portal: a bright ring round a well that deepens towards its middle.
func (f figure) pool(radius float64, rgb uint32) {
	color := f.tint(rgb)
	deep := f.depths(rgb)
	f.Edged(canvas.Circle(0, 0, radius), color, color.Mix(deep, 0.6), 0.6*f.line)
	f.Blur(canvas.Circle(0, 0, 0.72*radius), deep, 0.34*radius)
	f.Blur(canvas.Circle(0, 0, 0.42*radius), color.Mix(f.tint(0xffffff), 0.55), 0.36*radius)
	f.Fill(canvas.Circle(0, 0, 0.93*radius).Outline(0.025*radius), color.Mix(f.tint(0xffffff), 0.6))
}

// depths returns the colour far down a portal.
func (f figure) depths(rgb uint32) canvas.Color { return f.tint(rgb).Mix(f.tint(0x0c0624), 0.8) }

// swirl paints the wisps that wind into a pool.
func (f figure) swirl(radius, turned float64) {
	const inner, outer, winding = 0.3, 1.16, 2.6
	white := f.tint(0xffffff)
	f.Shade(func(x, y float64) canvas.Color {
		out := canvas.Length(x, y) / radius
		if out > outer || out < inner {
			return canvas.Color{}
		}
		along := (out - inner) / (outer - inner)
		offArm := math.Abs(math.Remainder(math.Atan2(y, x)-turned+winding*out, 2*math.Pi/swirlArms))
		width := 0.05 * math.Sin(math.Pi*along*along)
		across := offArm * out / canvas.Length(1, winding*out)
		return white.Alpha((0.25 + 0.75*along) * f.Coverage((across-width)*radius) * canvas.Clamp(width*60))
	})
}
