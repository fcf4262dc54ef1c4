package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"snakegame/internal/match/preset"
)

func (a *cli) presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "list the named sets of rules", Args: takes(0, 0),
		Long: "Lists the named sets of rules, one a line. Play one with --preset NAME.",
		RunE: func(*cobra.Command, []string) error {
			var rows [][]string
			for _, p := range preset.All() {
				rows = append(rows, []string{p.Name, string(p.Summary)})
			}
			return a.printColumns(rows)
		},
	}
}

func (a *cli) printColumns(rows [][]string) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}
