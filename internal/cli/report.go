package cli

import (
	"cmp"
	"errors"
	"fmt"

	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/play"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
)

// report prints each round's score, then how the last stored one stands. It returns what could not be stored.
func (l *leaving) report(r play.Report, files store.Store) error {
	if l.noConsole {
		return l.reportFailures(r)
	}
	if last := cmp.Or(r.Played, r.Latest); last != nil {
		l.printOutcomes(r)
		if len(r.Outcomes) == 0 {
			fmt.Fprintf(l.out, "\n%s\n", locale.T("You left before the first move."))
		}
		byPoints := last.Objective().Kind == match.MostPoints
		if byPoints {
			l.printStandings(r)
		}
		for _, note := range r.Notes {
			fmt.Fprintln(l.out, note)
		}
		if r.NextRoundSaved {
			fmt.Fprintln(l.out, locale.Sentences(locale.Sentence(locale.T("The game is still saved")), locale.T(store.ResumeAdvice)))
		}
		if byPoints {
			l.printTopTen(r, *last)
		}
		if !last.IsParty() {
			_ = l.printScoreFiles(files) // what could not be stored matters more
		}
		l.warn(r.Scores.Warnings()...)
	}
	l.warn(r.Warnings...)
	return errors.Join(r.Failures...)
}

// reportFailures is the report where the screens have shown the rest. It adds the last score, which may be what was lost.
func (l *leaving) reportFailures(r play.Report) error {
	if len(r.Failures) > 0 && len(r.Outcomes) > 0 {
		l.warn(r.Outcomes[len(r.Outcomes)-1])
	}
	return errors.Join(r.Failures...)
}

// printOutcomes prints those that are not on the console yet.
func (l *leaving) printOutcomes(r play.Report) {
	for ; l.printed < len(r.Outcomes); l.printed++ {
		if l.printed == 0 {
			fmt.Fprintln(l.out)
		}
		outcome := r.Outcomes[l.printed]
		if len(r.Outcomes) > 1 {
			outcome = locale.T("Round {number}: {outcome}", locale.Int("number", l.printed+1), locale.Text("outcome", outcome))
		}
		fmt.Fprintln(l.out, outcome)
	}
}

func (l *leaving) printStandings(r play.Report) {
	for _, s := range r.Standings {
		fmt.Fprintln(l.out, locale.T("{name}: rank {rank} of {games} with {score}. Games played: {played}. Personal best: {best}.",
			locale.Text("name", match.ShownName(s.Game.Name)), locale.Int("rank", s.Rank), locale.Int("games", s.Among), locale.Text("score", locale.Number(s.Game.Score)),
			locale.Int("played", s.Played), locale.Text("best", locale.Number(s.Best))))
	}
}

func (l *leaving) printTopTen(r play.Report, last match.Spec) {
	games := store.RankedWith(r.Scores.Entries, last)
	var marked []store.Standing
	for _, s := range r.Standings {
		if games = r.Scores.Entries.Like(s.Game); s.Game.Score > 0 {
			marked = append(marked, s)
		}
	}
	if games = games.Scoring(); len(games) > 0 {
		table := describe.Table{TableTitle: match.TitleOfTable(games[0].Table(), game.Mode(games[0].Mode)), Games: games}
		if table.Ranks(last) {
			table.TableTitle = last.TableTitle()
		}
		table.Name = locale.T("Top ten: {table}", locale.Text("table", table.Name))
		fmt.Fprintln(l.out)
		printTable(l.out, table, store.TableRows, marked...)
	}
}
