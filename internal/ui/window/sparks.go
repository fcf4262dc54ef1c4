package window

import (
	"image"
	"math"
	"strconv"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

const (
	// mostSparks bounds the work when meals come very fast.
	mostSparks = 200
	// Labels grow with cells wider than this many points, up to double.
	labelCell = 48
)

// spark is a crumb, a picture or a label that flies for a moment and fades.
type spark struct {
	from, travel spot
	born, life   time.Duration
	color        canvas.Color
	size         float64 // in points for a label, and cells for a crumb
	text         string
	stamp        func(cell int) *canvas.Stamp // of a picture
}

func (t *palette) confetti() []canvas.Color {
	return []canvas.Color{t.gold, t.eye, t.danger, t.skins[diamonds].body, t.skins[spots].body, t.skins[bands].body}
}

func (b *boardPainter) launch(s spark) {
	if len(b.effects.sparks) < mostSparks {
		s.born = b.now
		b.effects.sparks = append(b.effects.sparks, s)
		b.keepDrawing(s.life)
	}
}

// burst throws crumbs out from a spot, as far as reach cells.
func (b *boardPainter) burst(at spot, count int, reach float64, colors ...canvas.Color) {
	if !b.lively() {
		return
	}
	for i := range count {
		chance := float64(garden.Scatter(i, int(b.now.Milliseconds()))) / 0x10000
		sin, cos := math.Sincos((float64(i) + chance) * 2 * math.Pi / float64(count))
		distance := reach * (0.4 + 0.6*math.Mod(chance*7, 1))
		b.launch(spark{
			from: spot{at.x + cos*0.55, at.y + sin*0.55}, travel: spot{cos * distance, sin * distance}, color: colors[i%len(colors)],
			life: time.Duration((0.3 + 0.13*reach) * float64(time.Second)),
			size: (0.14 + 0.06*float64(i%3)) * (1 + reach/9),
		})
	}
}

// float shows a label that drifts up from a spot, or down from one at the top.
func (b *boardPainter) float(text string, at spot, points float64, color canvas.Color, life time.Duration) {
	drift := entities.Up.Offset()
	if at.y < 2 {
		at.y, drift = max(at.y, 0), entities.Down.Offset()
	}
	s := spark{from: at.plus(drift, 0.7), life: life, color: color, size: points, text: text}
	if b.lively() {
		s.travel = spot{}.plus(drift, 0.8)
	}
	b.launch(s)
}

func (b *boardPainter) drawEffects(v viewport) {
	for _, player := range b.shown.Scene.Players() {
		if player.Outcome.Fatal() && !player.Gone() {
			b.drawBlow(v, player)
		}
	}
	for _, s := range b.effects.sparks {
		age := float64(b.now-s.born) / float64(s.life)
		at := spot{s.from.x + s.travel.x*easeOut(age), s.from.y + s.travel.y*easeOut(age)}
		b.canvas.SetOpacity(3 * (1 - age))
		switch {
		case s.text != "":
			b.label(v, s.text, at, s.size, s.color)
		case s.stamp != nil:
			v.put(s.stamp(v.cell), at)
		default:
			v.put(b.sparkle(round(s.size*float64(v.cell)), s.color), at)
		}
	}
	b.canvas.SetOpacity(1)
}

func (b *brush) sparkle(radius int, color canvas.Color) *canvas.Stamp {
	return b.shape(shapeKey{name: "spark", size: radius, color: color}, 1, func(s *canvas.Sketch) { s.Fill(canvas.Star(4, 0.42, 1), color) })
}

// drawBlow rings what killed a snake, with a star where they met.
func (b *boardPainter) drawBlow(v viewport, snake *game.Contestant) {
	if snake.Outcome == game.Starved {
		return
	}
	t, at := &b.palette, spotOf(snake.Struck)
	if snake.Outcome != game.HitPeacock {
		at = at.plus(snake.Aim.Offset(), -0.2)
	}
	v.put(b.shape(shapeKey{name: "blow", size: v.cell}, 1.5, func(s *canvas.Sketch) {
		ring := canvas.Circle(0, 0, 1.3).Outline(0.05)
		s.Fill(ring.Grow(0.05), t.eye)
		s.Fill(ring, t.danger)
		s.Fill(canvas.Star(8, 0.3, 0.58), t.danger)
		s.Fill(canvas.Star(8, 0.2, 0.4), t.gold)
	}), at)
}

// label writes a few words on the board, on a tag that keeps them readable and in view.
func (b *boardPainter) label(v viewport, text string, at spot, points float64, color canvas.Color) {
	points *= min(max(1, float64(v.cell)/float64(b.px(labelCell))), 2)
	stamp := b.text(text, style{points: points, color: color})
	tag := centred(stamp.Bounds.Size().Add(image.Pt(b.px(points*0.8), 0)), v.pixel(at))
	if !v.scrolls {
		v.wraps = false
		tag = tag.Add(image.Pt(max(0, v.area.Min.X-tag.Min.X)+min(0, v.area.Max.X-tag.Max.X), 0))
	}
	v.copies(tag, func(shift image.Point) {
		b.roundRect(tag.Add(shift), tag.Dy()/2, b.palette.bar.Alpha(0.85))
		b.canvas.Put(stamp, middle(tag).Add(shift).Sub(image.Pt(stamp.Bounds.Dx()/2, 0)))
	})
}

// drawCountdown rings each player's head, so that they find it, and counts beside it where it hides nothing ahead.
func (b *boardPainter) drawCountdown(v viewport) {
	count, t := b.shown.Countdown, &b.palette
	if count == 0 {
		return
	}
	for i, player := range b.shown.People() {
		if player.Gone() {
			continue
		}
		head, unit := v.pixel(b.headSpot(i)), max(v.cell, b.px(22))
		reach := 0.8 + 0.35*float64(count)
		b.canvas.Put(b.shape(shapeKey{name: "countdown ring", size: unit, variant: count}, reach+0.2, func(s *canvas.Sketch) {
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.13), t.bar.Alpha(0.7))
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.07), t.gold)
		}), head)

		way := player.Aim.Offset()
		aside := image.Pt(way.Y*way.Y, way.X*way.X).Mul(unit * 3)
		at := head.Sub(aside)
		if !at.In(v.area.Inset(unit)) {
			at = head.Add(aside)
		}
		b.canvas.Put(b.disc(b.px(29), t.gold), at)
		b.canvas.Put(b.disc(b.px(26), t.bar), at)
		b.write(strconv.Itoa(count), at, alignCentre, style{points: 36, color: t.barText})
	}
}
