package app

import (
	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match/daily"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const daysInWeek = 7

// addCalendar adds a month, in the language's weeks. Left and right turn it, as far as the present one.
func (s *dailyScreen) addCalendar(p *menu.Page) {
	now := s.today.Time()
	month := now.AddDate(0, 0, 1-now.Day()).AddDate(0, -s.monthsBack, 0)
	heading := menu.Stepper(view.Item{Label: locale.Month(month), Latest: s.monthsBack == 0},
		func(step int) { s.monthsBack = max(0, s.monthsBack-step) })
	heading.Kind = view.Month
	p.Add(heading)

	first, end := daily.DateOf(month), daily.DateOf(month.AddDate(0, 1, 0))
	var days []menu.Control
	blanks := (month.Weekday() - locale.FirstWeekday() + daysInWeek) % daysInWeek
	for date := first - daily.Date(blanks); date < end || len(days)%daysInWeek != 0; date++ {
		if date < first || date >= end {
			days = append(days, menu.Control{Item: view.Item{Kind: view.Day, Inert: true}})
		} else {
			days = append(days, s.day(date))
		}
	}
	p.AddGrid(daysInWeek, days...)
}

// day keeps the mix of a day to come a surprise.
func (s *dailyScreen) day(date daily.Date) menu.Control {
	result, played := s.history[date]
	c, outcome := daily.On(date), locale.T("Not played yet.")
	if result.Tries > 0 {
		outcome = locale.Sentence(describe.DailyResult(c, result))
	} else if played {
		outcome = locale.T("Played, but not finished.")
	}
	item := view.Item{
		Kind: view.Day, Label: locale.Number(date.Time().Day()), Won: result.Won(), Played: played, Today: date == s.today, Inert: date > s.today,
		Spoken: locale.Date(date.Time()),
		Note: locale.T("{date}: {twists}. {outcome}",
			locale.Text("date", locale.Day(date.Time())), locale.Text("twists", text.Title(terms.Mix(c.Twists))), locale.Text("outcome", outcome)),
	}
	return menu.Control{Item: item, Main: item.Today, Press: func() { s.play(date) }}
}
