package page

import (
	"image"
	"math"
	"time"

	"snakegame/images"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const (
	paradeHeight = 300
	hopTime      = 650 * time.Millisecond
	mostParading = 7
)

// parade sets the snakes in an arc before the peacock, the first in the middle with a crown. They hop while the confetti falls.
func (h *header) parade(width int) paint.Block {
	t, looks := &h.dc.Palette, h.page.Parade[:min(len(h.page.Parade), mostParading)]
	height := min(h.dc.Px(paradeHeight), width*2/3, h.screen.Dy()*7/20)
	return paint.Block{Width: width, Height: height + h.dc.Px(10), Draw: func(area image.Rectangle) {
		stage := paint.Centred(image.Pt(area.Dx(), height), paint.Middle(area))
		x, ground := paint.Middle(stage).X, stage
		ground.Min.Y += height * 58 / 100
		h.dc.RoundRect(stage, h.dc.Px(14), t.Surround)
		h.dc.RoundRect(ground, h.dc.Px(14), t.Lawn)
		h.dc.Canvas.Put(h.dc.Sprite(images.Peacock, height*3/5, t.Sprites), image.Pt(x, stage.Min.Y+height*33/100))
		for i := len(looks) - 1; i >= 0; i-- {
			rank, cell := (i+1)/2, height/14
			foot := image.Pt(x, stage.Max.Y-height/30)
			if i == 0 {
				cell = height / 10
			} else {
				foot = foot.Add(image.Pt((1-i%2*2)*(rank*2+1)*min(stage.Dx()/17, cell*2), -rank*height/22))
			}
			if !h.dc.ReducedMotion && h.dc.Now-h.celebratedAt < confettiTime {
				foot.Y -= paint.Round(float64(cell) * 0.6 * math.Abs(math.Sin(math.Pi*(h.dc.Cycle(hopTime)+float64(rank)/4))))
			}
			if h.snakes.DrawCoiled(looks[i], foot, cell); i == 0 {
				icons.DrawCrown(h.dc, snakes.CoiledHead(foot, cell).Sub(image.Pt(0, cell*5/4)), cell*4/5)
			}
		}
	}}
}
