package describe

import (
	"strings"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// Day says whose day's challenge a match is. It is "" for any other match.
func Day(spec match.Spec) string {
	date, err := daily.ParseDate(spec.Daily)
	if err != nil {
		return ""
	}
	return locale.T("The daily challenge of {date}.", locale.Text("date", locale.Date(date.Time())))
}

// dated puts the date of a daily challenge before some words about it.
func dated(spec match.Spec, words string) string {
	if spec.Daily == "" {
		return words
	}
	return locale.T("{daily}: {words}", locale.Text("daily", spec.Title()), locale.Text("words", words))
}

// AddDaily puts the try, the day's best and the streak in place of the scores.
func AddDaily(p *view.Page, news store.DailyNews, now time.Time) {
	if p.Celebrate = news.Try.Won(); news.NewBest {
		p.Badge = locale.T("New best for this day!")
	}
	c := news.Challenge
	streak, _ := news.History.Streaks(now)
	p.Figures = []view.Item{
		DailyFigure(view.Daily, "This try", c, news.Try), DailyFigure(view.Trophy, "Best today", c, news.History[c.Date]), StreakFigure(view.Streak, "Streak", streak),
	}
	if c.Date != daily.DateOf(now) {
		p.Figures[1].Label = locale.T("Best for {date}", locale.Text("date", locale.ShortDay(c.Date.Time())))
	}
	if p.Scores, p.Lines = nil, []string{ShareLine(news, now)}; c.Date > daily.DateOf(now) {
		p.Lines = append(p.Lines, locale.T("It joins your streak when its day comes."))
	}
}

// DailyFigure shows a result at a challenge.
func DailyFigure(picture view.Picture, label locale.Message, c daily.Challenge, r daily.Result) view.Item {
	figure := view.Item{Picture: picture, Label: locale.T(label), Value: locale.T("None yet")}
	if r.Tries > 0 {
		figure.Value = text.Title(c.Objective().Words(r.Mark()))
	}
	return figure
}

// StreakFigure shows a run of days.
func StreakFigure(picture view.Picture, label locale.Message, days int) view.Item {
	return view.Item{Picture: picture, Label: locale.T(label), Value: locale.N("{count} day", "{count} days", days)}
}

// DailyResult gives a day's best and its tries, in mid-sentence.
func DailyResult(c daily.Challenge, r daily.Result) string {
	if r.Won() {
		return locale.N("won in {time}, {count} try", "won in {time}, {count} tries", r.Tries, locale.Text("time", c.Objective().Words(r.Mark())))
	}
	return locale.N("length {length} of {goal}, {count} try", "length {length} of {goal}, {count} tries", r.Tries, locale.Int("length", r.Length), locale.Int("goal", c.Goal))
}

// ShareLine gives the day's best, with a bar of how near it came to the goal. It names nothing of the mix.
func ShareLine(news store.DailyNews, now time.Time) string {
	const dots = 5
	c, best := news.Challenge, news.History[news.Challenge.Date]
	filled := min(max(dots*best.Length/c.Goal, 0), dots)
	values := []locale.Value{
		locale.Text("date", c.Date.String()), locale.Text("bar", strings.Repeat("●", filled)+strings.Repeat("○", dots-filled)), locale.Text("result", DailyResult(c, best)),
	}
	if days, _ := news.History.Streaks(now); days > 1 {
		return locale.T("SnakeGame {date} {bar} {result}, streak {days}", append(values, locale.Int("days", days))...)
	}
	return locale.T("SnakeGame {date} {bar} {result}", values...)
}
