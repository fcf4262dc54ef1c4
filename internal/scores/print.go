package scores

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// A printedRow is the marker, the rank and the seven columns.
type printedRow [9]string

var (
	printedTitles = printedRow{"", "#", "Score", "Name", "Mode", "Speed", "Rules", "Length", "Date"}
	alignedRight  = [len(printedRow{})]bool{1: true, 2: true, 7: true}
)

// Print writes the top games as a table for the console, or all of them if top
// is 0. The game whose rank is marked gets an arrow, and is shown even if it is
// not among the top; 0 marks none.
func (l List) Print(w io.Writer, top, marked int) error {
	var widths [len(printedRow{})]int
	for row := range l.printedRows(top, marked) {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	out := bufio.NewWriter(w)
	for row := range l.printedRows(top, marked) {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if row[i] = cell + padding; alignedRight[i] {
				row[i] = padding + cell
			}
		}
		out.WriteString(strings.TrimRight(row[0]+" "+strings.Join(row[1:], "  "), " ") + "\n")
	}
	return out.Flush()
}

func (l List) printedRows(top, marked int) iter.Seq[printedRow] {
	return func(yield func(printedRow) bool) {
		if !yield(printedTitles) {
			return
		}
		shown := len(l.Top(top))
		for i, game := range l {
			if rank := i + 1; (rank <= shown || rank == marked) && !yield(game.printed(rank, rank == marked)) {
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
		marker, strconv.Itoa(rank), FormatScore(e.Score), CleanName(e.Name), CleanName(e.Mode),
		CleanName(e.Speed), CleanName(e.Rules), length, cmp.Or(CleanName(e.Date), "-"),
	}
}
