package locale

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Number spells a number with no needless decimals: 7, 12.5.
func Number[Kind int | float64](number Kind) string {
	if whole := int32(number); Kind(whole) == number {
		return strconv.Itoa(int(whole))
	}
	return withDecimalMark(strconv.FormatFloat(float64(number), 'f', -1, 64))
}

// Tenths spells a number with one decimal: 2.0.
func Tenths(number float64) string { return withDecimalMark(strconv.FormatFloat(number, 'f', 1, 64)) }

func withDecimalMark(digits string) string {
	whole, fraction, found := strings.Cut(digits, ".")
	if !found {
		return digits
	}
	return T("decimal number|{whole}.{fraction}", Text("whole", whole), Text("fraction", fraction))
}

// Ordinal spells a place in a ranking: 1st, 12th.
func Ordinal(place int) string {
	if place == 1 {
		return T("place|1st") // French has 1er, but 21e
	}
	form := Message("place|{number}th")
	if special, ok := map[int]Message{1: "places 21, 31 and so on|{number}st", 2: "place|{number}nd", 3: "place|{number}rd"}[place%10]; ok && place%100/10 != 1 {
		form = special
	}
	return T(form, Int("number", place))
}

// Stopwatch spells a time to a tenth of a second: 1:05.3. It rounds up,
// so that a time that missed a mark never looks as if it made it.
func Stopwatch(d time.Duration) string { return withDecimalMark(stopwatch(d)) }

func stopwatch(d time.Duration) string {
	const tenth = time.Second / 10
	d = (d.Truncate(time.Millisecond) + tenth - 1).Truncate(tenth)
	return fmt.Sprintf("%d:%02d.%d", d/time.Minute, d%time.Minute/time.Second, d%time.Second/tenth)
}

// Clock is Stopwatch without the tenth, so that the two never disagree: 1:05.
func Clock(d time.Duration) string {
	whole, _, _ := strings.Cut(stopwatch(d), ".")
	return whole
}
