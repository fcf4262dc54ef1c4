package window

import (
	"image"
	"math"
	"slices"
	"time"

	"snakegame/internal/ui/window/garden"
	"snakegame/internal/view"
)

const (
	narrowestScore = 66
	confettiTime   = 2600 * time.Millisecond
)

// scoreLayout is the measures of one snake's column on a result card.
type scoreLayout struct {
	width, height     float64
	radius, faceY     float64
	namePoints, nameY float64
	points, pointsY   float64
}

var (
	largeScores = scoreLayout{width: 150, height: 146, radius: 28, faceY: 46, namePoints: 15, nameY: 88, points: 42, pointsY: 121}
	smallScores = scoreLayout{width: 104, height: 104, radius: 22, faceY: 37, namePoints: 13, nameY: 70, points: 24, pointsY: 91}
)

// scores sets each snake's portrait over its points, with a crown for the winner. A crowd is drawn smaller.
func (p *pagePainter) scores(width int) block {
	t, scores, l := &p.palette, p.page.Scores, largeScores
	if len(scores) > 3 {
		l = smallScores
	}
	noteY := l.height + 5
	if slices.ContainsFunc(scores, func(s view.Score) bool { return s.Note != "" }) {
		l.height += 18
	}
	tallyY := l.height + 5
	if slices.ContainsFunc(scores, func(s view.Score) bool { return hasTally(s.Rounds) }) {
		l.height += 17
	}
	return grid(len(scores), width, p.px(narrowestScore), p.px(l.width), p.px(l.height), func(i int, area image.Rectangle) {
		down := func(points float64) image.Point { return image.Pt(middle(area).X, area.Min.Y+p.px(points)) }
		score, room := scores[i], area.Dx()-p.px(4)
		if p.drawPortrait(p.scene, i, down(l.faceY), p.px(l.radius)); score.Winner {
			p.drawCrown(down(l.faceY-l.radius-1), p.px(l.radius*5/7))
		}
		p.textSpan(score.Name, style{l.namePoints, t.cardText, room - p.px(4)}).drawAt(down(l.nameY))
		p.fitted(score.Points, style{l.points, t.accentInk(), room}).drawAt(down(l.pointsY))
		p.tally(score.Rounds, room-p.px(6), t.cardText, t.gold).drawAt(down(tallyY))
		p.fitted(score.Note, style{l.namePoints - 2, t.faint(), room}).drawAt(down(noteY))
	})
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
		chance := func(use int) float64 { return float64(garden.Scatter(i, use)) / 0x10000 }
		flutter := math.Sin(2 * math.Pi * (age*(2+2*chance(1)) + chance(2)))
		x, y := chance(3)+0.015*flutter, age*(1.7+0.6*chance(4))-0.65*chance(5)
		size := image.Pt(p.px(9), p.px(4+7*math.Abs(flutter)))
		p.canvas.Fill(centred(size, stage.Min.Add(image.Pt(round(x*float64(stage.Dx())), round(y*float64(stage.Dy()))))), colors[i%len(colors)])
	}
	p.canvas.Unclip()
}
