package window

import (
	"image"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	// A head is drawn this much larger than its cell, which gives it room for a face.
	headScale  = 1.2
	headAngles = 16
	widestGape = 2
	// The head swings round in this share of a move.
	swingShare = 0.6
	// The mouth starts to open this many cells from food.
	appetiteRange = 3
	tonguePeriod  = 2900 * time.Millisecond
	tongueTime    = 220 * time.Millisecond
)

// face is everything that a head's picture varies by.
type face struct {
	marking marking
	ghostly bool
	pixels  int // to a cell
	angle   int // in headAngles to the turn
	gaze    entities.Direction
	gape    int
	tongue  bool
	dead    bool
	asleep  bool
}

func (b *boardPainter) drawHead(v viewport, index int) {
	scene := b.shown.Scene
	snake := scene.Snakes[index]
	f := face{
		marking: markingOf(scene, index), pixels: v.cell, gaze: b.shown.Gaze[index],
		angle: headAngleOf(headAngle(snake, b.glide(index))), dead: snake.Outcome.Fatal(),
	}
	if b.shown.Phase == view.Running {
		f.gape = b.gape(index)
		f.tongue = b.lively() && f.gape == 0 && (b.now+time.Duration(index)*time.Second)%tonguePeriod < tongueTime
	}
	way := b.headCrawl(index)
	b.canvas.Clip(v.roomForHead(way.way))
	if f.dead && snake.Outcome != game.HitPeacock {
		v.put(b.head(f), way.arriving().plus(snake.Aim.Offset(), 0.1)) // pressed against what it struck
	} else {
		v.carry(b.head(f), way)
	}
	b.canvas.Clip(v.area)
}

// roomForHead returns where a head may show. Being wider than its cell it overhangs
// the board, except at the edges through which it may slide on its present way.
func (v viewport) roomForHead(way entities.Point) image.Rectangle {
	if v.scrolls {
		return v.area
	}
	margin := image.Pt(v.cell, v.cell)
	if v.wraps && way.X != 0 {
		margin.X = 0
	}
	if v.wraps && way.Y != 0 {
		margin.Y = 0
	}
	return image.Rectangle{v.area.Min.Sub(margin), v.area.Max.Add(margin)}
}

func (b *brush) head(f face) *canvas.Stamp {
	cache := b.stamps.heads
	if f.ghostly || f.asleep {
		cache = b.stamps.rareHeads
	}
	return cache.Get(f, func() *canvas.Stamp { return f.draw(&b.palette) })
}

// headAngleOf rounds an angle to one of those at which a head is drawn.
func headAngleOf(radians float64) int {
	return (round(radians*headAngles/(2*math.Pi)) + 2*headAngles) % headAngles
}

func headAngle(snake *game.Contestant, glide float64) float64 {
	if snake.Aim == entities.None {
		return angleOf(entities.Down.Offset()) // facing the player
	}
	if snake.Aim != snake.Heading() || snake.Len() < 3 {
		return angleOf(snake.Aim.Offset())
	}
	from := angleOf(snake.HeadingAt(1).Offset())
	turn := math.Remainder(angleOf(snake.Heading().Offset())-from, 2*math.Pi)
	return from + turn*easeOut(glide/swingShare)
}

// gape opens the mouth as food nears, and shuts it on the mouthful.
func (b *boardPainter) gape(index int) int {
	scene, toGo := b.shown.Scene, 1-b.glide(index)
	if b.swallowing(index) {
		return round(widestGape * min(1, 2*toGo))
	}
	gape := 0.0
	smell := func(food entities.Food) {
		distance := float64(scene.Board.Distance(scene.Snakes[index].Head(), food.At)) + toGo
		gape = max(gape, canvas.Clamp((appetiteRange+0.5-distance)/2))
	}
	for _, food := range b.shown.Foods {
		smell(food)
	}
	if scene.Bonus != nil {
		smell(*scene.Bonus)
	}
	return round(widestGape * gape)
}

// draw draws the head as if it faced along the x axis, turning each part into place.
func (f face) draw(t *palette) *canvas.Stamp {
	s := canvas.NewSketch(f.reach(), headScale*float64(f.pixels))
	skin, angle := t.skins[f.marking], float64(f.angle)*2*math.Pi/headAngles
	fill := func(shape canvas.Shape, c canvas.Color) { s.Fill(shape.Turned(angle), c) }

	open := float64(f.gape) / widestGape
	snout := canvas.Ellipse(0.15-0.12*open, 0, 0.32, 0.34)
	skull := canvas.Ellipse(-0.12, 0, 0.42, 0.43).Blend(snout, 0.12).Turned(angle)
	jaw := canvas.Ellipse(0.1+0.2*open, 0, 0.4, 0.33+0.11*open)
	if f.ghostly {
		f.drawGhostly(s, t, skull, angle)
		return s.Stamp()
	}
	s.Blur(skull.Moved(shadowX, shadowY), t.shadow, shadowBlur)
	if f.tongue {
		fill(canvas.Line(0.4, 0, 0.66, 0, 0.035).Or(canvas.Line(0.66, 0, 0.78, 0.08, 0.028).Mirrored()), t.danger)
	}
	if f.gape > 0 {
		fill(jaw, skin.headOutline)
		fill(jaw.Grow(-outlineWidth), skin.head)
		fill(jaw.Grow(-2*outlineWidth), t.mouth)
		fill(canvas.Ellipse(0.22+0.2*open, 0, 0.14, 0.11), t.mouth.Mix(t.eye, 0.45))
		fill(canvas.Line(0.24, 0.19, 0.32+0.1*open, 0.18, 0.045).Mirrored(), t.eye)
	}
	f.drawOrnament(s, t, angle, false)
	s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color {
		outside := skull(x, y)
		if outside > 0.1 {
			return canvas.Color{}
		}
		color := rounded(skin.head, skin.headOutline, outside/0.46, skull(x-shadowX, y-shadowY)-outside)
		return color.Mix(skin.headOutline, s.Coverage(-outside-outlineWidth)).Alpha(s.Coverage(outside))
	})
	fill(canvas.Ellipse(0.3-0.12*open, 0.1, 0.04, 0.03).Mirrored(), skin.headOutline)
	f.drawOrnament(s, t, angle, true)
	for _, side := range [...]float64{-1, 1} {
		f.drawEye(s, t, angle, side)
	}
	return s.Stamp()
}

func (f face) reach() float64 {
	if ornaments[f.marking].shape != nil {
		return 0.92
	}
	if f.tongue || f.gape > 0 {
		return 0.85
	}
	return 0.72
}

func (f face) drawEye(s *canvas.Sketch, t *palette, angle, side float64) {
	const forward, apart, radius = -0.11, 0.235, 0.195
	skin := t.skins[f.marking]
	sin, cos := math.Sincos(angle)
	x, y := forward*cos-side*apart*sin, forward*sin+side*apart*cos
	eye := canvas.Circle(x, y, radius)
	s.Fill(eye.Grow(outlineWidth*0.8), skin.headOutline)
	if f.asleep {
		s.Fill(eye, skin.head.Mix(t.eye, 0.5))
		s.Fill(shutEye(0.125, 0.036).Moved(x, y-0.04), t.pupil)
		return
	}
	s.Fill(eye, t.eye)
	if f.dead {
		s.Fill(canvas.Line(-0.09, -0.09, 0.09, 0.09, 0.035).Or(canvas.Line(-0.09, 0.09, 0.09, -0.09, 0.035)).Moved(x, y), t.pupil)
		return
	}
	pupil := spot{x, y}.plus(f.gaze.Offset(), 0.08)
	s.Fill(canvas.Circle(pupil.x, pupil.y, 0.115), t.pupil)
	s.Fill(canvas.Circle(pupil.x-0.035, pupil.y-0.04, 0.038), t.eye)
	if f.marking == bands {
		// Lowered lids give the rival a sly look.
		brow := canvas.Line(forward-0.16, side*0.02, forward-0.36, side*0.5, 0.15).Turned(angle)
		s.Fill(eye.And(brow.Grow(0.035)), skin.headOutline)
		s.Fill(eye.And(brow), skin.head)
	}
}
