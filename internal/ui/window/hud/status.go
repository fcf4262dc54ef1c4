package hud

import (
	"image"
	"slices"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

const factGap = 18

// Bar draws the status bar, and lays it out only when it has changed. The zero value is ready for use.
type Bar struct {
	memo    paint.Memo[barState]
	status  view.Status // as it was last laid out
	forHint image.Rectangle
}

// barState is all that the bar goes by, besides a Status.
type barState struct {
	area, pause, sound      image.Rectangle // as in a Layout
	panel, plates           bool
	hinted                  bool // it shares its room with a hint
	pausable, paused, muted bool
	players                 int
	dead                    [game.MaxPlayers + 1]bool
}

// statusBar lays a Bar out, with the snakes' scores on the left, and the rest from the right.
type statusBar struct {
	dc     *paint.Context
	snakes *snakes.Painter
	icons  icons.Painter
	Status *view.Status
	barState
}

func newStatusBar(dc *paint.Context, figures *snakes.Painter, l *Layout, v *view.View) statusBar {
	b := v.Board
	state := barState{
		area: l.Bar, pause: l.Pause, sound: l.Sound, panel: l.hasPanel(), plates: hasPlates(v), hinted: l.hintsInBar(v),
		pausable: b.Phase == view.Running || b.Phase == view.Paused || b.Countdown > 0, paused: b.Phase == view.Paused,
		muted: v.Preferences.Mute, players: len(b.Scene.Players()),
	}
	for i, snake := range b.Scene.Snakes {
		state.dead[i] = snake.Outcome.Fatal()
	}
	return statusBar{dc, figures, icons.New(dc, figures), v.Status, state}
}

// Draw draws the bar of a view that has one. It returns the room that it has left for a hint, if one needs any.
func (b *Bar) Draw(dc *paint.Context, figures *snakes.Painter, l *Layout, v *view.View) (forHint image.Rectangle) {
	if !v.Status.Equal(&b.status) {
		b.status = v.Status.Clone()
		b.memo.Forget()
	}
	s := newStatusBar(dc, figures, l, v)
	b.memo.Draw(dc, s.barState, func() { b.forHint = s.draw() })
	return b.forHint
}

func (s statusBar) draw() (forHint image.Rectangle) {
	s.dc.Canvas.Fill(s.area, s.dc.Palette.Bar)
	switch {
	case s.panel:
		return s.drawPanel()
	case s.plates:
		return s.drawWithPlates()
	}
	return s.drawPlain()
}

// DrawBareBar draws the bar with only its buttons, for a card that would hide half of what it says.
func DrawBareBar(dc *paint.Context, figures *snakes.Painter, l *Layout, v *view.View) {
	s := newStatusBar(dc, figures, l, v)
	dc.Canvas.Fill(s.area, dc.Palette.Bar)
	s.area.Max.Y = min(s.area.Max.Y, s.area.Min.Y+dc.Px(barHeight))
	s.drawButtons()
}

func (s statusBar) drawPortrait(snake int, centre image.Point, radius int) {
	s.snakes.DrawPortrait(s.Status.Scores[snake].Look, s.dead[snake], centre, radius)
}

func (s statusBar) small() paint.Style {
	return paint.Style{Points: 15, Color: s.dc.Palette.BarText.Mix(s.dc.Palette.Bar, 0.15)}
}

// drawPlain has the facts beside the scores, or on a second line.
func (s statusBar) drawPlain() (forHint image.Rectangle) {
	const shortestName = 64
	facts := s.facts()
	if below := s.area.Min.Y + s.dc.Px(barHeight); s.area.Max.Y > below {
		line := image.Rect(s.area.Min.X+s.dc.Px(factGap/2), below-s.dc.Px(6), s.area.Max.X-s.dc.Px(factGap/2), s.area.Max.Y)
		if s.hinted {
			forHint = s.drawBesideHint(line, nil)
		} else {
			s.fitFacts(facts, line.Dx(), 0).DrawAt(paint.Middle(line))
		}
		s.area.Max.Y, facts, s.hinted = below, nil, false
	}
	left, right := s.area.Min.X+s.dc.Px(14), s.drawButtons()-s.dc.Px(factGap/2)
	if s.hinted {
		return s.drawBesideHint(image.Rect(left, s.area.Min.Y, right, s.area.Max.Y), s.Status.Scores)
	}
	spare := right - left - len(s.Status.Scores)*s.dc.Px(portraitWidth+nameGap+scoreWidth+scoreGap)
	kept := 0
	for _, score := range s.Status.Scores {
		kept += s.dc.Px(shortestName) + s.hearts(score.Hearts, largeHeart).Width
	}
	shown := s.fitFacts(facts, spare, kept)
	shown.Draw(image.Pt(right-shown.Width, paint.Middle(s.area).Y))
	s.drawScores(left, right-left-shown.Width-s.dc.Px(factGap/2))
	return forHint
}

// fitFacts lines up as many facts as have room, from the right. Only vital ones may take what is kept for the names.
func (s statusBar) fitFacts(facts []fact, room, kept int) paint.Span {
	gap := s.dc.Px(factGap)
	room += gap // one fewer is needed than there are facts
	var lasting, passing []paint.Span
	fitted := make([]paint.Span, len(facts))
	try := func(i int, form paint.Span, spare int) {
		more := form.Width - fitted[i].Width
		if fitted[i].Draw == nil {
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
		if try(i, f.full, kept); fitted[i].Draw == nil {
			try(i, f.brief, kept)
		}
		if fitted[i].Draw != nil && f.passing {
			passing = append(passing, fitted[i])
		} else if fitted[i].Draw != nil {
			lasting = append(lasting, fitted[i])
		}
	}
	slices.Reverse(lasting)
	return paint.Join(gap, append(passing, lasting...)...)
}

const (
	barButtonWidth  = 44
	roundButtonRoom = 66 // for a button that stands outside the bar's line, with its margin
)

// drawButtons draws the pause and sound buttons, and returns where the room left of them in the bar ends.
func (s statusBar) drawButtons() int {
	pause, sound := view.Picture(icons.Paused), view.Sound
	if s.paused {
		pause = view.Play
	} else if s.Status.Unstoppable {
		pause = view.Quit
	}
	if s.muted {
		sound = icons.Muted
	}
	pauseArea, soundArea, right := s.pause, s.sound, s.area.Max.X-s.dc.Px(6)
	if pauseArea.Empty() {
		width := max(s.dc.Px(barButtonWidth), s.dc.LeastTarget())
		pauseArea = image.Rect(right-width, s.area.Min.Y, right, max(s.area.Max.Y, s.area.Min.Y+s.dc.LeastTarget()))
		soundArea, right = pauseArea.Sub(image.Pt(width, 0)), right-2*width
	}
	if s.pausable {
		s.drawButton(pauseArea, pause, input.Pause)
	}
	s.drawButton(soundArea, sound, input.Mute)
	return right
}

// drawButton gives a finger a disc to aim at, and the brightest for the pause.
func (s statusBar) drawButton(area image.Rectangle, picture view.Picture, action input.Action) {
	t, ink := &s.dc.Palette, s.small().Color
	if s.dc.Touchscreen {
		face := t.Bar.Mix(t.BarText, 0.14)
		if action == input.Pause {
			face, ink = t.Card, t.CardText
		}
		s.dc.Canvas.Put(s.dc.Disc(min(area.Dx(), area.Dy())*2/5, face), paint.Middle(area))
	}
	s.icons.Draw(picture, paint.Middle(area), s.dc.Px(30), ink)
	s.dc.AddTarget(area, input.Input{Action: action})
}
