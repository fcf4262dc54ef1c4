package window

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/app/view"
	"snakegame/internal/ui/canvas"
)

// strutTicks is how long the bird takes to catch up with its square, which moves at once.
const strutTicks = 13

func (v viewport) square(peacock entities.Peacock) image.Rectangle {
	return image.Rectangle{Max: image.Pt(peacock.Side, peacock.Side).Mul(v.cell)}.Add(v.corner(peacock.Corner))
}

// drawPeacockGround marks exactly the cells that kill, and those that will next.
func (b *boardPainter) drawPeacockGround(v viewport) {
	scene, t := b.shown.Scene, &b.palette
	if scene.Peacock == nil {
		return
	}
	now := v.square(*scene.Peacock)
	next := now.Add(image.Pt(scene.Peacock.Next.X, scene.Peacock.Next.Y).Mul(v.cell))
	warning := t.lawn.Mix(t.warning, 0.45)
	b.drawZone(v, next, t.warning, b.stripes("warning", v.cell/2, warning, warning.Mix(t.lawn, 0.7)))
	b.drawZone(v, now, t.danger, b.stripes("hazard", v.cell/2, t.hazard, t.hazard.Mix(t.danger, 0.3)))
}

// drawZone draws a square of stripes with a border that is rounded at the corners.
func (b *boardPainter) drawZone(v viewport, zone image.Rectangle, border canvas.Color, stripes *canvas.Stamp) {
	line := max(v.cell/10, 2)
	v.copies(zone, func(shift image.Point) {
		b.roundRect(zone.Add(shift), 2*line, border)
		b.canvas.Tile(stripes, zone.Add(shift).Inset(line), zone.Min.Add(shift))
	})
}

// stripes returns a tile of diagonal stripes.
func (b *boardPainter) stripes(name string, period int, stripe, gap canvas.Color) *canvas.Stamp {
	return b.pattern(shapeKey{name: name, size: max(period, 4)}, image.Pt(4, 4), func(s *canvas.Sketch) {
		s.Shade(func(x, y float64) canvas.Color {
			distance := (math.Abs(math.Remainder(x+y, 1)) - 0.25) / math.Sqrt2
			return gap.Mix(stripe, s.Coverage(distance))
		})
	})
}

func (b *boardPainter) drawPeacock(v viewport) {
	scene := b.shown.Scene
	peacock := scene.Peacock
	if peacock == nil {
		return
	}
	half := float64(peacock.Side-1) / 2
	centre := spotOf(peacock.Corner).plus(entities.Point{X: 1, Y: 1}, half)
	b.drawPeacockArrow(v, centre.plus(peacock.Next, half+1), peacock.Next)

	pose, facing, bird := images.Peacock, peacock.Next, centre
	strut := (float64(scene.Tick%game.PeacockPeriod) + b.shown.Fraction) / strutTicks
	if stride := b.effects.stride; b.lively() && b.shown.Phase != view.Over && strut < 1 && stride != (entities.Point{}) {
		pose, facing = images.PeacockLeft, stride
		if strut > 0.5 {
			pose = images.PeacockRight
		}
		bird = centre.plus(stride, easeOut(strut)-1)
		bird.y -= 0.12 * math.Abs(math.Sin(2*math.Pi*strut))
	}
	if facing.X != 0 {
		b.effects.facesLeft = facing.X < 0
	}
	v.slide(b.sprite(spriteKey{pose, b.layout.bird, b.effects.facesLeft, b.palette.sprites}), v.pixel(bird))
}

func (b *boardPainter) drawPeacockArrow(v viewport, at spot, step entities.Point) {
	t := &b.palette
	v.slide(b.shape(shapeKey{name: "step", size: v.cell * 3 / 8, variant: step.X + 3*step.Y}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), t.danger)
		s.Fill(chevron.Turned(angleOf(step)), t.eye)
	}), v.pixel(at))
}
