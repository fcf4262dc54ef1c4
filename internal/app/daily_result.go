package app

import (
	"fmt"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// addDaily puts the try, the day's best and the streak in place of the scores and the rank, since days cannot be compared by points.
func (r *result) addDaily(p *page) {
	news := r.receipt.Daily
	if news.History == nil {
		return
	}
	p.Badge, p.Celebrate = "", news.Try.Won()
	if news.NewBest {
		p.Badge = "New best for this day!"
	}
	streak, _ := news.History.Streaks(r.today())
	p.Figures = []view.Item{
		{Picture: view.Daily, Label: "This try", Value: resultFigure(news.Try)},
		{Picture: view.Trophy, Label: "Best", Value: resultFigure(news.History[news.Challenge.Date])},
		streakFigure(streak),
	}
	line := shareLine(news, r.today())
	p.Scores, p.Lines = nil, []string{line}
	if news.Challenge.Date > r.today() {
		p.Lines = append(p.Lines, "It joins your streak when its day comes.")
	}
	p.add(
		r.copyButton("Copy this line", strings.TrimSpace(line+" "+r.link())),
		r.button("Calendar", view.Daily, input.Nothing, func() {
			r.Home()
			r.openDaily()
		}),
	)
	if !r.Windowed && p.Footnote == "" {
		p.Footnote = "The line is also printed when you leave."
	}
}

// shareLine gives the day's best, with a bar of how near it came to the goal. It names nothing of the mix.
func shareLine(news store.DailyNews, today daily.Date) string {
	const dots = 5
	c, best := news.Challenge, news.History[news.Challenge.Date]
	filled := min(max(dots*best.Length/c.Goal, 0), dots)
	streak := ""
	if days, _ := news.History.Streaks(today); days > 1 {
		streak = fmt.Sprint("streak ", days)
	}
	bar := strings.Repeat("●", filled) + strings.Repeat("○", dots-filled)
	return fmt.Sprintf("%s %s %s %s", gameName, c.Date, bar, phrases(strings.ToLower(resultWords(c, best)), tries(best), streak))
}

// resultFigure is the time of a win to a tenth of a second, or else the length that was reached.
func resultFigure(r daily.Result) string {
	switch {
	case r.Won():
		return exactTime(time.Duration(r.Ticks) * time.Second / game.TicksPerSecond)
	case r.Tries > 0:
		return fmt.Sprint("Length ", r.Length)
	}
	return "None yet"
}

func resultWords(c daily.Challenge, r daily.Result) string {
	if r.Won() {
		return "Won in " + resultFigure(r)
	}
	return fmt.Sprint(resultFigure(r), " of ", c.Goal)
}

func tries(r daily.Result) string {
	if r.Tries == 1 {
		return "1 try"
	}
	return fmt.Sprint(r.Tries, " tries")
}
