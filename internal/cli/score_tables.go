package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"snakegame/internal/app/describe"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
)

// A printedRow is the marker, the rank and the five columns.
type printedRow [7]string

var alignedRight = [len(printedRow{})]bool{1: true, 2: true, 5: true}

func printedTitles() printedRow {
	return printedRow{"", "#", locale.T("column|Score"), locale.T("Name"), locale.T("Speed"), locale.T("column|Length"), locale.T("column|Date")}
}

// printTables prints the top games of each table under its title, or all of them if top is 0.
func printTables(w io.Writer, files store.Store, games scores.List, top int) error {
	runs, _ := files.BestRuns() // they only add to the tables, and doctor names any that is damaged
	days, _ := files.Dailies()
	out := bufio.NewWriter(w)
	for i, table := range describe.Tables(games.Groups(), runs, days) {
		if i > 0 {
			fmt.Fprintln(out)
		}
		printTable(out, table, top)
	}
	return out.Flush()
}

// printTable gives an arrow to each game that is marked, and shows it even if it is not among the top.
func printTable(w io.Writer, table describe.Table, top int, marked ...store.Standing) {
	if fmt.Fprintln(w, table.Name); table.Note() != "" {
		fmt.Fprintln(w, table.Note())
	}
	if table.Timed {
		fmt.Fprintln(w, locale.T("These games are judged by time, so their points have no rank."))
	}
	for i, best := range table.Bests {
		if top == 0 || i < top {
			fmt.Fprintln(w, " ", locale.T("Best: {who}, {result} ({note})", locale.Text("who", best.Label), locale.Text("result", best.Value), locale.Text("note", best.Note)))
		}
	}
	var widths columnWidths
	for row := range printedRows(table, top, marked) {
		widths.fit(row)
	}
	for row := range printedRows(table, top, marked) {
		io.WriteString(w, widths.line(row))
	}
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
func printedRows(table describe.Table, top int, marked []store.Standing) iter.Seq[printedRow] {
	return func(yield func(printedRow) bool) {
		if !yield(printedTitles()) {
			return
		}
		top := table.Games.Top(top)
		for i, game := range top {
			if !yield(printed(table, game, i+1, slices.ContainsFunc(marked, func(s store.Standing) bool { return s.Rank == i+1 }))) {
				return
			}
		}
		for _, s := range marked {
			if s.Rank > len(top) && !yield(printed(table, s.Game, s.Rank, true)) {
				return
			}
		}
	}
}

func printed(table describe.Table, game scores.Entry, place int, marked bool) printedRow {
	marker, rank, length := " ", "-", "-"
	if marked {
		marker = ">"
	}
	if !table.Timed {
		rank = strconv.Itoa(place)
	}
	if game.Length > 0 {
		length = strconv.Itoa(game.Length)
	}
	return printedRow{marker, rank, locale.Number(game.Score), match.ShownName(text.CleanName(game.Name)), table.Speed(game.Speed), length, cmp.Or(text.CleanName(game.Date), "-")}
}
