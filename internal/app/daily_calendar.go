package app

import (
	"fmt"
	"strconv"

	"snakegame/internal/match/daily"
	"snakegame/internal/view"
)

// addCalendar adds a month, in weeks that begin on Monday. Left and right turn it, as far as the present one.
func (s *dailyScreen) addCalendar(p *page) {
	now := s.today().Time()
	month := now.AddDate(0, 0, 1-now.Day()).AddDate(0, -s.monthsBack, 0)
	turn := func(step int) { s.monthsBack = max(0, s.monthsBack-step) }
	p.add(control{
		Item:   view.Item{Kind: view.Month, Label: month.Format("January 2006"), Note: "Mo Tu We Th Fr Sa Su", Latest: s.monthsBack == 0},
		adjust: turn, press: func() { turn(1) },
	})

	first, end := daily.DateOf(month), daily.DateOf(month.AddDate(0, 1, 0))
	var days []control
	for date := first - daily.Date(first.Weekday()); date < end || date.Weekday() != 0; date++ {
		if date < first || date >= end {
			days = append(days, control{Item: view.Item{Kind: view.Day, Inert: true}})
		} else {
			days = append(days, s.day(date))
		}
	}
	p.addGrid(7, days...)
}

// day keeps the mix of a day to come a surprise.
func (s *dailyScreen) day(date daily.Date) control {
	result, played := s.history[date]
	item := view.Item{
		Kind: view.Day, Label: strconv.Itoa(date.Time().Day()),
		Won: result.Won(), Played: played, Today: date == s.today(), Inert: date > s.today(),
	}
	c, outcome := daily.On(date), "Not played yet."
	if played {
		outcome = fmt.Sprintf("%s, %s.", resultWords(c, result), tries(result))
	}
	item.Note = fmt.Sprintf("%s: %s. %s", date.Time().Format("2 January"), twistWords(c.Twists), outcome)
	return control{Item: item, main: item.Today, press: func() { s.play(date) }}
}
