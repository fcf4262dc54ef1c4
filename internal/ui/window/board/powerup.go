package board

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	tokenReach    = 0.72
	twinklePeriod = 2400 * time.Millisecond
)

var token = canvas.Box(0, 0, tokenReach, tokenReach, 0.3)

// drawPowerUp draws it as a dark square token, which no food is like, whose rim is the time that it has left.
func drawPowerUp(fr *frame.Frame, v frame.Viewport) {
	scene, t := fr.Shown.Scene, &fr.Palette
	lying := scene.PowerUp
	if lying == nil {
		return
	}
	at := paint.PointOf(lying.At)
	life := lying.Until - lying.Since
	left := (timerNotches*(lying.Until-scene.Tick) + life - 1) / life
	v.Put(tokenPicture(fr), at)
	v.Put(tokenTimer.picture(fr, left), at)
	v.Put(tokenIcon(fr, lying.Power), at)
	if fr.Animated() {
		for i := range 2 {
			sin, cos := math.Sincos(2*math.Pi*fr.Cycle(twinklePeriod) + math.Pi*float64(i))
			v.Put(sparkle(fr.Context, v.Cell/5, t.Eye), paint.Pt(at.X+1.05*cos, at.Y+1.05*sin))
		}
	}
}

func tokenPicture(fr *frame.Frame) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "token", Size: fr.Layout.Cell}, 1.25, func(f paint.Figure) {
		f.Blur(token.Grow(0.16), f.Tint(0xffffff).Alpha(0.8), 0.5)
		f.Fill(token.Grow(0.06), fr.Palette.Pupil)
		f.Blur(canvas.Circle(0, 0, 0.42), f.Tint(0x5a78d8), 0.4)
	})
}

func tokenIcon(fr *frame.Frame, power game.Power) *canvas.Image {
	return powerIcon(fr.Context, power, fr.Layout.Cell*23/20)
}

func expectPowerUps(fr *frame.Frame) {
	fr.Later.Add(func() { tokenPicture(fr) })
	tokenTimer.expect(fr)
	for power := range powerIcons {
		fr.Later.Add(func() { tokenIcon(fr, power) })
		fr.Later.Add(func() { flyingIcon(fr.Context, power)(fr.Layout.Cell) })
	}
}

func celebratePowerUp(fr *frame.Frame, event game.Event, sparks *sparks) {
	at, t := paint.PointOf(event.At), &fr.Palette
	sparks.burst(fr, at, 12, 1.8, t.Eye, t.Tint(paint.BubbleColor), t.Gold)
	if fr.Lively() {
		sparks.launch(fr, spark{from: at, travel: paint.Pt(0, -1.6), life: 800 * time.Millisecond, img: flyingIcon(fr.Context, event.Power)})
	}
}

func bellIcon(f paint.Figure) {
	const gold, outline, swing = 0xffcc33, 0x7c4608, 0.25
	part := func(shape canvas.Shape, rgb uint32) { f.Plump(shape.Turned(swing), rgb, outline) }
	part(canvas.Circle(0.1, 0.66, 0.19), 0xe0872a)
	part(canvas.Circle(0, -0.72, 0.14), gold)
	lip := canvas.Box(0, 0.46, 0.72, 0.1, 0.1)
	part(paint.Taper(paint.Pt(0, -0.22), 0.42, paint.Pt(0, 0.4), 0.5).And(canvas.Box(0, -0.5, 1, 1, 0)).Blend(lip, 0.22).And(canvas.Box(0, -0.5, 1, 1, 0)), gold)
	part(lip, 0xffe27a)
	f.Gleam(canvas.Line(-0.2, -0.32, -0.27, 0.1, 0.06).Turned(swing))
}

var powerIcons = map[game.Power]func(paint.Figure){game.Shield: shieldIcon, game.Bell: bellIcon, game.Honey: honeyIcon, game.Shears: shearsIcon}

// Icons returns the icons of the twists and the power-ups. Each lies in a square that reaches 1 from the origin.
func Icons() map[view.Picture]func(paint.Figure) {
	all := map[view.Picture]func(paint.Figure){}
	for _, art := range twistArt {
		all[view.TwistPicture(art.rule)] = art.icon
	}
	for power, icon := range powerIcons {
		all[view.PowerPicture(power)] = icon
	}
	return all
}

// powerIcon returns one in a square of so many pixels.
func powerIcon(dc *paint.Context, power game.Power, side int) *canvas.Image {
	return dc.Drawing(paint.Key{Name: string(view.PowerPicture(power)), Size: side / 2}, 1, powerIcons[power])
}

// flyingIcon returns a power's icon as a spark's picture.
func flyingIcon(dc *paint.Context, power game.Power) func(cell int) *canvas.Image {
	return func(cell int) *canvas.Image { return powerIcon(dc, power, cell*3/2) }
}
