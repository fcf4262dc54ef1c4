package window

import (
	"image"
	"slices"

	"snakegame/images"
	"snakegame/internal/app/view"
	"snakegame/internal/input"
)

// What a snake takes up in the status bar besides its name.
const portraitWidth, scoreWidth, nameGap, scoreGap = 43, 34, 8, 12

// statusBar has the snakes' scores on the left, and the rest from the right.
type statusBar struct {
	*brush
	area image.Rectangle
	*view.View
}

func (s statusBar) small() style {
	return style{points: 15, color: s.palette.barText.Mix(s.palette.bar, 0.15)}
}

func (s statusBar) draw() {
	const shortestName = 64
	s.canvas.Fill(s.area, s.palette.bar)
	facts := s.facts()
	if below := s.area.Min.Y + s.px(barHeight); s.area.Max.Y > below {
		s.drawFactLine(facts, image.Rect(s.area.Min.X, below-s.px(6), s.area.Max.X, s.area.Max.Y))
		s.area.Max.Y, facts = below, nil
	}
	left, right := s.area.Min.X+s.px(14), s.drawButtons()
	figures := len(s.Status.Scores) * s.px(portraitWidth+nameGap+scoreWidth+scoreGap)
	// A goal or a note matters more than the names, which the portraits stand in for.
	spare, names := right-left-figures, len(s.Status.Scores)*s.px(shortestName)
	for i, fact := range facts {
		if width := fact.width + s.px(20); width <= spare-names || i == 0 && width <= spare {
			right, spare = right-width, spare-width
			fact.draw(image.Pt(right+s.px(10), middle(s.area).Y))
		}
	}
	s.drawScores(left, s.longestName(spare))
}

func (s statusBar) drawFactLine(facts []span, area image.Rectangle) {
	for len(facts) > 1 && join(s.px(20), facts...).width > area.Dx()-s.px(20) {
		facts = facts[:len(facts)-1]
	}
	join(s.px(20), facts...).drawAt(middle(area))
}

// facts returns all but the scores, the more important first.
func (s statusBar) facts() (facts []span) {
	status, t := s.Status, &s.palette
	if status.HasGoal {
		facts = append(facts, s.goal())
	}
	if status.Best != "" {
		trophy := span{s.px(24), func(left image.Point) {
			s.canvas.Put(s.sprite(spriteKey{sprite: images.Trophy, pixels: s.px(24), tint: t.sprites}), left.Add(image.Pt(s.px(12), 0)))
		}}
		facts = append(facts, join(s.px(6), trophy, s.textSpan(status.Best, style{points: 16, color: t.gold})))
	}
	for _, detail := range status.Details {
		facts = append(facts, s.textSpan(detail, s.small()))
	}
	if !status.HasGoal {
		facts = append(facts, s.textSpan(status.Length, s.small()))
	}
	return facts
}

// goal is the players' length over a bar that fills towards the goal.
func (s statusBar) goal() span {
	words, t := s.textSpan(s.Status.Length, s.small()), &s.palette
	return span{words.width, func(left image.Point) {
		words.draw(left.Sub(image.Pt(0, s.px(7))))
		track := image.Rect(0, s.px(7), words.width, s.px(14)).Add(left)
		s.roundRect(track, track.Dy()/2, t.bar.Mix(t.barText, 0.25))
		track.Max.X = track.Min.X + round(s.Status.Progress*float64(words.width))
		s.roundRect(track, track.Dy()/2, t.gold)
	}}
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

// drawButtons draws the pause and sound buttons, and returns where the room left of them ends.
func (s statusBar) drawButtons() int {
	pause, sound := view.Picture(paused), view.Sound
	if s.Board.Phase == view.Paused {
		pause = view.Play
	}
	if s.Preferences.Mute {
		sound = muted
	}
	right := s.area.Max.X - s.px(6)
	if s.Board.Phase == view.Running || s.Board.Phase == view.Paused {
		s.drawButton(right, pause, input.Pause)
	}
	right -= s.px(44)
	s.drawButton(right, sound, input.Mute)
	return right - s.px(44)
}

func (s statusBar) drawButton(right int, picture view.Picture, action input.Action) {
	area := image.Rect(right-s.px(44), s.area.Min.Y, right, s.area.Max.Y)
	s.drawPicture(picture, middle(area), s.px(30), s.small().color)
	s.addTarget(area, input.Input{Action: action})
}
