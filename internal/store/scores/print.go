package scores

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"snakegame/internal/text"

	"github.com/rivo/uniseg"
)

// A printedRow is the marker, the rank and the seven columns.
type printedRow [9]string

var (
	printedTitles = printedRow{"", "#", "Score", "Name", "Mode", "Speed", "Rules", "Length", "Date"}
	alignedRight  = [len(printedRow{})]bool{1: true, 2: true, 7: true}
)

// Print writes the top games as a table for the console, or all of them if top
// is 0. A game whose rank is marked gets an arrow, and is shown even if it is
// not among the top.
func (l List) Print(w io.Writer, top int, marked ...int) error {
	return printTables(w, []List{l}, top, marked)
}

// PrintGroups prints a table for each group of games that are ranked together.
func (l List) PrintGroups(w io.Writer, top int) error {
	return printTables(w, l.Groups(), top, nil)
}

// printTables gives all the tables the same columns.
func printTables(w io.Writer, tables []List, top int, marked []int) error {
	var widths columnWidths
	for _, games := range tables {
		for row := range games.printedRows(top, marked) {
			widths.fit(row)
		}
	}
	out := bufio.NewWriter(w)
	for i, games := range tables {
		if i > 0 {
			out.WriteByte('\n')
		}
		for row := range games.printedRows(top, marked) {
			out.WriteString(widths.line(row))
		}
	}
	return out.Flush()
}

type columnWidths [len(printedRow{})]int

func (w *columnWidths) fit(row printedRow) {
	for i, cell := range row {
		w[i] = max(w[i], uniseg.StringWidth(cell))
	}
}

func (w *columnWidths) line(row printedRow) string {
	for i, cell := range row {
		padding := strings.Repeat(" ", w[i]-uniseg.StringWidth(cell))
		if alignedRight[i] {
			row[i] = padding + cell
		} else {
			row[i] = cell + padding
		}
	}
	return strings.TrimRight(row[0]+" "+strings.Join(row[1:], "  "), " ") + "\n"
}

// printedRows makes one row at a time, as there may be millions.
func (l List) printedRows(top int, marked []int) iter.Seq[printedRow] {
	return func(yield func(printedRow) bool) {
		if !yield(printedTitles) {
			return
		}
		shown := len(l.Top(top))
		for i, game := range l {
			rank := i + 1
			isMarked := slices.Contains(marked, rank)
			if (rank <= shown || isMarked) && !yield(game.printed(rank, isMarked)) {
				return
			}
		}
	}
}

func (e Entry) printed(rank int, marked bool) printedRow {
	marker, length := " ", "-"
	if marked {
		marker = ">"
	}
	if e.Length > 0 {
		length = strconv.Itoa(e.Length)
	}
	return printedRow{
		marker, strconv.Itoa(rank), text.Score(e.Score), text.CleanName(e.Name), text.CleanName(e.Mode),
		text.CleanName(e.Speed), text.CleanName(e.Table()), length, cmp.Or(text.CleanName(e.Date), "-"),
	}
}
