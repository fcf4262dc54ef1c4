package window

import (
	"image"
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/ui/canvas"
)

const (
	scoreColumn  = 150
	confettiTime = 2600 * time.Millisecond
)

// scores sets each snake's portrait over its points, with a crown for the winner.
func (p *pagePainter) scores(scene *game.Scene, width int) block {
	t, scores := &p.palette, p.page.Scores
	column, height := min(p.px(scoreColumn), width/len(scores)), p.px(146)
	if scores[0].Note != "" {
		height += p.px(18)
	}
	return block{column * len(scores), height, func(area image.Rectangle) {
		at := image.Pt(middle(area).X-column*(len(scores)-1)/2, area.Min.Y)
		for i, score := range scores {
			down := func(points float64) image.Point { return at.Add(image.Pt(0, p.px(points))) }
			p.drawPortrait(scene, i, down(46), p.px(28))
			if score.Winner {
				p.canvas.Put(p.shape(shapeKey{name: "crown", size: p.px(20)}, 1.1, func(s *canvas.Sketch) {
					s.Fill(crown.Grow(0.09), t.pupil)
					s.Fill(crown, t.gold)
				}), down(17))
			}
			p.textSpan(score.Name, style{15, t.cardText, column - p.px(8)}).drawAt(down(88))
			p.textSpan(score.Points, style{42, t.accentInk(), column}).drawAt(down(121))
			p.textSpan(score.Note, style{13, t.faint(), column}).drawAt(down(151))
			at.X += column
		}
	}}
}

func (p *pagePainter) badge(width int) block {
	t := &p.palette
	face := join(p.px(8), p.pictureSpan(view.Trophy, 26, t.pupil), p.textSpan(p.page.Badge, style{19, t.gold, width - p.px(80)}))
	size := image.Pt(face.width+p.px(36), p.px(38))
	return block{size.X, p.px(46), func(area image.Rectangle) {
		p.roundRect(centred(size, middle(area)).Inset(-p.px(2)), size.Y, t.gold)
		p.roundRect(centred(size, middle(area)), size.Y, t.bar)
		face.drawAt(middle(area))
	}}
}

// drawConfetti lets scraps of paper flutter down the stage, once.
func (p *pagePainter) drawConfetti(stage image.Rectangle) {
	const scraps = 160
	if p.celebratedAt == 0 {
		p.celebratedAt = p.now
		p.keepDrawing(confettiTime)
	}
	age, colors := float64(p.now-p.celebratedAt)/float64(confettiTime), p.palette.confetti()
	p.canvas.Clip(stage)
	for i := 0; i < scraps && age < 1; i++ {
		chance := func(use int) float64 { return float64(scatter(i, use)) / 0x10000 }
		flutter := math.Sin(2 * math.Pi * (age*(2+2*chance(1)) + chance(2)))
		x, y := chance(3)+0.015*flutter, age*(1.7+0.6*chance(4))-0.65*chance(5)
		size := image.Pt(p.px(9), p.px(4+7*math.Abs(flutter)))
		p.canvas.Fill(centred(size, stage.Min.Add(image.Pt(round(x*float64(stage.Dx())), round(y*float64(stage.Dy()))))), colors[i%len(colors)])
	}
	p.canvas.Unclip()
}
