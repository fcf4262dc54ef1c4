package cli

import (
	"errors"
	"fmt"

	"snakegame/internal/app"
	"snakegame/internal/store"
	"snakegame/internal/text"
)

// report prints each round's score, then how the last stored one stands. It returns what could not be stored.
func (l *leaving) report(r app.Report, files store.Store) error {
	if l.noConsole {
		return l.reportFailures(r)
	}
	if r.Latest != nil {
		l.printOutcomes(r)
		if len(r.Outcomes) == 0 {
			fmt.Fprintln(l.out, "\nYou left before the first move.")
		}
		l.printStandings(r)
		l.printTopTen(r)
		if file := files.Places.Scores.String(); file != "" {
			fmt.Fprintln(l.out, "\nScore file:", file)
		}
		l.warn(r.Scores.Warnings()...)
	}
	l.warn(r.Warnings...)
	l.warn(l.warnings...)
	return errors.Join(r.Failures...)
}

// reportFailures is the report where the screens have shown the rest. It adds the last score, which may be what was lost.
func (l *leaving) reportFailures(r app.Report) error {
	if len(r.Failures) > 0 && len(r.Outcomes) > 0 {
		l.warn(r.Outcomes[len(r.Outcomes)-1])
	}
	l.warn(l.warnings...)
	return errors.Join(r.Failures...)
}

// printOutcomes prints those that are not on the console yet.
func (l *leaving) printOutcomes(r app.Report) {
	for ; l.printed < len(r.Outcomes); l.printed++ {
		if l.printed == 0 {
			fmt.Fprintln(l.out)
		}
		if len(r.Outcomes) > 1 {
			fmt.Fprintf(l.out, "Round %d: ", l.printed+1)
		}
		fmt.Fprintln(l.out, r.Outcomes[l.printed])
	}
}

func (l *leaving) printStandings(r app.Report) {
	for _, s := range r.Standings {
		fmt.Fprintf(l.out, "%s: rank %d of %d with %s. Games played: %d. Personal best: %s.\n",
			s.Game.Name, s.Rank, s.Among, text.Score(s.Game.Score), s.Played, text.Score(s.Best))
	}
	for _, note := range r.Notes {
		fmt.Fprintln(l.out, note)
	}
}

func (l *leaving) printTopTen(r app.Report) {
	games := store.RankedWith(r.Scores.Entries, *r.Latest)
	var marked []int
	for _, s := range r.Standings {
		games, marked = r.Scores.Entries.Like(s.Game), append(marked, s.Rank)
	}
	if games = games.Scoring(); len(games) > 0 {
		fmt.Fprintln(l.out, "\nTop ten")
		games.Print(l.out, store.TableRows, marked...)
	}
}
