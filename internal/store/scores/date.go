package scores

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The ways a spreadsheet or a person spells a date.
var (
	plainLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2.1.2006", "2.1.06",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006", "January 2, 2006",
	}
	dayFirstLayouts   = []string{"2/1/2006", "2/1/06", "2-1-2006"}
	monthFirstLayouts = []string{"1/2/2006", "1/2/06", "1-2-2006"}

	timeOfDay = regexp.MustCompile(`[T ]\d\d?:\d\d.*$`)

	// A date that has lost its formatting is a count of days since this one.
	spreadsheetDayZero = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
)

// A dateReader settles whether 01/02/2026 is in January or February from the
// other dates in the file.
type dateReader struct {
	sawDayFirst, sawMonthFirst bool
}

// read returns the date as time.DateOnly, or else the cell as it is and why.
// It notes which way round a date is, if it can only be one way.
func (r *dateReader) read(cell string) (string, error) {
	if date := tryLayouts(cell, plainLayouts); date != "" {
		return date, nil
	}
	if days, err := strconv.Atoi(cell); err == nil && len(cell) == 5 {
		return spreadsheetDayZero.AddDate(0, 0, days).Format(time.DateOnly), nil
	}
	dayFirst, monthFirst := tryLayouts(cell, dayFirstLayouts), tryLayouts(cell, monthFirstLayouts)
	switch {
	case dayFirst == "" && monthFirst == "":
		return cell, fmt.Errorf("%.32q is not a date; write it like 2026-12-25", cell)
	case dayFirst == "":
		r.sawMonthFirst = true
		return monthFirst, nil
	case monthFirst == "":
		r.sawDayFirst = true
		return dayFirst, nil
	case monthFirst == dayFirst:
		return dayFirst, nil
	case r.sawDayFirst == r.sawMonthFirst:
		return cell, fmt.Errorf("the date %.32q could be %s or %s; write the one that is meant", cell, dayFirst, monthFirst)
	case r.sawDayFirst:
		return dayFirst, nil
	}
	return monthFirst, nil
}

func tryLayouts(cell string, layouts []string) string {
	if strings.Contains(cell, ":") {
		cell = timeOfDay.ReplaceAllString(cell, "")
	}
	for _, layout := range layouts {
		if date, err := time.Parse(layout, cell); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return ""
}

// isPlainDate reports whether a cell is a date as the game writes it, or empty.
func isPlainDate(cell string) bool {
	if cell == "" {
		return true
	}
	_, err := time.Parse(time.DateOnly, cell)
	return err == nil
}
