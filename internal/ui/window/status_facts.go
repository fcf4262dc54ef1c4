package window

import (
	"image"
	"strconv"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// fact is something in the status bar, with a briefer form for when room is short.
type fact struct {
	full, brief span
	words       string // if it is no more than that
	vital       bool   // it matters more than the snakes' names
	passing     bool   // it comes and goes, so it is put where it shifts no other
}

// facts returns all but the scores, the more important first.
func (s statusBar) facts() (facts []fact) {
	status, t := s.Status, &s.palette
	add := func(only span, vital bool) { facts = append(facts, fact{full: only, brief: only, vital: vital}) }
	say := func(words string, vital bool) {
		add(s.textSpan(words, s.small()), vital)
		facts[len(facts)-1].words = words
	}
	for _, power := range status.Powers {
		facts = append(facts, s.power(power))
	}
	if status.HasGoal {
		goal := func(points float64) span {
			return s.gauge(s.textSpan(status.Length, style{points: points, color: s.small().color}), status.Progress, t.gold)
		}
		facts = append(facts, fact{full: goal(15), brief: goal(12), vital: true})
	}
	if status.Clock != "" {
		facts = append(facts, s.clock())
	}
	if status.Lead != "" {
		facts = append(facts, s.lead())
	}
	if status.Best != "" {
		best := join(s.px(6), s.pictureSpan(view.Trophy, 24, t.gold), s.textSpan(status.Best, style{points: 16, color: t.gold}))
		add(best, len(facts) == len(status.Powers))
	}
	for _, detail := range status.Details {
		say(detail, len(facts) == len(status.Powers))
	}
	if !status.HasGoal {
		say(status.Length, false)
	}
	return facts
}

// gauge sets something over a bar that is filled to a share.
func (s statusBar) gauge(over span, share float64, color canvas.Color) span {
	return span{over.width, func(left image.Point) {
		over.draw(left.Sub(image.Pt(0, s.px(7))))
		track := image.Rect(0, s.px(7), over.width, s.px(14)).Add(left)
		s.roundRect(track, track.Dy()/2, s.palette.bar.Mix(s.palette.barText, 0.25))
		track.Max.X = track.Min.X + round(share*float64(over.width))
		s.roundRect(track, track.Dy()/2, color)
	}}
}

// power is its picture, with its name and its seconds over a bar that drains. Among several players, a face says whose it is.
func (s statusBar) power(power view.Power) fact {
	t, picture := &s.palette, s.pictureSpan(power.Picture, 32, s.palette.barText)
	if len(s.Board.Scene.Players()) > 1 {
		picture = join(-s.px(4), span{s.px(22), func(left image.Point) {
			s.drawPortrait(s.Board.Scene, power.Snake, left.Add(image.Pt(s.px(11), 0)), s.px(11))
		}}, picture)
	}
	// The seconds have room for two digits, so that the bar keeps its length.
	figures, room := s.textSpan(strconv.Itoa(power.Seconds), style{points: 16, color: t.barText}), s.measure("00", 16)
	seconds := span{room, func(left image.Point) { figures.draw(left.Add(image.Pt(room-figures.width, 0))) }}
	with := func(words span) span { return join(s.px(5), picture, s.gauge(words, power.Left, t.tint(bubbleColor))) }
	return fact{full: with(join(s.px(6), s.textSpan(power.Name, s.small()), seconds)), brief: with(seconds), vital: true, passing: true}
}

// clock is the time with the stars that can still be won, beside it or below it.
func (s statusBar) clock() fact {
	time := s.textSpan(s.Status.Clock, style{points: 20, color: s.palette.barText})
	if s.Status.Stars.Of == 0 {
		return fact{full: time, brief: time, vital: true}
	}
	return fact{full: join(s.px(8), time, s.stars(22)), brief: s.twoLines(time, s.stars(15)), vital: true}
}

func (s statusBar) stars(points float64) span {
	var stars []span
	for i := range s.Status.Stars.Of {
		if t := &s.palette; i < s.Status.Stars.Won {
			stars = append(stars, s.pictureSpan(view.Star, points, t.gold))
		} else {
			stars = append(stars, s.pictureSpan(lostStar, points, t.bar.Mix(t.barText, 0.4)))
		}
	}
	return join(0, stars...)
}

// lead is how the player stands against their ghost. Its words tell ahead from behind, and its colour only helps.
func (s statusBar) lead() fact {
	t, color := &s.palette, s.palette.tint(0xffc0b0)
	if s.Status.Ahead {
		color = t.tint(0xc0ffa0)
	}
	ghost := s.pictureSpan(view.GhostSnake, 24, color)
	return fact{
		full:  join(s.px(5), ghost, s.textSpan(s.Status.Lead, style{points: 15, color: color})),
		brief: s.twoLines(s.pictureSpan(view.GhostSnake, 20, color), s.textSpan(s.Status.Lead, style{points: 12, color: color})),
		vital: true,
	}
}

func (s statusBar) twoLines(upper, lower span) span {
	width := max(upper.width, lower.width)
	return span{width, func(left image.Point) {
		upper.drawAt(left.Add(image.Pt(width/2, -s.px(8))))
		lower.drawAt(left.Add(image.Pt(width/2, s.px(11))))
	}}
}
