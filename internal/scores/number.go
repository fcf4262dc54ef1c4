package scores

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// maxNumber is far above any real score or length, and fits an int.
const maxNumber = 1e9

// The ways a spreadsheet spells a number, by country.
var (
	eitherWay    = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	decimalPoint = regexp.MustCompile(`^\d{1,3}([,'’ \x{A0}\x{202F}]\d{3})+(\.\d+)?$`)
	decimalComma = regexp.MustCompile(`^(\d+|\d{1,3}([.'’ \x{A0}\x{202F}]\d{3})+)(,\d+)?$`)
)

// parseNumber reads the score or the length, as named by what.
func parseNumber(what, cell string) (float64, error) {
	if strings.Contains(cell, ",") && eitherWay.MatchString(cell) {
		return 0, fmt.Errorf("the comma in the %s %q could mark thousands or decimals; write it like 1234 or 12.5", what, cell)
	}
	number, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		number, err = strconv.ParseFloat(plainSpelling(cell), 64)
	}
	if err != nil || !(number >= 0 && number <= maxNumber) {
		return 0, fmt.Errorf("the %s %.32q is not a number from 0 to %.0f", what, cell, maxNumber)
	}
	return number, nil
}

// plainSpelling drops the marks between thousands and makes the decimal mark a
// point. It returns "" for what is no number.
func plainSpelling(cell string) string {
	var decimalMark rune
	switch {
	case decimalPoint.MatchString(cell) && !strings.HasPrefix(cell, "0"):
		decimalMark = '.'
	case decimalComma.MatchString(cell):
		decimalMark = ','
	default:
		return ""
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == decimalMark:
			return '.'
		case r >= '0' && r <= '9':
			return r
		}
		return -1
	}, cell)
}

// FormatScore spells a score as the table and the file do: 7, 12.5.
func FormatScore(score float64) string {
	return strconv.FormatFloat(score, 'f', -1, 64)
}
