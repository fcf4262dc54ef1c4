package window

import (
	"image"
	"slices"

	"snakegame/internal/view"
)

// With many snakes, or a tally of rounds, each score has a plate of its own in the status bar.
const (
	plateHeight                             = 46
	widestPlate, namedPlate, narrowestPlate = 164, 96, 56
	roomyPlate                              = 132 // plates as wide as this may share a line with the facts
	factsRoom                               = 420 // for the facts and the buttons on such a line
	plateMargin, factsOverPlates            = 4, 44
)

// hasPlates reports whether the scores need more than the plain status bar gives them.
func hasPlates(v *view.View) bool {
	return v.Board.Scene.Rules.Players > 2 || slices.ContainsFunc(v.Status.Scores, func(s view.Score) bool { return hasTally(s.Rounds) })
}

// plateLines returns how many lines the plates take under the facts, or 0 if they fit beside them.
func plateLines(plates, width int, scale float64) int {
	if plates*pixels(roomyPlate, scale)+pixels(factsRoom, scale) <= width {
		return 0
	}
	perLine := max(1, (width-2*pixels(plateMargin, scale))/pixels(narrowestPlate, scale))
	return (plates + perLine - 1) / perLine
}

func (s statusBar) drawWithPlates() {
	scores, margin := s.Status.Scores, s.px(plateMargin)
	plates, lines := s.area.Inset(margin), plateLines(len(scores), s.area.Dx(), s.scale)
	left := s.area.Min.X + s.px(factGap/2)
	if lines == 0 {
		plates.Max.X = min(plates.Min.X+len(scores)*s.px(widestPlate), s.area.Max.X-s.px(factsRoom))
		left += plates.Max.X
	} else {
		s.area.Max.Y = s.area.Min.Y + s.px(factsOverPlates)
		plates.Min.Y = s.area.Max.Y
	}
	right := s.drawButtons() - s.px(factGap/2)
	facts := s.fitFacts(s.facts(), right-left, 0)
	facts.draw(image.Pt(right-facts.width, middle(s.area).Y))

	grid(len(scores), plates.Dx(), s.px(narrowestPlate), s.px(widestPlate), plates.Dy()/max(lines, 1), func(i int, area image.Rectangle) {
		s.drawPlate(i, area.Inset(s.px(2)))
	}).draw(plates)
}

// drawPlate has a portrait beside the name, the points and the tally. A narrow one lets the portrait stand for the name.
func (s statusBar) drawPlate(snake int, area image.Rectangle) {
	t, score, y := &s.palette, s.Status.Scores[snake], middle(area).Y
	if score.Out {
		s.canvas.SetOpacity(0.5)
	} else {
		s.roundRect(area, s.px(10), t.bar.Mix(t.barText, 0.12))
	}
	named, radius, face := area.Dx() >= s.px(namedPlate), s.px(16), y
	if !named {
		if radius = min(radius, area.Dx()/4); hasTally(score.Rounds) {
			radius, face = min(radius, s.px(13)), y-s.px(5)
		}
	}
	left, right := area.Min.X+s.px(3), area.Max.X-s.px(3)
	if !named && score.Points == "" {
		left = middle(area).X - radius
	}
	s.drawPortrait(s.Board.Scene, snake, image.Pt(left+radius, face), radius)
	left += 2*radius + s.px(3)
	if !named {
		s.fitted(score.Points, style{18, t.barText, right - left}).drawAt(image.Pt((left+right)/2, face))
		s.canvas.SetOpacity(1)
		s.tally(score.Rounds, area.Dx()-s.px(8), t.barText, t.gold).drawAt(image.Pt(middle(area).X, area.Max.Y-s.px(7)))
		return
	}
	left, right = left+s.px(2), right-s.px(3)
	s.textSpan(score.Name, s.snug(score.Name, style{13, s.small().color, right - left})).draw(image.Pt(left, y-s.px(10)))
	if score.Points == "" {
		s.canvas.SetOpacity(1)
		s.tally(score.Rounds, right-left, t.barText, t.gold).draw(image.Pt(left, y+s.px(9)))
		return
	}
	// The points have room to grow, so that the tally keeps its size.
	tally := s.tally(score.Rounds, right-left-s.px(25), t.barText, t.gold)
	s.fitted(score.Points, style{18, t.barText, right - left - tally.width - s.px(2)}).draw(image.Pt(left, y+s.px(9)))
	s.canvas.SetOpacity(1) // the rounds count as much for one who is out
	tally.draw(image.Pt(right-tally.width, y+s.px(9)))
}
