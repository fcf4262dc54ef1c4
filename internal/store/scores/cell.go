package scores

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formulaSigns start a formula in a spreadsheet.
const formulaSigns = "-=+@＝＋－＠"

var (
	// numberOrDate is what a spreadsheet would convert: 007, 1e5, 3/4, 50%.
	numberOrDate = regexp.MustCompile(`^[.,($]?\d[\d .,:/%)+\-eE]*$`)
	// hiddenFormula starts a cell if a spreadsheet also splits at commas.
	hiddenFormula = regexp.MustCompile(`[,;][ "]*[` + formulaSigns + `]`)
)

// textCell writes a player's text so that a spreadsheet shows it as text.
func textCell(text string) string {
	if needsApostrophe(text) {
		text = "'" + text
	}
	if strings.ContainsAny(text, ",;") && hiddenFormula.MatchString(text) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// cellText undoes the apostrophe of textCell; splitCells undoes its quotes.
func cellText(cell string) string {
	if text, ok := strings.CutPrefix(cell, "'"); ok && needsApostrophe(text) {
		return text
	}
	return cell
}

func needsApostrophe(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	if unicode.IsLetter(first) {
		return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	}
	return strings.ContainsRune(formulaSigns+`'"`, first) || numberOrDate.MatchString(text)
}

// splitCells splits a line at the first separator that gives at least the
// wanted number of cells, and returns nil if none does. The cells may be put in room.
func splitCells(room []string, line string, wanted int) (cells []string, separator rune) {
	for _, separator := range "\t;,|" {
		if strings.Count(line, string(separator)) < wanted-1 {
			continue
		}
		if cells := splitAt(room, line, separator); len(cells) >= wanted {
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			return cells, separator
		}
	}
	return nil, 0
}

// splitAt takes one line at a time, so that a stray quote cannot swallow the
// lines after it.
func splitAt(room []string, line string, separator rune) []string {
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = separator, true
		reader.TrimLeadingSpace = separator != '\t'
		if cells, err := reader.Read(); err == nil {
			return cells
		}
	}
	return slices.AppendSeq(room[:0], strings.SplitSeq(line, string(separator)))
}
