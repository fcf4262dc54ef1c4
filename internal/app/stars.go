package app

import (
	"fmt"
	"time"

	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
)

const noStars = "Stars are for one player, under the level's own rules."

func starsOf(won int, times level.StarTimes) view.Stars {
	return view.Stars{Won: min(won, times.Most()), Of: times.Most()}
}

// starLines says what the stars of a match ask for, or why it has none.
func starLines(spec match.Spec) []string {
	switch times := spec.StarTimes(); {
	case !times.Given() || spec.IsParty():
		return nil
	case !spec.EarnsStars():
		return []string{noStars}
	default:
		return []string{fmt.Sprintf("Three stars within %s, two within %s.", clockTime(times.Three), clockTime(times.Two))}
	}
}

// showStars puts out a star as its time goes by.
func (r *round) showStars(status *view.Status) {
	if times := r.game.StarTimes(); times.Given() && r.game.EarnsStars() {
		status.Stars = starsOf(times.Earned(match.Elapsed(&r.world.Scene)), times)
	}
}

// addStars rates a win on a level, and says what would better it.
func (r *result) addStars(p *page) {
	news := r.receipt.Level
	if news.Stars == 0 {
		if _, won := r.world.Winner(); won && r.game.Pilot == "" && !r.game.EarnsStars() {
			p.Lines = append(p.Lines, starLines(r.game.Spec)...)
		}
		return
	}
	taken, best := match.Elapsed(&r.world.Scene), news.Before.Time(r.world.Rules.Speed)
	p.Stars = starsOf(news.Stars, news.StarTimes)
	// On a level it is the time that counts, so it takes the place of the score's rank.
	p.Badge, p.Lines = "", []string{fmt.Sprintf("Won in %s.", exactTime(taken))}
	switch {
	case best > taken && news.Kept:
		p.Badge = "New best time!"
		p.Lines[0] += fmt.Sprintf(" Your best was %s.", exactTime(best))
	case best > 0:
		p.Lines[0] += fmt.Sprintf(" Your best is %s.", exactTime(best))
	}
	if news.Stars < p.Stars.Of {
		next := [...]string{1: "Two stars within " + clockTime(news.StarTimes.Two), 2: "Three stars within " + clockTime(news.StarTimes.Three)}
		p.Lines = append(p.Lines, next[news.Stars]+".")
	}
}

func clockTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// exactTime rounds up to a tenth of a second, so that a time that missed a star never looks as if it made it.
func exactTime(d time.Duration) string {
	const tenth = time.Second / 10
	d = (d + tenth - 1).Truncate(tenth)
	return fmt.Sprintf("%s.%d", clockTime(d), d%time.Second/tenth)
}
