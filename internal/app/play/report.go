package play

import (
	"cmp"
	"slices"
	"time"

	"snakegame/internal/app/describe"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
)

// Report is what came of a sitting, for the console once the screen is given back.
type Report struct {
	Latest    *match.Spec      // the last match that was set up, if any
	Played    *match.Spec      // the last one that has an outcome, if any
	Outcomes  []string         // a line for each round
	Standings []store.Standing // of the last round that was stored
	Notes     []string         // about the last round
	Scores    *scores.Table    // as it stood after that round
	ShareLine string           // of the last daily challenge that was played
	// NextRoundSaved says that a match was left between rounds.
	NextRoundSaved bool

	Warnings []string
	Failures []error // each only once, however many rounds ran into it
}

func (r *Report) addOutcome(verdict string, g *store.Game) {
	r.Played, r.NextRoundSaved = &g.Spec, false
	r.Outcomes = append(r.Outcomes, describe.Summary(verdict, g.Spec, &g.World.Scene))
}

func (r *Report) add(receipt store.Receipt, now time.Time) {
	r.Notes, r.Scores = receipt.Notes, cmp.Or(receipt.Table, r.Scores)
	if receipt.Unscored != "" {
		r.Notes = append(r.Notes, receipt.Unscored)
	}
	if receipt.Standings != nil {
		r.Standings = receipt.Standings
	}
	if receipt.Daily.History != nil {
		r.ShareLine = describe.ShareLine(receipt.Daily, now)
	}
	for _, err := range receipt.Failures {
		if !slices.ContainsFunc(r.Failures, func(known error) bool { return known.Error() == err.Error() }) {
			r.Failures = append(r.Failures, err)
		}
	}
}
