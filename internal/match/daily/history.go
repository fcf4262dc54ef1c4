package daily

import (
	"maps"
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
)

// Result is the best of a person's tries at one challenge.
type Result struct {
	Tries  int `json:"tries"`
	Length int `json:"length"`
	Ticks  int `json:"ticks,omitempty"` // that the win took; 0 if there has been none
	// Early is for a challenge that has only been played before its date.
	Early bool `json:"early,omitempty"`
}

// Won reports whether a try reached the goal.
func (r Result) Won() bool { return r.Ticks > 0 }

// Mark returns the result as a challenge's objective measures it.
func (r Result) Mark() match.Mark {
	return match.Mark{Amount: float64(r.Length), Reached: r.Won(), Time: match.Duration(game.Standard(), r.Ticks)}
}

// Beats reports whether it is the better result of a challenge.
func (r Result) Beats(other Result) bool {
	return match.Objective{Kind: match.QuickestToLength}.Compare(r.Mark(), other.Mark()) > 0
}

// History is the results of the dates that have been played.
type History map[Date]Result

// Add counts a try.
func (h History) Add(date Date, try Result) {
	best, played := h[date]
	tries, early := best.Tries+1, try.Early && (best.Early || !played)
	if try.Beats(best) {
		best = try
	}
	best.Tries, best.Early = tries, early
	h[date] = best
}

// Streaks returns the longest run of played dates that has not lapsed, and the longest of all. A run lapses once
// it ends before yesterday. It does not matter when a date was played, so a wrong clock can spoil nothing;
// but one that was played early waits for its day.
func (h History) Streaks(today Date) (present, best int) {
	run, last := 0, Date(0)
	for _, date := range slices.Sorted(maps.Keys(h)) {
		if h[date].Early && date > today {
			continue
		}
		if date != last+1 {
			run = 0
		}
		run, last = run+1, date
		if best = max(best, run); date >= today-1 {
			present = max(present, run)
		}
	}
	return present, best
}
