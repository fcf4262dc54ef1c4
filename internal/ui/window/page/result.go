package page

import (
	"image"
	"slices"
	"time"

	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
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
func (h *header) scores(width int) paint.Block {
	t, scores, l := &h.dc.Palette, h.page.Scores, largeScores
	if len(scores) > 3 {
		l = smallScores
	}
	noteY := l.height + 5
	if slices.ContainsFunc(scores, func(s view.Score) bool { return s.Note != "" }) {
		l.height += 18
	}
	tallyY := l.height + 5
	if slices.ContainsFunc(scores, func(s view.Score) bool { return icons.HasTally(s.Rounds) }) {
		l.height += 17
	}
	return paint.Grid(len(scores), width, h.dc.Px(narrowestScore), h.dc.Px(l.width), h.dc.Px(l.height), func(i int, area image.Rectangle) {
		down := func(points float64) image.Point { return image.Pt(paint.Middle(area).X, area.Min.Y+h.dc.Px(points)) }
		score, room := scores[i], area.Dx()-h.dc.Px(4)
		if h.snakes.DrawPortrait(score.Look, h.scene.Snakes[i].Outcome.Fatal(), down(l.faceY), h.dc.Px(l.radius)); score.Winner {
			icons.DrawCrown(h.dc, down(l.faceY-l.radius-1), h.dc.Px(l.radius*5/7))
		}
		h.dc.TextSpan(score.Name, paint.Style{Points: l.namePoints, Color: t.CardText, MaxWidth: room - h.dc.Px(4)}).DrawAt(down(l.nameY))
		h.dc.Fitted(score.Points, paint.Style{Points: l.points, Color: t.AccentInk(), MaxWidth: room}).DrawAt(down(l.pointsY))
		icons.Tally(h.dc, score.Rounds, room-h.dc.Px(6), t.CardText, t.Gold).DrawAt(down(tallyY))
		h.dc.Fitted(score.Note, paint.Style{Points: l.namePoints - 2, Color: t.Faint(), MaxWidth: room}).DrawAt(down(noteY))
	})
}

func (h *header) badge(width int) paint.Block {
	t := &h.dc.Palette
	face := paint.Join(h.dc.Px(8), h.icons.Span(view.Trophy, 26, t.Pupil), h.dc.TextSpan(h.page.Badge, paint.Style{Points: 19, Color: t.Gold, MaxWidth: width - h.dc.Px(80)}))
	size := image.Pt(face.Width+h.dc.Px(36), h.dc.Px(38))
	return paint.Block{Width: size.X, Height: h.dc.Px(46), Draw: func(area image.Rectangle) {
		h.dc.RoundRect(paint.Centred(size, paint.Middle(area)).Inset(-h.dc.Px(2)), size.Y, t.Gold)
		h.dc.RoundRect(paint.Centred(size, paint.Middle(area)), size.Y, t.Bar)
		face.DrawAt(paint.Middle(area))
	}}
}
