package window

import (
	"image"
	"slices"

	"snakegame/internal/view"
)

// What a snake takes up in the status bar besides its name.
const portraitWidth, scoreWidth, nameGap, scoreGap = 43, 34, 8, 12

const factGap = 18

// statusBar has the snakes' scores on the left, and the rest from the right.
type statusBar struct {
	*brush
	area   image.Rectangle
	layout *layout
	*view.View
}

func (s statusBar) small() style {
	return style{points: 15, color: s.palette.barText.Mix(s.palette.bar, 0.15)}
}

func (s statusBar) draw() {
	const shortestName = 64
	s.canvas.Fill(s.area, s.palette.bar)
	if s.layout.hasPanel() {
		s.drawPanel()
		return
	}
	if hasPlates(s.View) {
		s.drawWithPlates()
		return
	}
	facts := s.facts()
	if below := s.area.Min.Y + s.px(barHeight); s.area.Max.Y > below {
		line := image.Rect(s.area.Min.X, below-s.px(6), s.area.Max.X, s.area.Max.Y)
		s.fitFacts(facts, line.Dx()-s.px(factGap), 0).drawAt(middle(line))
		s.area.Max.Y, facts = below, nil
	}
	left, right := s.area.Min.X+s.px(14), s.drawButtons()-s.px(factGap/2)
	spare := right - left - len(s.Status.Scores)*s.px(portraitWidth+nameGap+scoreWidth+scoreGap)
	// The portraits stand in for names that have no room.
	shown := s.fitFacts(facts, spare, len(s.Status.Scores)*s.px(shortestName))
	shown.draw(image.Pt(right-shown.width, middle(s.area).Y))
	s.drawScores(left, s.longestName(spare-shown.width-s.px(factGap/2)))
}

// fitFacts lines up as many facts as have room, from the right. Only vital ones may take what is kept for the names.
func (s statusBar) fitFacts(facts []fact, room, kept int) span {
	gap := s.px(factGap)
	room += gap // one fewer is needed than there are facts
	var lasting, passing []span
	fitted := make([]span, len(facts))
	try := func(i int, form span, spare int) {
		more := form.width - fitted[i].width
		if fitted[i].draw == nil {
			more += gap
		}
		if more <= room-spare {
			fitted[i], room = form, room-more
		}
	}
	for i, f := range facts {
		if f.vital {
			try(i, f.brief, 0)
		}
	}
	for i, f := range facts {
		try(i, f.full, kept)
		if fitted[i].draw != nil && f.passing {
			passing = append(passing, fitted[i])
		} else if fitted[i].draw != nil {
			lasting = append(lasting, fitted[i])
		}
	}
	slices.Reverse(lasting)
	return join(gap, append(passing, lasting...)...)
}

func (s statusBar) drawScores(left, nameWidth int) {
	y, name := middle(s.area).Y, s.small()
	name.maxWidth = nameWidth
	for i, score := range s.Status.Scores {
		s.drawPortrait(s.Board.Scene, i, image.Pt(left+s.px(18), y), s.px(19))
		if left += s.px(portraitWidth); nameWidth >= s.px(30) {
			left += s.write(score.Name, image.Pt(left, y), alignLeft, name) + s.px(nameGap)
		}
		// A score has room to grow, so that what follows it does not jump about.
		left += max(s.write(score.Points, image.Pt(left, y), alignLeft, style{points: 24, color: s.palette.barText}), s.px(scoreWidth)) + s.px(scoreGap)
	}
}

// longestName returns the width to which names must be cut to share some room.
// What a short name leaves over goes to the longer ones.
func (s statusBar) longestName(room int) int {
	var widths []int
	for _, score := range s.Status.Scores {
		widths = append(widths, s.measure(score.Name, s.small().points))
		room -= max(0, s.measure(score.Points, 24)-s.px(scoreWidth))
	}
	slices.Sort(widths)
	for len(widths) > 1 && widths[0] <= room/len(widths) {
		room, widths = room-widths[0], widths[1:]
	}
	return room / len(widths)
}
