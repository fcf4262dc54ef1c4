package locale

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Number spells a number with no needless decimals: 7, 12.5.
func Number[Kind int | float64](number Kind) string {
	return strconv.FormatFloat(float64(number), 'f', -1, 64)
}

// Tenths spells a number with one decimal: 2.0.
func Tenths(number float64) string { return strconv.FormatFloat(number, 'f', 1, 64) }

// Ordinal spells a place in a ranking: 1st, 12th.
func Ordinal(place int) string {
	form := Message("{number}th")
	if special, ok := map[int]Message{1: "{number}st", 2: "{number}nd", 3: "{number}rd"}[place%10]; ok && place%100/10 != 1 {
		form = special
	}
	return T(form, Int("number", place))
}

// Stopwatch spells a time to a tenth of a second: 1:05.3. It rounds up,
// so that a time that missed a mark never looks as if it made it.
func Stopwatch(d time.Duration) string {
	const tenth = time.Second / 10
	d = (d.Truncate(time.Millisecond) + tenth - 1).Truncate(tenth)
	return fmt.Sprintf("%d:%02d.%d", d/time.Minute, d%time.Minute/time.Second, d%time.Second/tenth)
}

// Clock is Stopwatch without the tenth, so that the two never disagree: 1:05.
func Clock(d time.Duration) string {
	whole, _, _ := strings.Cut(Stopwatch(d), ".")
	return whole
}
