package window

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	tokenReach    = 0.72
	twinklePeriod = 2400 * time.Millisecond
)

// drawPowerUp draws it as a dark square token, which no food is like, whose rim is the time that it has left.
func (b *boardPainter) drawPowerUp(v viewport) {
	scene, t := b.shown.Scene, &b.palette
	lying := scene.PowerUp
	if lying == nil {
		return
	}
	at, token := spotOf(lying.At), canvas.Box(0, 0, tokenReach, tokenReach, 0.3)
	life := lying.Until - lying.Since
	left := (timerNotches*(lying.Until-scene.Tick) + life - 1) / life
	v.put(b.drawing(shapeKey{name: "token", size: v.cell}, 1.25, func(f figure) {
		f.Blur(token.Grow(0.16), f.tint(0xffffff).Alpha(0.8), 0.5)
		f.Fill(token.Grow(0.06), t.pupil)
		f.Blur(canvas.Circle(0, 0, 0.42), f.tint(0x5a78d8), 0.4)
	}), at)
	b.drawTimer(v, at, "token timer", token.Grow(-0.055).Outline(0.06), left, t.tint(bubbleColor))
	v.put(b.emblem(view.PowerPicture(lying.Power), v.cell*23/20), at)
	if b.animated() {
		for i := range 2 {
			sin, cos := math.Sincos(2*math.Pi*b.cycle(twinklePeriod) + math.Pi*float64(i))
			v.put(b.sparkle(v.cell/5, t.eye), spot{at.x + 1.05*cos, at.y + 1.05*sin})
		}
	}
}

func (b *boardPainter) followPowerUp(event game.Event) {
	at, t := spotOf(event.At), &b.palette
	b.burst(at, 12, 1.8, t.eye, t.tint(bubbleColor), t.gold)
	if b.lively() {
		b.launch(spark{from: at, travel: spot{0, -1.6}, life: 800 * time.Millisecond, stamp: b.emblemOf(view.PowerPicture(event.Power))})
	}
	if event.Power == game.Shears {
		b.followShears(event.Snake)
	}
}

// emblemOf returns an emblem as a spark's picture.
func (b *brush) emblemOf(picture view.Picture) func(cell int) *canvas.Stamp {
	return func(cell int) *canvas.Stamp { return b.emblem(picture, cell*3/2) }
}
