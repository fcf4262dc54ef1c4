package daily

import (
	"fmt"
	"strings"
	"time"
)

const secondsADay = 24 * 60 * 60

// firstDate is a Monday, so a Date's remainder by 7 is its day of the week.
var firstDate = time.Date(1, time.January, 1, 0, 0, 0, 0, time.UTC)

// Date is a day of the calendar, in no time zone. It counts days, so the day after it is one more.
type Date int

// DateOf returns the date of a moment in its own time zone.
func DateOf(moment time.Time) Date {
	_, offset := moment.Zone()
	return Date((moment.Unix() + int64(offset) - firstDate.Unix()) / secondsADay)
}

// TimeLeft returns how long it is until the next date begins, in a moment's own time zone.
func TimeLeft(moment time.Time) time.Duration {
	year, month, day := moment.Date()
	next := time.Date(year, month, day+1, 0, 0, 0, 0, moment.Location())
	if DateOf(next) == DateOf(moment) { // the clocks skip that midnight
		_, next = next.ZoneBounds()
	}
	return next.Sub(moment)
}

// ParseDate reads a date as String writes it.
func ParseDate(text string) (Date, error) {
	midnight, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil || midnight.Before(firstDate) {
		return 0, fmt.Errorf("give a real date as YYYY-MM-DD, such as 2027-01-05, not %.40q", text)
	}
	return DateOf(midnight), nil
}

// Time returns the midnight at which the date begins in UTC.
func (d Date) Time() time.Time { return firstDate.AddDate(0, 0, int(d)) }

// Weekday counts from 0 for Monday.
func (d Date) Weekday() int { return int(d % 7) }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText lets a date be a key or a value in JSON.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is ParseDate for JSON.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}
