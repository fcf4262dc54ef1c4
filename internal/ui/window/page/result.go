package page

import (
	"image"
	"math"
	"slices"
	"time"

	"snakegame/internal/ui/canvas"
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
	drawName := h.dc.Name
	if len(scores) > 3 {
		l = smallScores
	}
	name := paint.Style{Points: l.namePoints, Color: t.CardText, MaxWidth: h.dc.Px(l.width - 8)}
	if slices.ContainsFunc(scores, func(s view.Score) bool { return h.dc.Measure(s.Name, name.Points) > name.MaxWidth }) { // it gets a second line
		l.width, l.height, l.nameY, l.pointsY = l.width*1.3, l.height+16, l.nameY+8, l.pointsY+16
		drawName = func(name string, s paint.Style) paint.Span { return h.dc.TallName(name, paint.AlignCentre, s) }
	}
	column, _ := paint.GridColumns(len(scores), width, h.dc.Px(narrowestScore), h.dc.Px(l.width))
	notes, noteY := make([]paint.Passage, len(scores)), l.height-3
	for i, score := range scores {
		if notes[i] = h.dc.Label(score.Note, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: column - h.dc.Px(6)}); score.Note != "" {
			l.height = max(l.height, noteY+5+float64(notes[i].Height)/h.dc.Scale)
		}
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
		name.MaxWidth = room - h.dc.Px(4)
		drawName(score.Name, name).DrawAt(down(l.nameY))
		h.dc.Fitted(score.Points, paint.Style{Points: l.points, Color: t.AccentInk(), MaxWidth: room}).DrawAt(down(l.pointsY))
		icons.Tally(h.dc, score.Rounds, room-h.dc.Px(6), t.CardText, t.Gold).DrawAt(down(tallyY))
		notes[i].Hang(down(noteY), paint.AlignCentre)
	})
}

func (h *header) badge(width int) paint.Block {
	t := &h.dc.Palette
	words := h.dc.Label(h.page.Badge, paint.Style{Points: 19, Color: t.Gold, MaxWidth: width - h.dc.Px(80)})
	face := paint.Join(h.dc.Px(8), h.icons.Span(view.Trophy, 26, t.Pupil), words.Span(paint.AlignLeft))
	size := image.Pt(face.Width+h.dc.Px(36), max(h.dc.Px(38), words.Height+h.dc.Px(10)))
	return paint.Block{Width: size.X, Height: size.Y + h.dc.Px(8), Draw: func(area image.Rectangle) {
		h.dc.RoundRect(paint.Centred(size, paint.Middle(area)).Inset(-h.dc.Px(2)), size.Y, t.Gold)
		h.dc.RoundRect(paint.Centred(size, paint.Middle(area)), size.Y, t.Bar)
		face.DrawAt(paint.Middle(area))
	}}
}

const smallStar = 9.5 // its radius, in points

// ratingStar is a gold star, or the hollow where one could be.
func ratingStar(dc *paint.Context, radius int, won bool) *canvas.Image {
	t, star := &dc.Palette, canvas.Star(5, 0.4, 0.78).Grow(0.1).Moved(0, 0.06)
	if !won {
		return dc.Shape(paint.Key{Name: "star to win", Size: radius}, 1.1, func(s *canvas.Sketch) {
			s.Fill(star.Grow(0.04), t.CardText.Mix(t.Card, 0.52))
			s.Fill(star.Grow(-0.06), t.CardRow.Mix(t.CardText, 0.06))
		})
	}
	return dc.Shape(paint.Key{Name: "star won", Size: radius}, 1.1, func(s *canvas.Sketch) {
		if t.Monochrome() { // in one colour, only a dark star looks filled
			s.Fill(star.Grow(0.1), t.CardText)
			return
		}
		gold, edge := t.Gold, t.Gold.Mix(t.Danger, 0.4).Mix(canvas.Black, 0.35)
		s.Fill(star.Grow(0.1), edge)
		s.Fill(star, gold.Mix(edge, 0.25))
		s.Fill(star.And(star.Moved(-0.05, -0.12)), gold)
		s.Fill(canvas.Line(-0.42, -0.1, -0.2, -0.13, 0.055), canvas.White.Alpha(0.75))
	})
}

// rating is a row of small stars. It has no width if there are none to win.
func rating(dc *paint.Context, stars view.Stars) paint.Span {
	radius := dc.Px(smallStar)
	each := 2*radius + dc.Px(1)
	return paint.Span{Width: stars.Of * each, Draw: func(left image.Point) {
		for i := range stars.Of {
			dc.Canvas.Put(ratingStar(dc, radius, i < stars.Won), left.Add(image.Pt(i*each+each/2, 0)))
		}
	}}
}

// largeRating sets the page's stars in an arch. Each swells a little too far as it pops in, and settles.
func (h *header) largeRating() paint.Block {
	const sizes = 12 // on the way, so that their images can be cached
	stars, each := h.page.Stars, h.dc.Px(62)
	return paint.Block{Width: stars.Of * each, Height: h.dc.Px(66), Draw: func(area image.Rectangle) {
		for i := range stars.Of {
			aside := float64(i) - float64(stars.Of-1)/2
			radius := float64(h.dc.Px(31 - 5*min(math.Abs(aside), 1)))
			at := paint.Middle(area).Add(image.Pt(paint.Round(aside*float64(each)), h.dc.Px(7*min(math.Abs(aside), 1))-h.dc.Px(4)))
			h.dc.Canvas.Put(ratingStar(h.dc, paint.Round(radius), false), at)
			if popped := canvas.Clamp(float64(stars.Won-i) - h.page.StarsDue); popped > 0 {
				left := 1 - math.Ceil(popped*sizes)/sizes
				h.dc.Canvas.Put(ratingStar(h.dc, paint.Round(radius*(1+left*left*(3-4*left))), true), at)
			}
		}
	}}
}
