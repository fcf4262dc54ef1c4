package locale

import "time"

var weekdayHeadings = [...]Message{"weekday|Su", "weekday|Mo", "weekday|Tu", "weekday|We", "weekday|Th", "weekday|Fr", "weekday|Sa"}

// FirstWeekday returns the day on which a calendar's weeks begin.
func FirstWeekday() time.Weekday {
	first := T("first day of the week: Monday, Saturday or Sunday, in English|Monday")
	for day := range time.Weekday(len(weekdays)) {
		if day.String() == first {
			return day
		}
	}
	return time.Monday
}

// WeekdayHeadings returns the heads of a calendar's columns, from the FirstWeekday.
func WeekdayHeadings() (headings []string) {
	first := int(FirstWeekday())
	for column := range weekdayHeadings {
		headings = append(headings, T(weekdayHeadings[(first+column)%len(weekdayHeadings)]))
	}
	return headings
}
