package level

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"snakegame/game"
)

// MostStars is what the quickest win earns. Any win earns one.
const MostStars = 3

// StarTimes are the longest that a win may take for two stars and for three. They are zero for a level that has none.
type StarTimes struct{ Two, Three time.Duration }

// timeShares are each speed's times, in percent of the normal speed's. They follow the model's median
// times rather than the snake's pace, since a player reacts no sooner in a faster game.
var timeShares = map[game.Speed]time.Duration{game.Slow: 155, game.Normal: 100, game.Fast: 68}

// Given reports whether the level has times.
func (t StarTimes) Given() bool { return t != StarTimes{} }

// Most returns how many stars the level has to give.
func (t StarTimes) Most() int { return t.Earned(0) }

// At returns the times for a speed, in whole seconds.
func (t StarTimes) At(speed game.Speed) StarTimes {
	scaled := func(normal time.Duration) time.Duration {
		return (normal * timeShares[speed] / 100).Round(time.Second)
	}
	return StarTimes{scaled(t.Two), scaled(t.Three)}
}

// Earned returns the stars for a win that took so long.
func (t StarTimes) Earned(taken time.Duration) int {
	switch {
	case !t.Given() || taken > t.Two:
		return 1
	case taken > t.Three:
		return 2
	}
	return MostStars
}

const timePattern = `(?:(\d{1,3}):([0-5]\d)|(\d{1,5}) ?s?)`

var starsPattern = regexp.MustCompile(`(?i)^` + timePattern + `[ ,;/]+` + timePattern + `$`)

// parseStarTimes takes the two times in either order, since three stars can only be for the shorter.
func parseStarTimes(value string) (StarTimes, error) {
	var first, second time.Duration
	if parts := starsPattern.FindStringSubmatch(value); parts != nil {
		first, second = duration(parts[1], parts[2]+parts[3]), duration(parts[4], parts[5]+parts[6])
	}
	if first == second || min(first, second) == 0 {
		return StarTimes{}, fmt.Errorf(`must be two different times, for two stars and for three, such as "1:30 0:45" or "90 45", not %.40q`, value)
	}
	return StarTimes{max(first, second), min(first, second)}, nil
}

// duration takes digits, or nothing for 0.
func duration(minutes, seconds string) time.Duration {
	m, _ := strconv.Atoi(minutes)
	s, _ := strconv.Atoi(seconds)
	return time.Duration(m)*time.Minute + time.Duration(s)*time.Second
}
