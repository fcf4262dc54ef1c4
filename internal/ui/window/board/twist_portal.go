package board

import (
	"cmp"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	swirlArms   = 5
	swirlStages = 12
	swirlPeriod = 500 * time.Millisecond // for one arm to take the place of the next
	poolRadius  = 0.84
	poolGirth   = 7 // in tenths of a cell
)

// portalColors has one for each pair that there can be.
var portalColors = [...]uint32{0xa45cff, 0xff8a1e, 0x18b8f0, 0xff4fa8, 0xffd91e, 0x14c8a0, 0xf0382e, 0x3c5cff, 0xc8ccd8}

func portalColor(pair int) uint32 { return portalColors[max(pair-1, 0)%len(portalColors)] }

// portals sets each pair of foods in pools of its own colour, and rings a body where it goes in and comes out.
type portals struct {
	noTwist
	foods   *foods
	beacons beacons
	exits   map[entities.Point]int // the pair by which a head last came out on each cell
}

func beginPortals(p parts) twist {
	return &portals{foods: p.foods, beacons: p.beacons, exits: map[entities.Point]int{}}
}

func (p *portals) react(fr *frame.Frame, event game.Event) {
	if event.Kind != game.Jumped {
		return
	}
	pair := 0
	if food := p.foods.at(event.At); food != nil {
		pair = food.pair
	}
	p.exits[event.At] = pair
	p.beacons.light(fr, event, fr.Palette.Tint(portalColor(pair)), false)
}

func (*portals) shapeFood(fr *frame.Frame, food shownFood) shownFood {
	if food.pair = cmp.Or(pairOf(fr.Shown.Scene, food.Food), food.pair); food.pair > 0 {
		food.size, food.girth = 0.75, poolGirth
	}
	return food
}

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

func (*portals) drawOnFood(fr *frame.Frame, v frame.Viewport, food shownFood, at layer) {
	switch {
	case food.pair == 0:
	case at == underFood:
		drawPortal(fr, v, placeOf(fr, food), food.pair)
	case at == overAllFoods && fr.Shown.Scene.Rules.ExtraFoods > 0: // or a neighbour's pool could cover it
		drawPairNumber(fr, v, placeOf(fr, food), food.pair)
	}
}

func drawPortal(fr *frame.Frame, v frame.Viewport, at paint.Point, pair int) {
	stage := 0
	if fr.Animated() {
		stage = int(fr.Cycle(swirlPeriod) * swirlStages)
	}
	v.Put(pool(fr, pair), at)
	v.Put(swirl(fr.Context, v.Cell, stage), at)
}

func pool(fr *frame.Frame, pair int) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "pool", Size: fr.Layout.Cell, Variant: pair}, 1.2, func(f paint.Figure) {
		f.Blur(canvas.Circle(0, 0, poolRadius+0.1), f.Tint(portalColor(pair)).Alpha(0.6), 0.4)
		sketchPool(f, poolRadius, portalColor(pair))
		if fr.Palette.Monochrome() { // in one colour, a food shows only against a light ground
			f.Paint(canvas.Circle(0, 0, 0.54), 0xffffff)
		}
	})
}

func swirl(dc *paint.Context, pixels, stage int) *canvas.Image {
	return dc.Drawing(paint.Key{Name: "swirl", Size: pixels, Variant: stage}, 1.2*poolRadius, func(f paint.Figure) {
		sketchSwirl(f, poolRadius, 2*math.Pi*float64(stage)/(swirlArms*swirlStages))
	})
}

// drawPairNumber tells the pairs apart without colour.
func drawPairNumber(fr *frame.Frame, v frame.Viewport, at paint.Point, pair int) {
	t, radius := &fr.Palette, max(v.Cell*3/10, 6)
	at = paint.Pt(at.X+0.62, at.Y+0.62)
	v.Area = v.Area.Inset(-v.Cell) // in the last row or column, the digit lies wholly beyond the board
	v.Put(fr.Disc(radius+max(radius/7, 1), t.Eye), at)
	v.Put(fr.Disc(radius, t.Pupil), at)
	digit := fr.Text(locale.Number(pair), paint.Style{Points: 1.6 * float64(radius) / fr.Scale, Color: t.Eye})
	v.Put(digit, paint.Pt(at.X-float64(digit.Bounds.Dx())/float64(2*v.Cell), at.Y))
}

// drawOnBody draws both ends of each jump that a body still lies across.
func (p *portals) drawOnBody(fr *frame.Frame, v frame.Viewport, s body, part layer) {
	if part == overBody {
		return
	}
	for segment := range s.last {
		from, to, way := s.At(segment+1), s.At(segment), s.HeadingAt(segment)
		if s.scene.Board.Shift(from, way.Offset()) == to {
			continue
		}
		pair := cmp.Or(p.exits[to], p.exits[from]) // the snake may have been reversed since
		fr.Canvas.SetOpacity((s.tail - float64(segment)) / 0.4)
		drawMouth(fr, v, from, way, pair, part)
		drawMouth(fr, v, to, way.Opposite(), pair, part)
	}
	fr.Canvas.SetOpacity(1)
}

// drawMouth stands a ring on one edge of a cell. Its front part hides where the body is cut off.
func drawMouth(fr *frame.Frame, v frame.Viewport, cell entities.Point, edge entities.Direction, pair int, part layer) {
	if fr.Lit(cell) {
		v.Put(mouth(fr.Context, v.Cell, edge, pair, part), paint.PointOf(cell))
	}
}

func (*portals) expect(fr *frame.Frame) {
	fr.Later.AddEach(swirlStages, func(stage int) { swirl(fr.Context, fr.Layout.Cell, stage) })
	for pair := range 1 + fr.Shown.Scene.Rules.ExtraFoods {
		fr.Later.Add(func() { pool(fr, 1+pair) })
		expectBeacon(fr, fr.Palette.Tint(portalColor(1+pair)))
		for _, edge := range entities.Directions() {
			for _, part := range [...]layer{underBody, overHead} {
				fr.Later.Add(func() { mouth(fr.Context, fr.Layout.Cell, edge, 1+pair, part) })
			}
		}
	}
}

func mouth(dc *paint.Context, pixels int, edge entities.Direction, pair int, part layer) *canvas.Image {
	return dc.Drawing(paint.Key{Name: "mouth", Size: pixels, Variant: 100*pair + 10*int(edge) + int(part)}, 1.3, func(f paint.Figure) {
		const middle = 0.36
		angle, way, color := paint.AngleOf(edge.Offset()), edge.Offset(), f.Tint(portalColor(pair))
		ring, deep := canvas.Ellipse(middle, 0, 0.4, 0.76).Turned(angle), depths(f, portalColor(pair))
		throat := canvas.Ellipse(middle, 0, 0.26, 0.6).Turned(angle)
		if part == underBody {
			f.Blur(ring.Grow(0.1), color.Alpha(0.6), 0.3)
			f.Edged(ring, color, deep, 0.7*f.Line)
			f.Edged(throat, deep, color.Mix(f.Tint(0xffffff), 0.75), 0.035)
			return
		}
		f.ShadeIn(throat, func(x, y float64) canvas.Color {
			depth := x*float64(way.X) + y*float64(way.Y)
			return deep.Alpha(paint.Smooth((depth - 0.08) / 0.4))
		})
		f.Fill(ring.Without(throat.Grow(0.035)).And(canvas.Box(middle+1, 0, 1, 1, 0).Turned(angle)), color)
	})
}

// sketchPool paints a portal: a bright ring round a well that deepens towards its middle.
func sketchPool(f paint.Figure, radius float64, rgb uint32) {
	color := f.Tint(rgb)
	deep := depths(f, rgb)
	f.Edged(canvas.Circle(0, 0, radius), color, color.Mix(deep, 0.6), 0.6*f.Line)
	f.Blur(canvas.Circle(0, 0, 0.72*radius), deep, 0.34*radius)
	f.Blur(canvas.Circle(0, 0, 0.42*radius), color.Mix(f.Tint(0xffffff), 0.55), 0.36*radius)
	f.Fill(canvas.Circle(0, 0, 0.93*radius).Outline(0.025*radius), color.Mix(f.Tint(0xffffff), 0.6))
}

// depths returns the colour far down a portal.
func depths(f paint.Figure, rgb uint32) canvas.Color { return f.Tint(rgb).Mix(f.Tint(0x0c0624), 0.8) }

// sketchSwirl paints the wisps that wind into a pool.
func sketchSwirl(f paint.Figure, radius, turned float64) {
	const inner, outer, winding, widest, sector = 0.3, 1.16, 2.6, 0.05, 2 * math.Pi / swirlArms
	white := f.Tint(0xffffff)
	f.Shade(func(x, y float64) canvas.Color {
		out := canvas.Length(x, y) / radius
		if out > outer || out < inner {
			return canvas.Color{}
		}
		along := (out - inner) / (outer - inner)
		arms := (math.Atan2(y, x) - turned + winding*out) / sector
		across := math.Abs(arms-math.Floor(arms+0.5)) * sector * out / canvas.Length(1, winding*out)
		if f.Coverage((across-widest)*radius) == 0 {
			return canvas.Color{}
		}
		width := widest * math.Sin(math.Pi*along*along)
		return white.Alpha((0.25 + 0.75*along) * f.Coverage((across-width)*radius) * canvas.Clamp(width*60))
	})
}

func portalIcon(f paint.Figure) {
	sketchPool(f, 0.88, portalColors[0])
	sketchSwirl(f, 0.82, 0)
	f.Paint(canvas.Star(4, 0.13, 0.36), 0xffffff)
}
