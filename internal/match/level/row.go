package level

import (
	"iter"
	"strings"
	"unicode"
)

// visibleCells yields the column of each character of a row that is not space.
func visibleCells(row string, tab int) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		column := 0
		for _, char := range row {
			if !unicode.IsSpace(char) && !yield(column, char) {
				return
			}
			if char == '\t' {
				column += tab - column%tab
			} else {
				column++
			}
		}
	}
}

func rowWidth(row string, tab int) int {
	width := 0
	for column := range visibleCells(row, tab) {
		width = column + 1
	}
	return width
}

// tabWidth returns the width at which the author's editor must have shown tabs.
func tabWidth(rows []string) int {
	const usual = 8
	for tab := usual; tab >= 1; tab /= 2 {
		tabbed, plain := 0, 0
		for _, row := range rows {
			if strings.Contains(strings.TrimRightFunc(row, unicode.IsSpace), "\t") {
				tabbed = max(tabbed, rowWidth(row, tab))
			} else {
				plain = max(plain, rowWidth(row, tab))
			}
		}
		if tabbed == 0 || tabbed == plain {
			return tab
		}
	}
	return usual
}
