package hud

import (
	"image"

	"snakegame/internal/ui/window/paint"
)

const (
	panelMargin      = 8
	largePlateHeight = 66
	factHeight       = 36
)

// drawPanel is the status bar as a column: the scores, as many facts as have room, and the buttons. It returns the room that is left.
func (s statusBar) drawPanel() image.Rectangle {
	s.drawButtons()
	room := s.area.Inset(s.dc.Px(panelMargin))
	room.Max.Y = s.pause.Min.Y
	plates := s.panelScores(room.Dx())
	plates.Draw(room)
	room.Min.Y += plates.Height + s.dc.Px(4)

	// Those that come and go are drawn last, where they shift no other.
	var lasting, passing []paint.Block
	left := room.Dy()
	for _, f := range s.facts() {
		line := s.inColumn(f, room.Dx())
		switch {
		case line.Height > left:
			continue
		case f.passing:
			passing = append(passing, line)
		default:
			lasting = append(lasting, line)
		}
		left -= line.Height
	}
	paint.Stack(append(lasting, passing...)...).Draw(room)
	return image.Rect(s.area.Min.X, room.Max.Y-left, s.area.Max.X, room.Max.Y)
}

// panelScores are large while they are few, and in two columns for a crowd.
func (s statusBar) panelScores(width int) paint.Block {
	count, narrowest, height, draw := len(s.Status.Scores), width, s.dc.Px(largePlateHeight), s.drawLargePlate
	if s.plates || count > 2 {
		height, draw = s.dc.Px(plateHeight+4), s.drawPlate
	}
	if count > 4 {
		narrowest /= 2
	}
	return paint.Grid(count, width, narrowest, width, height, func(i int, area image.Rectangle) { draw(i, area.Inset(s.dc.Px(2))) })
}

func (s statusBar) drawLargePlate(snake int, area image.Rectangle) {
	t, score, y := &s.dc.Palette, s.Status.Scores[snake], paint.Middle(area).Y
	s.dc.RoundRect(area, s.dc.Px(12), t.Bar.Mix(t.BarText, 0.12))
	s.drawPlateFace(snake, image.Pt(area.Min.X+s.dc.Px(28), y), s.dc.Px(21))
	left := area.Min.X + s.dc.Px(57)
	room := area.Max.X - s.dc.Px(4) - left
	name := paint.Style{Points: 14, Color: s.small().Color, MaxWidth: room}
	if score.Points == "" {
		s.dc.TallName(score.Name, paint.AlignLeft, name).Draw(image.Pt(left, y))
		return
	}
	s.dc.Name(score.Name, name).Draw(image.Pt(left, y-s.dc.Px(15)))
	s.dc.Fitted(score.Points, paint.Style{Points: 28, Color: t.BarText, MaxWidth: room}).Draw(image.Pt(left, y+s.dc.Px(10)))
}

func (s statusBar) inColumn(f fact, width int) paint.Block {
	if f.words != "" {
		words := s.small()
		words.MaxWidth = width
		return paint.Stack(s.dc.Gap(3), s.dc.Paragraph(f.words, words), s.dc.Gap(3))
	}
	if f.full.Width <= width {
		return f.full.Block(s.dc.Px(factHeight))
	}
	return f.brief.Block(s.dc.Px(factHeight))
}
