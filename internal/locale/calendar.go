package locale

// WeekdayHeadings returns the heads of a calendar's columns, from Monday.
func WeekdayHeadings() (headings []string) {
	for _, day := range [...]Message{"weekday|Mo", "weekday|Tu", "weekday|We", "weekday|Th", "weekday|Fr", "weekday|Sa", "weekday|Su"} {
		headings = append(headings, T(day))
	}
	return headings
}
