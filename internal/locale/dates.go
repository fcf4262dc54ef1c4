package locale

import (
	"time"

	"snakegame/internal/text"
)

var (
	months = [...]Message{"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"}
	// Russian, for one, declines a month that follows a day.
	monthsOfDays = [...]Message{
		"with a day|January", "with a day|February", "with a day|March", "with a day|April",
		"with a day|May", "with a day|June", "with a day|July", "with a day|August",
		"with a day|September", "with a day|October", "with a day|November", "with a day|December",
	}
	shortMonths = [...]Message{"Jan", "Feb", "Mar", "Apr", "short|May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
	weekdays    = [...]Message{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"}
)

// Day spells a date without its year: 2 January.
func Day(t time.Time) string { return date("{day} {month}", t, monthsOfDays) }

// ShortDay spells it in few letters: 2 Jan.
func ShortDay(t time.Time) string { return date("short|{day} {month}", t, shortMonths) }

// Date spells it in full: 2 January 2006.
func Date(t time.Time) string { return date("{day} {month} {year}", t, monthsOfDays) }

// ShortDate spells that in few letters: 2 Jan 2006.
func ShortDate(t time.Time) string { return date("short|{day} {month} {year}", t, shortMonths) }

// Weekday spells it as a heading, with the day of the week: Monday 2 January.
func Weekday(t time.Time) string { return text.Title(date("{weekday} {day} {month}", t, monthsOfDays)) }

// Month spells the heading of a calendar: January 2006.
func Month(t time.Time) string { return text.Title(date("{month} {year}", t, months)) }

// Moment spells a day and a time of day: 2 Jan 15:04.
func Moment(t time.Time) string {
	return T("{date} {time}", Text("date", ShortDay(t)), Text("time", t.Format("15:04")))
}

func date(form Message, t time.Time, months [12]Message) string {
	day := Number(t.Day())
	if t.Day() == 1 {
		day = T("first day of a month|1") // French has 1er
	}
	return T(form, Text("day", day), Text("month", T(months[t.Month()-1])), Text("weekday", T(weekdays[t.Weekday()])), Text("year", t.Format("2006")))
}
