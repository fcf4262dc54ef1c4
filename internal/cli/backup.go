package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"snakegame/internal/locale"
	"snakegame/internal/store"
)

func (a *cli) exportCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "export FILE [options]", Short: "back up everything that you have as one zip", Args: takes(1, 1),
		Long: `Writes one zip of your scores, stars, daily results, contests, earned snakes,
ghosts, bests, saved games, own levels and choices. It replaces no file but an
earlier backup. If it must leave out something that it cannot read, it says
what, writes the rest, and exits with 1.`,
		RunE: a.withRequest(a.exportBackup),
	}, group{"Options", []*option{scoresOption}})
}

func (a *cli) exportBackup(r *request, args []string) error {
	files := a.patientStore(r)
	made, err := files.Export(time.Now())
	if err == nil {
		err = files.WriteBackup(args[0], made)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(a.out, locale.T("Your backup is in {file}", locale.Text("file", args[0])))
	for _, note := range made.Notes {
		fmt.Fprintln(a.out, note)
	}
	return errors.Join(made.LeftOut...)
}

func (a *cli) importCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "import FILE [options]", Short: "restore a backup, and keep the better of everything", Args: takes(1, 1),
		Long: `Merges a backup into what you have, and says what it added. You lose nothing,
and importing twice adds nothing. A file that is damaged, or is no backup,
changes nothing and exits with 1. For a score file, use "scores import".`,
		RunE: func(cmd *cobra.Command, args []string) error {
			// Before the request, which stores what earlier games have left, so that a wrong file changes nothing at all.
			backup, err := a.store(&request{}).ReadBackup(args[0])
			if err != nil {
				return err
			}
			return a.withRequest(func(r *request, _ []string) error { return a.printRestored(a.patientStore(r).Restore(backup)) })(cmd, args)
		},
	}, group{"Options", []*option{scoresOption}})
}

func (a *cli) printRestored(restored *store.Restored) error {
	fmt.Fprintln(a.out, restored.Summary())
	for gain, count := range restored.Gains {
		if count > 0 {
			fmt.Fprintln(a.out, " ", store.Gain(gain).Words(count))
		}
	}
	a.warn(restored.Notes...)
	return errors.Join(restored.Failures...)
}
