package app

import (
	"time"

	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match/daily"
	"snakegame/internal/view"
)

// dailyScreen is today's challenge beside a calendar of the others.
type dailyScreen struct {
	*screen.List
	display    *stage.Display
	history    daily.History
	today      daily.Date
	monthsBack int
	back       menu.Control
	play       func(daily.Date)
}

func (a *App) openDaily() {
	jobs.Load(a.jobs, a.store.Dailies, func(history daily.History, err error) {
		s := &dailyScreen{display: a.display, history: history, today: daily.DateOf(a.display.Now), back: a.stack.BackButton()}
		s.List, s.play = a.stack.NewList(s.page), func(date daily.Date) { s.Complain(a.PlayDaily(date)) }
		s.FocusLast()
		s.Complain(err)
		a.stack.Open(s)
	})
}

// Advance turns to the next challenge at midnight. The focus stays on its button, or on its day of its month.
func (s *dailyScreen) Advance() {
	today := daily.DateOf(s.display.Now)
	if today == s.today {
		return
	}
	before := s.page().Controls()
	focused := before[s.Focus].Kind
	if was, is := s.today.Time(), today.Time(); focused == view.Day || focused == view.Month {
		s.monthsBack = max(0, s.monthsBack+12*(is.Year()-was.Year())+int(is.Month()-was.Month()))
	}
	if s.today = today; focused != view.Entry { // the entries above them are what changes
		s.Focus = max(0, s.Focus+len(s.page().Controls())-len(before))
	}
}

func (s *dailyScreen) page() menu.Page {
	p, today := menu.List(locale.T("Daily")), s.today
	streak, bestStreak := s.history.Streaks(s.display.Now)
	p.Figures = []view.Item{
		describe.DailyFigure(view.Trophy, "Best today", daily.On(today), s.history[today]),
		describe.StreakFigure(view.Streak, "Streak", streak),
		describe.StreakFigure(view.Star, "Best streak", bestStreak),
	}
	p.Add(menu.Control{Item: view.Item{Kind: view.Heading, Label: locale.Weekday(today.Time()), Value: timeLeft(s.display.Now)}})
	for _, item := range mixEntries(daily.On(today)) {
		p.Add(menu.Control{Item: item})
	}
	s.addCalendar(&p)
	play := menu.Button("Play today", view.Play, input.Nothing, func() { s.play(today) })
	play.Main = true
	p.Add(s.back, play)

	p.Footnote = locale.T("Each day that you play adds to your streak, even one made up later.")
	if controls := p.Controls(); s.Focus < len(controls) && controls[s.Focus].Kind == view.Day {
		p.Footnote = controls[s.Focus].Note
	}
	return p
}

// timeLeft says how long it is until the next challenge.
func timeLeft(now time.Time) string {
	left := daily.TimeLeft(now)
	if left > time.Hour {
		return locale.T("{hours} h left", locale.Int("hours", int(left/time.Hour)))
	}
	return locale.T("{minutes} min left", locale.Int("minutes", int((left+time.Minute-1)/time.Minute)))
}

// mixEntries describes a challenge.
func mixEntries(c daily.Challenge) []view.Item {
	var foods, edges string
	if c.Foods > 1 && c.Twists.Has(game.Portal) {
		foods = locale.N("{count} pair of food", "{count} pairs of food", c.Foods)
	} else if c.Foods > 1 {
		foods = locale.N("{count} food at once", "{count} foods at once", c.Foods)
	}
	if c.Solid {
		edges = locale.T("solid edges")
	}
	goal := locale.T("Grow to {length} against the clock", locale.Int("length", c.Goal))
	items := append([]view.Item{menu.Entry(view.Food, goal, "", locale.Sentence(locale.List(terms.Pace(c.Spec("").Rules), foods, edges)))}, twistTips(c.Twists.Each())...)
	if company := terms.Company[c.Mode]; c.Mode != game.Basic {
		items = append(items, tip(modePictures[c.Mode], company.Name, company.Summary))
	}
	if c.PowerUps {
		items = append(items, tip(view.PowerPicture(game.Shield), "Power-ups", "Pick one up before it goes."))
	}
	return items
}
