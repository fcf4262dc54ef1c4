package hud

import (
	"image"
	"slices"

	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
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
	return v.Board.Scene.Rules.Players > 2 || slices.ContainsFunc(v.Status.Scores, func(s view.Score) bool { return icons.HasTally(s.Rounds) })
}

// plateLines returns how many lines the plates take under the facts, or 0 if they fit beside them.
func plateLines(plates, width int, scale float64) int {
	if plates*paint.Pixels(roomyPlate, scale)+paint.Pixels(factsRoom, scale) <= width {
		return 0
	}
	perLine := max(1, (width-2*paint.Pixels(plateMargin, scale))/paint.Pixels(narrowestPlate, scale))
	return (plates + perLine - 1) / perLine
}

func (s statusBar) drawWithPlates() (forHint image.Rectangle) {
	scores, margin := s.Status.Scores, s.dc.Px(plateMargin)
	plates, lines := s.area.Inset(margin), plateLines(len(scores), s.area.Dx(), s.dc.Scale)
	left := s.area.Min.X + s.dc.Px(factGap/2)
	if lines == 0 {
		plates.Max.X = min(plates.Min.X+len(scores)*s.dc.Px(widestPlate), s.area.Max.X-s.dc.Px(factsRoom))
		left += plates.Max.X
	} else {
		s.area.Max.Y = s.area.Min.Y + s.dc.Px(factsOverPlates)
		plates.Min.Y = s.area.Max.Y
	}
	right := s.drawButtons() - s.dc.Px(factGap/2)
	if s.hinted {
		forHint = s.drawBesideHint(image.Rect(left, s.area.Min.Y, right, s.area.Max.Y), nil)
	} else {
		facts := s.fitFacts(s.facts(), right-left, 0)
		facts.Draw(image.Pt(right-facts.Width, paint.Middle(s.area).Y))
	}

	paint.Grid(len(scores), plates.Dx(), s.dc.Px(narrowestPlate), s.dc.Px(widestPlate), plates.Dy()/max(lines, 1), func(i int, area image.Rectangle) {
		s.drawPlate(i, area.Inset(s.dc.Px(2)))
	}).Draw(plates)
	return forHint
}

// drawPlate has a portrait beside the name, the points and the tally.
func (s statusBar) drawPlate(snake int, area image.Rectangle) {
	t, score, y := &s.dc.Palette, s.Status.Scores[snake], paint.Middle(area).Y
	if !score.Out {
		s.dc.RoundRect(area, s.dc.Px(10), t.Bar.Mix(t.BarText, 0.12))
	}
	if area.Dx() < s.dc.Px(namedPlate) {
		s.fillNarrowPlate(snake, area)
		return
	}
	s.drawPlateFace(snake, image.Pt(area.Min.X+s.dc.Px(20), y), s.dc.Px(16))
	left, right := area.Min.X+s.dc.Px(41), area.Max.X-s.dc.Px(4)
	name := paint.Style{Points: 13, Color: t.BarText, MaxWidth: right - left}
	if score.Points == "" && !icons.HasTally(score.Rounds) {
		name.Points = 14
		s.dc.TallName(score.Name, paint.AlignLeft, name).Draw(image.Pt(left, y))
	} else {
		s.dc.Name(score.Name, name).Draw(image.Pt(left, y-s.dc.Px(10)))
	}
	tally := icons.Tally(s.dc, score.Rounds, right-left, t.BarText, t.Gold)
	if score.Points != "" { // they have room to grow, so that the tally keeps its size
		tally = icons.Tally(s.dc, score.Rounds, right-left-s.dc.Px(25), t.BarText, t.Gold)
		s.dc.Fitted(score.Points, paint.Style{Points: 18, Color: t.BarText, MaxWidth: right - left - tally.Width - s.dc.Px(2)}).Draw(image.Pt(left, y+s.dc.Px(9)))
	}
	if score.Points != "" || score.Hearts.Of > 0 {
		left = right - tally.Width
	}
	tally.Draw(image.Pt(left, y+s.dc.Px(9)))
}

// fillNarrowPlate has a portrait and the points or the tally over the name. With both of those, the portrait stands for the name.
func (s statusBar) fillNarrowPlate(snake int, area image.Rectangle) {
	t, score, radius := &s.dc.Palette, s.Status.Scores[snake], min(s.dc.Px(12), area.Dx()/4)
	left, right := area.Min.X+s.dc.Px(5)+2*radius, area.Max.X-s.dc.Px(2)
	face := image.Pt(area.Min.X+s.dc.Px(4)+radius, area.Min.Y+s.dc.Px(14))
	beside, below := image.Pt((left+right)/2, face.Y), image.Pt(paint.Middle(area).X, area.Max.Y-s.dc.Px(7))
	tallied := icons.HasTally(score.Rounds)
	if score.Points == "" && !tallied {
		face.X = below.X
	}
	s.drawPlateFace(snake, face, radius)
	s.dc.Fitted(score.Points, paint.Style{Points: 18, Color: t.BarText, MaxWidth: right - left}).DrawAt(beside)
	tallyAt, room := below, area.Dx()-s.dc.Px(8)
	if score.Points == "" || !tallied {
		s.dc.Name(score.Name, paint.Style{Points: 11, Color: t.BarText, MaxWidth: area.Dx() - s.dc.Px(2)}).DrawAt(below)
		tallyAt, room = beside, right-left
	}
	icons.Tally(s.dc, score.Rounds, room, t.BarText, t.Gold).DrawAt(tallyAt)
}

// drawPlateFace is a portrait, with any hearts under its chin. It fades once the snake is out.
func (s statusBar) drawPlateFace(snake int, centre image.Point, radius int) {
	if s.Status.Scores[snake].Out {
		s.dc.Canvas.SetOpacity(0.5)
		defer s.dc.Canvas.SetOpacity(1)
	}
	hearts := s.Status.Scores[snake].Hearts
	if hearts.Of == 0 {
		s.drawPortrait(snake, centre, radius)
		return
	}
	s.drawPortrait(snake, centre.Sub(image.Pt(0, radius/4)), radius*7/8)
	s.hearts(hearts, 0.82*float64(radius)/s.dc.Scale).DrawAt(centre.Add(image.Pt(0, radius*3/4)))
}
