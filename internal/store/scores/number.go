package scores

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"snakegame/internal/text"
)

// maxNumber is far above any real score or length, and fits an int.
const maxNumber = 1e9

// The ways a spreadsheet spells a number, by country.
var (
	eitherWay    = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	decimalPoint = regexp.MustCompile(`^\d{1,3}([,'’ \x{A0}\x{202F}]\d{3})+(\.\d+)?$`)
	decimalComma = regexp.MustCompile(`^(\d+|\d{1,3}([.'’ \x{A0}\x{202F}]\d{3})+)(,\d+)?$`)
)

// parseScore refuses a number such as 1.200, whose mark may be for thousands.
// It takes 7.000 and 12.500 for the usual whole and half points, except between
// semicolons, which come from countries that write decimal commas.
func parseScore(cell string, separator rune) (float64, error) {
	usual := separator != ';' && (strings.HasSuffix(cell, ".000") || strings.HasSuffix(cell, ".500"))
	if !usual && readsEitherWay(cell) {
		return 0, fmt.Errorf("the score %q could have thousands or decimals; write it like 1234 or 12.5", cell)
	}
	return parseNumber("score", cell)
}

// scoreCell writes a score so that parseScore has no doubt.
func scoreCell(score float64) string {
	cell := text.Score(score)
	if readsEitherWay(cell) {
		return cell + "0"
	}
	return cell
}

// readsEitherWay spares most cells the pattern, which is slow by comparison.
func readsEitherWay(cell string) bool {
	mark := strings.IndexAny(cell, ".,")
	return mark > 0 && len(cell[mark:]) == len(".000") && eitherWay.MatchString(cell)
}

func parseLength(cell string) (int, error) {
	if cell == "" {
		return 0, nil
	}
	if readsEitherWay(cell) {
		cell = strings.NewReplacer(".", "", ",", "").Replace(cell) // A length has no decimals.
	}
	length, err := parseNumber("length", cell)
	if err == nil && length != math.Trunc(length) {
		err = fmt.Errorf("the length %.32q is not a whole number", cell)
	}
	return int(length), err
}

// parseNumber reads the score or the length, as named by what.
func parseNumber(what, cell string) (float64, error) {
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
