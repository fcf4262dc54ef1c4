package hud

import (
	"image"

	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// DrawHint shows a few words in the strip, and so never over a board that is played.
func DrawHint(dc *paint.Context, figures *snakes.Painter, l *Layout, v *view.View) {
	const usualWidth, leastPoints = 360, 11
	t, hint, room := &dc.Palette, v.Hint, l.hintRoom(dc, v).Inset(dc.Px(3))
	margin, icon := dc.Px(8), dc.Px(30)
	if l.hasPanel() {
		icon = dc.Px(22)
	}
	words, besides := paint.Style{Points: 15, Color: t.CardText}, icon+3*margin
	if words.MaxWidth = room.Dx() - besides; room.Overlaps(l.Bar) {
		words.MaxWidth = min(words.MaxWidth, max(dc.Px(usualWidth), dc.Measure(hint.Label, words.Points)*3/5))
	}
	text := dc.Paragraph(hint.Label, words)
	for text.Height > room.Dy() && words.Points > leastPoints {
		words.Points--
		text = dc.Paragraph(hint.Label, words)
	}
	size := image.Pt(text.Width+besides, min(max(text.Height+margin, dc.Px(40)), room.Dy()))
	area := paint.Centred(size, paint.Middle(room))
	switch {
	case l.hasPanel() || v.Status == nil:
		area = area.Add(image.Pt(0, room.Max.Y-area.Max.Y))
	case room.Overlaps(l.Bar) && size.X > room.Dx()*3/5: // what it left of the scores could not be read
		area = room
	case room.Overlaps(l.Bar):
		area = area.Add(image.Pt(room.Max.X-area.Max.X, 0))
	}
	dc.RoundRect(area.Inset(-dc.Px(2)), dc.Px(14), t.Rim())
	dc.RoundRect(area, dc.Px(12), t.Card)
	icons.New(dc, figures).Draw(hint.Picture, image.Pt(area.Min.X+margin+icon/2, paint.Middle(area).Y), icon, t.CardText)
	dc.Canvas.Clip(area)
	top := area.Min.Y + max(0, area.Dy()-text.Height)/2
	text.Draw(image.Rect(area.Min.X+icon+2*margin, top, area.Max.X-margin, top+text.Height))
	dc.Canvas.Unclip()
}

// hintRoom is the strip. Of a status bar it is the line that has the facts, less any buttons.
func (l Layout) hintRoom(dc *paint.Context, v *view.View) image.Rectangle {
	room := l.Strip
	if !room.Overlaps(l.Bar) || l.hasPanel() {
		return room
	}
	if twoLines := room.Dy() > dc.Px(barHeight); twoLines && hasPlates(v) {
		room.Max.Y = dc.Px(factsOverPlates + 2)
	} else if twoLines {
		room.Min.Y = dc.Px(barHeight - 8)
		return room
	}
	if l.Pause.Empty() {
		room.Max.X -= 2*max(dc.Px(barButtonWidth), dc.LeastTarget()) + dc.Px(6)
	}
	return room
}

// BarView returns the view that the status bar is to show. It has only the scores while a hint has the place of its facts.
func (l Layout) BarView(v *view.View) *view.View {
	if v.Hint == nil || !l.Strip.Overlaps(l.Bar) {
		return v
	}
	scores := *v
	scores.Status = &view.Status{Scores: v.Status.Scores, Unstoppable: v.Status.Unstoppable}
	return &scores
}
