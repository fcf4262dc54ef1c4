package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

func (a *cli) presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "list the named sets of rules", Args: takes(0, 0),
		Long: "Lists the named sets of rules, one a line. Play one with --preset NAME.",
		RunE: func(*cobra.Command, []string) error {
			var rows [][]string
			for _, p := range preset.All() {
				rows = append(rows, []string{p.Name, p.Summary})
			}
			return a.printColumns(rows)
		},
	}
}

func (a *cli) levelsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "levels", Short: "list the levels, with your best on each", Args: takes(0, 0),
		Long: `Lists the levels, one a line, with your best result on each. Play one with
--level NAME. Your own .nsnake files go in the folder that the doctor command
names.`,
		RunE: a.listLevels,
	}
}

func (a *cli) listLevels(*cobra.Command, []string) error {
	files := a.store(&request{})
	levels, problems := files.Levels()
	results, err := files.LevelResults()
	if err != nil {
		problems = append(problems, err)
	}
	for _, problem := range problems {
		a.warn(problem.Error())
	}
	var rows [][]string
	names := level.ShortNames(levels)
	for i, l := range levels {
		row := []string{names[i], l.Name, fmt.Sprintf("%dx%d", l.Width, l.Height), l.Aim()}
		if result, played := results[l.ID]; played {
			row[len(row)-1] += "; " + result.String()
		}
		rows = append(rows, row)
	}
	return a.printColumns(rows)
}

func (a *cli) printColumns(rows [][]string) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}
