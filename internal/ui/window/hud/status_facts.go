package hud

import (
	"image"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// fact is something in the status bar, with a briefer form for when room is short.
type fact struct {
	full, brief paint.Span
	words       string // if it is no more than that
	vital       bool   // it matters more than the snakes' names
	passing     bool   // it comes and goes, so it is put where it shifts no other
}

// facts returns all but the scores, the more important first. A hint takes the place of those that can wait.
func (s statusBar) facts() (facts []fact) {
	status, t := s.Status, &s.dc.Palette
	add := func(only paint.Span, vital bool) { facts = append(facts, fact{full: only, brief: only, vital: vital}) }
	say := func(words string, vital bool) {
		add(s.dc.TextSpan(words, s.small()), vital)
		facts[len(facts)-1].words = words
	}
	for _, power := range status.Powers {
		facts = append(facts, s.power(power))
	}
	if status.HasGoal {
		goal := func(points float64) paint.Span {
			return s.gauge(s.dc.TextSpan(status.Length, paint.Style{Points: points, Color: s.small().Color}), status.Progress, t.Gold)
		}
		facts = append(facts, fact{full: goal(15), brief: goal(12), vital: true})
	}
	if status.Clock != "" {
		facts = append(facts, s.clock())
	}
	if status.Lead != "" && !s.hinted {
		facts = append(facts, s.lead())
	}
	if status.Alive != "" {
		say(status.Alive, true)
	}
	if s.hinted {
		return facts
	}
	if status.Best != "" {
		best := paint.Join(s.dc.Px(6), s.icons.Span(view.Trophy, 24, t.Gold), s.dc.TextSpan(status.Best, paint.Style{Points: 16, Color: t.Gold}))
		add(best, len(facts) == len(status.Powers))
	}
	for i, detail := range status.Details {
		if say(detail, len(facts) == len(status.Powers)); i == 0 { // the level, or the date of a daily challenge
			facts[len(facts)-1].brief = s.folded(detail)
		}
	}
	if !status.HasGoal && status.Length != "" {
		say(status.Length, false)
	}
	return facts
}

// gauge sets something over a bar that is filled to a share.
func (s statusBar) gauge(over paint.Span, share float64, color canvas.Color) paint.Span {
	return paint.Span{Width: over.Width, Draw: func(left image.Point) {
		over.Draw(left.Sub(image.Pt(0, s.dc.Px(7))))
		track := image.Rect(0, s.dc.Px(7), over.Width, s.dc.Px(14)).Add(left)
		s.dc.RoundRect(track, track.Dy()/2, s.dc.Palette.Bar.Mix(s.dc.Palette.BarText, 0.25))
		track.Max.X = track.Min.X + paint.Round(share*float64(over.Width))
		s.dc.RoundRect(track, track.Dy()/2, color)
	}}
}

// power is its picture, with its name and its seconds over a bar that drains. Among several players, a face says whose it is.
func (s statusBar) power(power view.Power) fact {
	t, picture := &s.dc.Palette, s.icons.Span(power.Picture, 32, s.dc.Palette.BarText)
	if s.players > 1 {
		picture = paint.Join(-s.dc.Px(4), paint.Span{Width: s.dc.Px(22), Draw: func(left image.Point) {
			s.drawPortrait(power.Snake, left.Add(image.Pt(s.dc.Px(11), 0)), s.dc.Px(11))
		}}, picture)
	}
	// The seconds have room for two digits, so that the bar keeps its length.
	figures, room := s.dc.TextSpan(locale.Number(power.Seconds), paint.Style{Points: 16, Color: t.BarText}), s.dc.Measure("00", 16)
	seconds := paint.Span{Width: room, Draw: func(left image.Point) { figures.Draw(left.Add(image.Pt(room-figures.Width, 0))) }}
	with := func(words paint.Span) paint.Span {
		return paint.Join(s.dc.Px(5), picture, s.gauge(words, power.Left, t.Tint(paint.BubbleColor)))
	}
	return fact{full: with(paint.Join(s.dc.Px(6), s.dc.TextSpan(power.Name, s.small()), seconds)), brief: with(seconds), vital: true, passing: true}
}

// clock is the time with the stars that can still be won, beside it or below it.
func (s statusBar) clock() fact {
	time := s.dc.TextSpan(s.Status.Clock, paint.Style{Points: 20, Color: s.dc.Palette.BarText})
	if s.Status.Stars.Of == 0 {
		return fact{full: time, brief: time, vital: true}
	}
	return fact{full: paint.Join(s.dc.Px(8), time, s.stars(22)), brief: s.twoLines(time, s.stars(15)), vital: true}
}

func (s statusBar) stars(points float64) paint.Span {
	var stars []paint.Span
	for i := range s.Status.Stars.Of {
		if t := &s.dc.Palette; i < s.Status.Stars.Won {
			stars = append(stars, s.icons.Span(view.Star, points, t.Gold))
		} else {
			stars = append(stars, s.icons.Span(icons.LostStar, points, t.Bar.Mix(t.BarText, 0.4)))
		}
	}
	return paint.Join(0, stars...)
}

// lead is how the player stands against their ghost. Its words tell ahead from behind, and its colour only helps.
func (s statusBar) lead() fact {
	t, color := &s.dc.Palette, s.dc.Palette.Tint(0xffc0b0)
	if s.Status.Ahead {
		color = t.Tint(0xc0ffa0)
	}
	ghost := s.icons.Span(view.GhostSnake, 24, color)
	return fact{
		full:  paint.Join(s.dc.Px(5), ghost, s.dc.TextSpan(s.Status.Lead, paint.Style{Points: 15, Color: color})),
		brief: s.twoLines(s.icons.Span(view.GhostSnake, 20, color), s.dc.TextSpan(s.Status.Lead, paint.Style{Points: 12, Color: color})),
		vital: true,
	}
}

// folded is a few words in small letters, on two lines if they part well.
func (s statusBar) folded(words string) paint.Span {
	style := paint.Style{Points: 12, Color: s.small().Color, MaxWidth: s.dc.Measure(words, 12) * 3 / 5}
	lines := s.dc.Wrap(words, style)
	if style.MaxWidth = 0; len(lines) != 2 {
		return s.dc.TextSpan(words, style)
	}
	return s.twoLines(s.dc.TextSpan(lines[0], style), s.dc.TextSpan(lines[1], style))
}

func (s statusBar) twoLines(upper, lower paint.Span) paint.Span {
	width := max(upper.Width, lower.Width)
	return paint.Span{Width: width, Draw: func(left image.Point) {
		upper.DrawAt(left.Add(image.Pt(width/2, -s.dc.Px(8))))
		lower.DrawAt(left.Add(image.Pt(width/2, s.dc.Px(11))))
	}}
}
