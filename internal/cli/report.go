package cli

import (
	"errors"
	"fmt"

	"snakegame/internal/app"
	"snakegame/internal/store"
	"snakegame/internal/text"
)

// report prints each round's score, then how the last stored one stands. It returns what could not be stored.
func (a *cli) report(r app.Report, files store.Store) error {
	if r.Latest != nil {
		a.printOutcomes(r)
		a.printTopTen(r)
		if file := files.Places.Scores.String(); file != "" {
			fmt.Fprintln(a.out, "\nScore file:", file)
		}
		a.warn(r.Scores.Warnings()...)
	}
	a.warn(r.Warnings...)
	return errors.Join(r.Failures...)
}

func (a *cli) printOutcomes(r app.Report) {
	fmt.Fprintln(a.out)
	if len(r.Outcomes) == 0 {
		fmt.Fprintln(a.out, "You left before the first move.")
	}
	for i, line := range r.Outcomes {
		if len(r.Outcomes) > 1 {
			fmt.Fprintf(a.out, "Round %d: ", i+1)
		}
		fmt.Fprintln(a.out, line)
	}
	for _, s := range r.Standings {
		fmt.Fprintf(a.out, "%s: rank %d of %d with %s. Games played: %d. Personal best: %s.\n",
			s.Game.Name, s.Rank, s.Among, text.Score(s.Game.Score), s.Played, text.Score(s.Best))
	}
	for _, note := range r.Notes {
		fmt.Fprintln(a.out, note)
	}
}

func (a *cli) printTopTen(r app.Report) {
	games := store.RankedWith(r.Scores.Entries, *r.Latest)
	var marked []int
	for _, s := range r.Standings {
		games, marked = r.Scores.Entries.Like(s.Game), append(marked, s.Rank)
	}
	if len(games) > 0 {
		fmt.Fprintln(a.out, "\nTop ten")
		games.Print(a.out, store.TableRows, marked...)
	}
}
