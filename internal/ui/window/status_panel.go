package window

import "image"

const (
	panelMargin      = 8
	largePlateHeight = 66
	factHeight       = 36
)

// drawPanel is the status bar as a column: the scores, as many facts as have room, and the buttons.
func (s statusBar) drawPanel() {
	s.drawButtons()
	room := s.area.Inset(s.px(panelMargin))
	room.Max.Y = s.layout.pause.Min.Y
	plates := s.panelScores(room.Dx())
	plates.draw(room)
	room.Min.Y += plates.height + s.px(4)

	// Those that come and go are drawn last, where they shift no other.
	var lasting, passing []block
	left := room.Dy()
	for _, f := range s.facts() {
		line := s.inColumn(f, room.Dx())
		switch {
		case line.height > left:
			continue
		case f.passing:
			passing = append(passing, line)
		default:
			lasting = append(lasting, line)
		}
		left -= line.height
	}
	stack(append(lasting, passing...)...).draw(room)
}

// panelScores are large while they are few, and in two columns for a crowd.
func (s statusBar) panelScores(width int) block {
	count, narrowest, height, draw := len(s.Status.Scores), width, s.px(largePlateHeight), s.drawLargePlate
	if hasPlates(s.View) || count > 2 {
		height, draw = s.px(plateHeight+4), s.drawPlate
	}
	if count > 4 {
		narrowest /= 2
	}
	return grid(count, width, narrowest, width, height, func(i int, area image.Rectangle) { draw(i, area.Inset(s.px(2))) })
}

func (s statusBar) drawLargePlate(snake int, area image.Rectangle) {
	t, score, y := &s.palette, s.Status.Scores[snake], middle(area).Y
	s.roundRect(area, s.px(12), t.bar.Mix(t.barText, 0.12))
	s.drawPortrait(s.Board.Scene, snake, image.Pt(area.Min.X+s.px(26), y), s.px(20))
	left := area.Min.X + s.px(53)
	room := area.Max.X - s.px(4) - left
	s.fitted(score.Name, style{14, s.small().color, room}).draw(image.Pt(left, y-s.px(15)))
	s.fitted(score.Points, style{28, t.barText, room}).draw(image.Pt(left, y+s.px(10)))
}

func (s statusBar) inColumn(f fact, width int) block {
	if f.words != "" {
		words := s.small()
		words.maxWidth = width
		return stack(s.gap(3), s.paragraph(f.words, words), s.gap(3))
	}
	if f.full.width <= width {
		return f.full.block(s.px(factHeight))
	}
	return f.brief.block(s.px(factHeight))
}
