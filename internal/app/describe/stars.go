package describe

import (
	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// Stars rates a result against all that a level has to give.
func Stars(won int, times level.StarTimes) view.Stars {
	return view.Stars{Won: min(won, times.Most()), Of: times.Most()}
}

// StarsLeft returns those that can still be won: one goes out as each time goes by.
func StarsLeft(spec match.Spec, scene *game.Scene) view.Stars {
	if times := spec.StarTimes(); times.Given() && spec.EarnsStars() {
		return Stars(times.Earned(match.Elapsed(scene)), times)
	}
	return view.Stars{}
}

// starLines says what the stars of a match ask for, or why it has none.
func starLines(spec match.Spec) []string {
	switch times := spec.StarTimes(); {
	case !times.Given() || spec.IsParty():
		return nil
	case !spec.EarnsStars():
		return []string{locale.T("Stars are for one player, under the level's own rules.")}
	default:
		return []string{locale.T("Three stars within {three}, two within {two}.", locale.Text("three", locale.Clock(times.Three)), locale.Text("two", locale.Clock(times.Two)))}
	}
}

// AddStars rates a win on a level, and says what would better it.
func AddStars(p *view.Page, spec match.Spec, scene *game.Scene, news store.LevelNews) {
	if news.Stars == 0 {
		if _, won := scene.Winner(); won && !spec.Piloted() && !spec.EarnsStars() {
			p.Lines = append(p.Lines, starLines(spec)...)
		}
		return
	}
	taken, best := match.Elapsed(scene), news.Before.Time(scene.Rules.Speed)
	time, before := locale.Text("time", locale.Stopwatch(taken)), locale.Text("best", locale.Stopwatch(best))
	p.Stars, p.Badge, p.Lines = Stars(news.Stars, news.StarTimes), "", []string{locale.T("Won in {time}.", time)}
	switch {
	case best > taken && news.Kept:
		p.Badge, p.Lines[0] = locale.T("New best time!"), locale.T("Won in {time}. Your best was {best}.", time, before)
	case best > 0:
		p.Lines[0] = locale.T("Won in {time}. Your best is {best}.", time, before)
	}
	switch {
	case !news.Kept:
		p.Lines = append(p.Lines, locale.T("This win is not stored."))
	case spec.Rules.Gentle:
		p.Lines = append(p.Lines, locale.T("A gentle win earns one star."))
	case news.Stars >= p.Stars.Of:
	case news.Stars == 1:
		p.Lines = append(p.Lines, locale.T("Two stars within {time}.", locale.Text("time", locale.Clock(news.StarTimes.Two))))
	default:
		p.Lines = append(p.Lines, locale.T("Three stars within {time}.", locale.Text("time", locale.Clock(news.StarTimes.Three))))
	}
}
