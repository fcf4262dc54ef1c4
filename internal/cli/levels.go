package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/store/levels"
)

var levelsGroup = group{"Options", []*option{
	option{name: "json", usage: "print one JSON array, with each level's garden, stars and times"}.
		onOff(func(r *request) *bool { return &r.json }),
}}

func (a *cli) levelsCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "levels [options]", Short: "list the levels, with your best on each", Args: takes(0, 0),
		Long: `Lists the levels, one a line, with your best result on each. On a terminal
they stand under their gardens, with your stars. Play one with --level NAME.
Your own .nsnake files go in the folder that the doctor command names.`,
		RunE: a.listLevels,
	}, levelsGroup)
}

// listedLevel is a level and the player's result on it.
type listedLevel struct {
	Word      string `json:"level"` // what --level takes
	Name      string `json:"name"`
	Garden    string `json:"garden"`
	Board     string `json:"board"`
	Goal      string `json:"goal"`
	Seed      uint64 `json:"seed,omitempty"`
	StarTimes []int  `json:"star_seconds,omitempty"`

	Stars int             `json:"stars"`
	Times store.BestTimes `json:"best_milliseconds,omitzero"`

	mostStars int
	result    string // "" if it has not been played
}

func (a *cli) listLevels(*cobra.Command, []string) error {
	r, err := a.resolve(nil)
	if err != nil {
		return err
	}
	listed := a.listedLevels()
	switch {
	case r.json:
		return json.NewEncoder(a.out).Encode(listed)
	case isTerminal(a.rawOut):
		return a.printGardens(listed)
	}
	// Scripts read these four columns, so nothing may be added to them.
	var rows [][]string
	for _, l := range listed {
		rows = append(rows, l.columns())
	}
	return a.printColumns(rows)
}

func (a *cli) listedLevels() (listed []listedLevel) {
	a.recoverGames(&request{})
	files := a.store(&request{})
	all, problems := files.Levels()
	results, err := files.LevelResults()
	if err != nil {
		problems = append(problems, err)
	}
	for _, problem := range problems {
		a.warn(problem.Error())
	}
	words := levels.ShortNames(all)
	for _, garden := range level.Gardens(all) {
		for _, l := range garden.Levels {
			result, played := results[l.ID]
			entry := listedLevel{
				Word: words[len(listed)], Name: l.Name, Garden: string(garden.Title), Board: fmt.Sprintf("%dx%d", l.Width, l.Height), Goal: l.Aim(), Seed: l.Seed,
				Stars: min(result.Stars(), l.Stars.Most()), Times: result.Times, mostStars: l.Stars.Most(),
			}
			if l.Stars.Given() {
				entry.StarTimes = []int{int(l.Stars.Two.Seconds()), int(l.Stars.Three.Seconds())}
			}
			if played {
				entry.result = "; " + result.String()
			}
			listed = append(listed, entry)
		}
	}
	return listed
}

func (l listedLevel) columns() []string { return []string{l.Word, l.Name, l.Board, l.Goal + l.result} }

// printGardens is for people. Its stars are asterisks, which any terminal can show.
func (a *cli) printGardens(listed []listedLevel) error {
	var rows [][]string
	for i, l := range listed {
		if i > 0 && l.Garden != listed[i-1].Garden {
			rows = append(rows, nil)
		}
		if i == 0 || l.Garden != listed[i-1].Garden {
			rows = append(rows, []string{gardenHeading(listed, l.Garden)})
		}
		stars := "  " + strings.Repeat("*", l.Stars) + strings.Repeat(".", l.mostStars-l.Stars)
		rows = append(rows, slices.Insert(l.columns(), 0, stars))
	}
	return a.printColumns(rows)
}

func gardenHeading(listed []listedLevel, garden string) string {
	won, most := 0, 0
	for _, l := range listed {
		if l.Garden == garden {
			won, most = won+l.Stars, most+l.mostStars
		}
	}
	return fmt.Sprintf("%s: %d of %d stars", garden, won, most)
}

func (a *cli) warnOfIgnoredKeys(r *request) {
	if r.Level != nil {
		for _, line := range r.Level.Ignored {
			a.warn(line.Error())
		}
	}
}
