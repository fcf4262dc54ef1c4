package board

import (
	"image"
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

const (
	// mostSparks bounds the work when meals come very fast.
	mostSparks = 200
	// Labels grow with cells wider than this many points, up to double.
	labelCell = 48
)

// spark is a crumb, a picture or a label that flies for a moment and fades.
type spark struct {
	from, travel paint.Point
	born, life   time.Duration
	color        canvas.Color
	size         float64 // in points for a label, and cells for a crumb
	text         string
	img          func(cell int) *canvas.Image // of a picture
}

// sparks are those in flight.
type sparks struct{ flying []spark }

func (all *sparks) expire(now time.Duration) {
	all.flying = slices.DeleteFunc(all.flying, func(s spark) bool { return now >= s.born+s.life })
}

func (all *sparks) launch(fr *frame.Frame, s spark) {
	if len(all.flying) < mostSparks {
		s.born = fr.Now
		all.flying = append(all.flying, s)
		fr.KeepDrawing(s.life)
	}
}

// burst throws crumbs out from a spot, as far as reach cells.
func (all *sparks) burst(fr *frame.Frame, at paint.Point, count int, reach float64, colors ...canvas.Color) {
	if !fr.Lively() {
		return
	}
	for i := range count {
		chance := float64(garden.Scatter(i, int(fr.Now.Milliseconds()))) / 0x10000
		sin, cos := math.Sincos((float64(i) + chance) * 2 * math.Pi / float64(count))
		distance := reach * (0.4 + 0.6*math.Mod(chance*7, 1))
		all.launch(fr, spark{
			from: paint.Pt(at.X+cos*0.55, at.Y+sin*0.55), travel: paint.Pt(cos*distance, sin*distance), color: colors[i%len(colors)],
			life: time.Duration((0.3 + 0.13*reach) * float64(time.Second)),
			size: crumbSize(i, reach),
		})
	}
}

const crumbSizes = 3

func crumbSize(i int, reach float64) float64 {
	return (0.14 + 0.06*float64(i%crumbSizes)) * (1 + reach/9)
}

// expectBurst has the crumbs of a burst drawn ahead.
func expectBurst(fr *frame.Frame, reach float64, colors ...canvas.Color) {
	for _, color := range colors {
		fr.Later.AddEach(crumbSizes, func(i int) { crumb(fr, crumbSize(i, reach), color) })
	}
}

// float shows a label that drifts up from a spot, or down from one at the top.
func (all *sparks) float(fr *frame.Frame, text string, at paint.Point, points float64, color canvas.Color, life time.Duration) {
	drift := entities.Up.Offset()
	if at.Y < 2 {
		at.Y, drift = max(at.Y, 0), entities.Down.Offset()
	}
	s := spark{from: at.Plus(drift, 0.7), life: life, color: color, size: points, text: text}
	if fr.Lively() {
		s.travel = paint.Point{}.Plus(drift, 0.8)
	}
	all.launch(fr, s)
}

// clearOfPath returns a spot beside a snake's head, from which a label can float without hiding its next move.
func clearOfPath(fr *frame.Frame, head entities.Point, heading entities.Direction) paint.Point {
	side := entities.Right
	if heading == entities.Right || heading != entities.Left && head.X >= fr.Shown.Scene.Board.Width/2 {
		side = entities.Left
	}
	const halfLabel = 22 // points
	return paint.PointOf(head).Plus(side.Offset(), 0.6+float64(fr.Px(halfLabel))/float64(fr.Layout.Cell))
}

func (all *sparks) draw(fr *frame.Frame, v frame.Viewport) {
	for _, s := range all.flying {
		age := float64(fr.Now-s.born) / float64(s.life)
		at := paint.Pt(s.from.X+s.travel.X*paint.EaseOut(age), s.from.Y+s.travel.Y*paint.EaseOut(age))
		fr.Canvas.SetOpacity(3 * (1 - age))
		switch {
		case s.text != "":
			label(fr, v, s.text, at, s.size, s.color)
		case s.img != nil:
			v.Put(s.img(v.Cell), at)
		default:
			v.Put(crumb(fr, s.size, s.color), at)
		}
	}
	fr.Canvas.SetOpacity(1)
}

func crumb(fr *frame.Frame, cells float64, color canvas.Color) *canvas.Image {
	return sparkle(fr.Context, paint.Round(cells*float64(fr.Layout.Cell)), color)
}

func sparkle(dc *paint.Context, radius int, color canvas.Color) *canvas.Image {
	return dc.Shape(paint.Key{Name: "spark", Size: radius, Color: color}, 1, func(s *canvas.Sketch) { s.Fill(canvas.Star(4, 0.42, 1), color) })
}

// label writes a few words on the board, on a tag that keeps them readable and in view.
func label(fr *frame.Frame, v frame.Viewport, text string, at paint.Point, points float64, color canvas.Color) {
	points *= min(max(1, float64(v.Cell)/float64(fr.Px(labelCell))), 2)
	img := fr.Text(text, paint.Style{Points: points, Color: color})
	tag := paint.Centred(img.Bounds.Size().Add(image.Pt(fr.Px(points*0.8), 0)), v.Pixel(at))
	if !v.Scrolls {
		v.Wraps = false
		tag = tag.Add(image.Pt(max(0, v.Area.Min.X-tag.Min.X)+min(0, v.Area.Max.X-tag.Max.X), 0))
	}
	v.Copies(tag, func(shift image.Point) {
		fr.RoundRect(tag.Add(shift), tag.Dy()/2, fr.Palette.LabelGround())
		fr.Canvas.Put(img, paint.Middle(tag).Add(shift).Sub(image.Pt(img.Bounds.Dx()/2, 0)))
	})
}
