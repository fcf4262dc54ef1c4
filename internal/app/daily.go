package app

import (
	"fmt"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match/daily"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// dailyScreen is today's challenge beside a calendar of the others.
type dailyScreen struct {
	*sheet
	history    daily.History
	monthsBack int
}

// PlayDaily shows a date's challenge, ready to start.
func (a *App) PlayDaily(date daily.Date) error { return a.Play(daily.On(date).Spec(a.Setup.Names[0])) }

func (a *App) today() daily.Date { return daily.DateOf(a.now) }

func (a *App) openDaily() {
	var history daily.History
	var err error
	a.await(func() { history, err = a.Store.Dailies() }, func() {
		s := &dailyScreen{history: history}
		s.sheet = a.newSheet(s.page)
		s.focus = s.page().count() - 1 // Play
		if err != nil {
			s.complain(err)
		}
		a.open(s)
	})
}

func (s *dailyScreen) page() page {
	p, today := sheetPage("Daily"), s.today()
	streak, bestStreak := s.history.Streaks(today)
	p.Figures = []view.Item{
		{Picture: view.Trophy, Label: "Best today", Value: resultFigure(s.history[today])},
		streakFigure(streak),
		{Picture: view.Star, Label: "Best streak", Value: text.Count(bestStreak, "day")},
	}
	p.add(control{Item: view.Item{Kind: view.Heading, Label: today.Time().Format("Monday 2 January"), Value: timeLeft(today, s.now)}})
	for _, item := range mixEntries(daily.On(today)) {
		p.add(control{Item: item})
	}
	s.addCalendar(&p)
	play := s.button("Play today", view.Play, input.Nothing, func() { s.play(today) })
	play.main = true
	p.add(s.backButton(), play)

	p.Footnote = "Each day that you play adds to your streak, even one made up later."
	if controls := slices.Concat(p.rows...); s.focus < len(controls) && controls[s.focus].Kind == view.Day {
		p.Footnote = controls[s.focus].Note
	}
	return p
}

func (s *dailyScreen) play(date daily.Date) {
	if err := s.PlayDaily(date); err != nil {
		s.complain(err)
	}
}

func streakFigure(days int) view.Item {
	return view.Item{Picture: view.Streak, Label: "Streak", Value: text.Count(days, "day")}
}

// timeLeft says how long it is until the next challenge.
func timeLeft(today daily.Date, now time.Time) string {
	left := (today + 1).Time().Sub(now)
	if left > time.Hour {
		return fmt.Sprintf("%d h left", left/time.Hour)
	}
	return fmt.Sprintf("%d min left", (left+time.Minute-1)/time.Minute)
}

// mixEntries describes a challenge.
func mixEntries(c daily.Challenge) []view.Item {
	var foods, edges string
	if c.Foods > 1 {
		foods = fmt.Sprint(c.Foods, " foods at once")
		if c.Twists.Has(game.Portal) {
			foods = fmt.Sprint(c.Foods, " pairs of food")
		}
	}
	if c.Solid {
		edges = "solid edges"
	}
	items := []view.Item{tip(view.Food, fmt.Sprintf("Grow to %d against the clock", c.Goal), sentence(phrases(string(c.Speed)+" speed", foods, edges)))}
	for _, twist := range twistsIn(c.Twists) {
		items = append(items, tip(view.TwistPicture(twist), twistWords(twist), twistSummaries[twist]))
	}
	if note, ok := companyNotes[c.Mode]; ok {
		items = append(items, tip(modePictures[c.Mode], text.Title(modeCompany[c.Mode]), note))
	}
	if c.PowerUps {
		items = append(items, tip(view.PowerPicture(game.Shield), "Power-ups", "Pick one up before it goes."))
	}
	return items
}

var companyNotes = map[game.Mode]string{
	game.Computer: "It is after the same food.",
	game.Peacock:  "Keep your whole body clear of it.",
	game.Both:     "One takes your food, and one kills at a touch.",
}
