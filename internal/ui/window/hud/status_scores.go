package hud

import (
	"image"
	"slices"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// What a snake takes up in the status bar besides its name.
const portraitWidth, scoreWidth, nameGap, scoreGap = 43, 34, 8, 12

const largeHeart, smallHeart = 25, 17

// drawScores sets the snakes side by side from the left. Where one line would leave too little of a name, each takes two.
// It returns where they end.
func (s statusBar) drawScores(left, room int) int {
	const fairName = 120
	scores, spare := s.Status.Scores, room
	var names []int
	for _, score := range scores {
		names = append(names, s.dc.Measure(score.Name, s.small().Points))
		spare -= s.dc.Px(portraitWidth+nameGap+scoreGap) + s.figures(score, 24, largeHeart).Width
	}
	longest := shareOut(spare, names)
	stacked := longest < min(slices.Max(names), s.dc.Px(fairName))
	for i, score := range scores {
		name := s.small()
		name.MaxWidth = longest
		words := paint.Join(s.dc.Px(nameGap), s.dc.Name(score.Name, name), s.figures(score, 24, largeHeart))
		if stacked {
			words = s.stackedScore(score, room/len(scores)-s.dc.Px(portraitWidth+scoreGap))
		}
		y := paint.Middle(s.area).Y
		s.drawPortrait(i, image.Pt(left+s.dc.Px(18), y), s.dc.Px(19))
		words.Draw(image.Pt(left+s.dc.Px(portraitWidth), y))
		left += s.dc.Px(portraitWidth+scoreGap) + words.Width
	}
	return left
}

// figures is a snake's hearts and then its points. The points have room to grow, so that what follows them does not jump about.
func (s statusBar) figures(score view.Score, points, heart float64) paint.Span {
	figure := s.dc.TextSpan(score.Points, paint.Style{Points: points, Color: s.dc.Palette.BarText})
	if score.Points != "" {
		figure.Width = max(figure.Width+s.dc.Px(4), s.dc.Px(scoreWidth*points/24))
	}
	if score.Hearts.Of == 0 {
		return figure
	}
	return paint.Join(s.dc.Px(heart/3), s.hearts(score.Hearts, heart), figure)
}

// stackedScore has the name over the figures. If the hearts have no room beside the points, they take the name's place.
func (s statusBar) stackedScore(score view.Score, width int) paint.Span {
	name := paint.Style{Points: 13, Color: s.small().Color, MaxWidth: width}
	upper, lower := s.dc.Name(score.Name, name), s.figures(score, 20, smallHeart)
	switch {
	case lower.Width == 0:
		return s.dc.TallName(score.Name, paint.AlignLeft, name)
	case lower.Width > width && score.Hearts.Of > 0:
		upper = s.hearts(score.Hearts, min(smallHeart, float64(width/score.Hearts.Of)/s.dc.Scale))
		lower = s.figures(view.Score{Points: score.Points}, 20, 0)
	}
	return paint.Span{Width: max(upper.Width, lower.Width), Draw: func(left image.Point) {
		upper.Draw(left.Sub(image.Pt(0, s.dc.Px(11))))
		lower.Draw(left.Add(image.Pt(0, s.dc.Px(9))))
	}}
}

// shareOut returns the width to which some things must be cut to share a room. What a narrow one leaves over goes to the wider ones.
func shareOut(room int, widths []int) int {
	widths = slices.Sorted(slices.Values(widths))
	for len(widths) > 1 && widths[0] <= room/len(widths) {
		room, widths = room-widths[0], widths[1:]
	}
	return room / len(widths)
}
