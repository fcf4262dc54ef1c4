package app

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
)

// Report is what came of a sitting, for the console once the screen is given back.
type Report struct {
	Latest    *match.Spec      // the last match that was set up, if any
	Outcomes  []string         // a line for each round
	Standings []store.Standing // of the last round that was stored
	Notes     []string         // about the last round
	Scores    *scores.Table
	ShareLine string // of the last daily challenge that was played
	daily     store.DailyNews

	Warnings []string // each only once, however many rounds ran into it
	Failures []error  // likewise
}

func (r *Report) addOutcome(verdict string, spec match.Spec, scene *game.Scene) {
	if !strings.HasSuffix(verdict, "!") {
		verdict += "."
	}
	var figures []string
	if !scene.Rules.NoFood {
		figures = append(figures, " Score: "+scoreList(spec, scene))
	}
	if spec.Rounds > 1 {
		figures = append(figures, " Rounds won: "+winsList(spec.Tallied(scene)))
	}
	r.Outcomes = append(r.Outcomes, verdict+strings.Join(figures, "."))
}

func (r *Report) add(receipt store.Receipt) {
	r.Notes = receipt.Notes
	if receipt.Unscored != "" {
		r.Notes = append(r.Notes, receipt.Unscored)
	}
	if receipt.Standings != nil {
		r.Standings = receipt.Standings
	}
	if receipt.Daily.History != nil {
		r.daily = receipt.Daily
	}
	r.warn(receipt.Warnings...)
	for _, err := range receipt.Failures {
		if !slices.ContainsFunc(r.Failures, func(known error) bool { return known.Error() == err.Error() }) {
			r.Failures = append(r.Failures, err)
		}
	}
}

func (r *Report) warn(warnings ...string) {
	for _, warning := range warnings {
		if !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}
