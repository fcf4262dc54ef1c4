package daily

import (
	"maps"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
)

// Result is the best of a person's tries at one challenge. It has no tries if they were all left unfinished.
type Result struct {
	Tries  int `json:"tries"`
	Length int `json:"length"`
	Ticks  int `json:"ticks,omitempty"` // that the win took; 0 if there has been none
	// Early is for a challenge that has only been played before its date.
	Early bool `json:"early,omitempty"`
	// Zone is how many minutes ahead of UTC the player's clock was. Days were once UTC's for everyone, so 0 is right for those.
	Zone int `json:"zone,omitempty"`
	// Bridged is for a day that follows the one before last, since a move to another time zone cut the day between them short.
	Bridged bool `json:"bridged,omitempty"`
}

// dateThere returns the date at some moment, where the challenge was played.
func (r Result) dateThere(moment time.Time) Date {
	return DateOf(moment.In(time.FixedZone("", r.Zone*60)))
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

// Play notes that a date's challenge was played at some moment, which is all that a streak asks.
func (h History) Play(date Date, at time.Time) {
	day, played := h[date]
	if _, offset := at.Zone(); !played {
		day.Early, day.Zone = true, offset/60
	}
	day.Early = day.Early && date > DateOf(at)
	_, followsOn := h[date-1]
	if last, ok := h[date-2]; ok && !followsOn && date == DateOf(at) && last.dateThere(at) < date {
		day.Bridged = true
	}
	h[date] = day
}

// Add counts a try.
func (h History) Add(date Date, try Result) {
	day := h[date]
	if day.Tries++; try.Beats(day) {
		day.Length, day.Ticks = try.Length, try.Ticks
	}
	h[date] = day
}

// Merge keeps the better of two results for each date, and returns how many dates that changes.
// Both may count the same tries, so their number is the larger and not the sum.
func (h History) Merge(other History) (changed int) {
	for date, theirs := range other {
		ours, played := h[date]
		day := ours
		if !played || ours.Early && !theirs.Early {
			day.Early, day.Zone = theirs.Early, theirs.Zone
		}
		if theirs.Beats(day) {
			day.Length, day.Ticks = theirs.Length, theirs.Ticks
		}
		day.Tries, day.Bridged = max(day.Tries, theirs.Tries), day.Bridged || theirs.Bridged
		if h[date] = day; !played || day != ours {
			changed++
		}
	}
	return changed
}

// Streaks returns the longest run of played dates that has not lapsed, and the longest of all. A run lapses once it ends
// before yesterday, both here and where it was last played. It does not matter when a date was played, so a wrong clock
// can spoil nothing; but one that was played early waits for its day.
func (h History) Streaks(now time.Time) (present, best int) {
	run, last := 0, Date(0)
	for _, date := range slices.Sorted(maps.Keys(h)) {
		day := h[date]
		here, there := DateOf(now), day.dateThere(now)
		if day.Early && date > max(here, there) {
			continue
		}
		if date != last+1 && !(day.Bridged && date == last+2) {
			run = 0
		}
		run, last = run+1, date
		if best = max(best, run); date >= min(here, there)-1 {
			present = max(present, run)
		}
	}
	return present, best
}
