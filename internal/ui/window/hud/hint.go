package hud

import (
	"image"

	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// The width in points that a hint would like, the least that the scores must leave it, and the least that anything must.
const usualHint, narrowHint, leastHint = 380, 230, 150

// DrawHint shows a few words in the strip, or in the room that the status bar has left, and so never over a board that is played.
func DrawHint(dc *paint.Context, figures *snakes.Painter, l *Layout, v *view.View, inBar image.Rectangle) {
	t, hint, room := &dc.Palette, v.Hint, l.Strip
	if l.hintsInBar(v) {
		room = inBar
	}
	room = room.Inset(dc.Px(3))
	margin, icon := dc.Px(8), dc.Px(30)
	besides := icon + 3*margin
	if room.Dx() < dc.Px(narrowHint) { // the words need it all
		margin, icon, besides = dc.Px(4), 0, dc.Px(8)
	}
	words := paint.Style{Points: 15, Color: t.CardText, MaxWidth: max(1, room.Dx()-besides)}
	text := dc.Passage(hint.Label, words)
	if text.Height > room.Dy() {
		text = dc.Within(room.Dy(), hint.Label, words)
	}
	size := image.Pt(text.Width+besides, min(max(text.Height+dc.Px(14), dc.Px(40)), room.Dy()))
	area := paint.Centred(size, paint.Middle(room))
	if l.hasPanel() || v.Status == nil {
		area = area.Add(image.Pt(0, room.Max.Y-area.Max.Y))
	}
	if v.Status == nil {
		dc.Overlay(area.Inset(-dc.Px(2))) // a menu keeps no room for it
	}
	dc.RoundRect(area.Inset(-dc.Px(2)), dc.Px(14), t.Rim())
	dc.RoundRect(area, dc.Px(12), t.Card)
	switch centre := image.Pt(area.Min.X+margin+icon/2, paint.Middle(area).Y); {
	case icon == 0:
	case hint.Picture == view.Player:
		figures.DrawPortrait(hint.Look, false, centre, icon/2)
	default:
		icons.New(dc, figures).Draw(hint.Picture, centre, icon, t.CardText)
	}
	dc.Canvas.Clip(area)
	top := area.Min.Y + max(0, area.Dy()-text.Height)/2
	text.Hang(image.Pt(area.Max.X-margin-text.Width/2, top), paint.AlignCentre)
	dc.Canvas.Unclip()
}

// hintsInBar reports whether there is a hint that has no room but in the status bar.
func (l Layout) hintsInBar(v *view.View) bool { return v.Hint != nil && l.Strip.Overlaps(l.Bar) }

// drawBesideHint fills a line of the bar with its facts and some scores, and returns what they leave.
// Short of room, only the scores' hearts stay.
func (s statusBar) drawBesideHint(line image.Rectangle, scores []view.Score) image.Rectangle {
	const stackedScore = portraitWidth + scoreGap + 60
	var hearts []paint.Span
	for _, score := range scores {
		if score.Hearts.Of > 0 {
			hearts = append(hearts, s.hearts(score.Hearts, smallHeart))
		}
	}
	gap, y := s.dc.Px(factGap/2), paint.Middle(line).Y
	bare, least := paint.Join(gap, hearts...), len(scores)*s.dc.Px(stackedScore)
	facts := s.fitFacts(s.facts(), line.Dx()-bare.Width-s.dc.Px(leastHint), least+s.dc.Px(narrowHint-leastHint))
	facts.Draw(image.Pt(line.Max.X-facts.Width, y))
	line.Max.X -= facts.Width + gap
	if len(scores) > 0 && line.Dx() >= least+s.dc.Px(narrowHint) {
		line.Min.X = s.drawScores(line.Min.X, max(least, line.Dx()-s.dc.Px(usualHint)))
	} else {
		bare.Draw(image.Pt(line.Min.X, y))
		line.Min.X += bare.Width
	}
	return line
}
