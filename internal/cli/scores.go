package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"sync"

	"github.com/spf13/cobra"

	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

var scoresGroup = group{"Options", []*option{
	modeOption("only the games of this mode"),
	option{name: "top", usage: "how many games to show of each group, or in all with --json; 0 for every game", byDefault: fmt.Sprint(store.TableRows)}.
		between(0, math.MaxInt32, func(r *request) *int { return &r.top }),
	option{name: "json", usage: "print one JSON array, best first, from all groups"}.
		onOff(func(r *request) *bool { return &r.json }),
	scoresOption,
}}

func (a *cli) scoresCommand() *cobra.Command {
	cmd := a.accept(&cobra.Command{
		Use: "scores [options]", Short: "show the high scores, or import more", Args: takes(0, 0),
		Long: "Shows the high scores. Games of another mode, rival or rules are ranked apart.",
		RunE: a.withRequest(a.printScores),
	}, scoresGroup)
	cmd.AddCommand(a.accept(&cobra.Command{
		Use: "import FILE [options]", Short: "merge another score file in", Args: takes(1, 1),
		Long: `Merges another score file into yours: one of this game's, or one of
SnakePeacock's. Importing it twice adds nothing.`,
		RunE: a.withRequest(a.importScores),
	}, group{"Options", []*option{scoresOption}}))
	return cmd
}

// store returns the player's files, as a request places them.
func (a *cli) store(r *request) store.Store {
	places := a.places
	places.Scores = a.scoreFile(r)
	return store.Store{Storage: storage.Disk, Places: places, Record: r.record}
}

// recoverGames stores what earlier games left unstored. It does not wait for a locked file, which a later start will find free.
func (a *cli) recoverGames(r *request) {
	files := a.store(r)
	files.Storage, files.Record = storage.Files{Waiting: func(string) bool { return true }}, ""
	a.warn(files.Recover()...)
}

// scoreFile returns the file that was asked for, else one in the current folder, else the player's own.
func (a *cli) scoreFile(r *request) folders.Place {
	const local = "./scores.txt"
	switch {
	case r.scores != "":
		return folders.At(r.scores)
	case scores.HasFormatLine(local):
		return folders.At(local)
	}
	return a.places.Scores
}

func (a *cli) printScores(r *request, _ []string) error {
	path, err := a.store(r).ScorePath()
	if err != nil {
		return err
	}
	table, err := scores.LoadTop(storage.Disk, path, r.top)
	if err != nil {
		return err
	}
	a.warn(table.Warnings()...)
	games := table.Entries
	if r.mode != "" {
		games = games.InMode(string(r.mode))
	}
	if r.json {
		encoder := json.NewEncoder(a.out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(games.Top(r.top))
	}
	if len(table.Entries) == 0 {
		fmt.Fprintln(a.out, "No games yet.")
	} else if len(games) == 0 {
		fmt.Fprintf(a.out, "No games yet in mode %s.\n", r.mode)
	} else if r.top > 0 {
		if games = games.Scoring(); len(games) == 0 {
			fmt.Fprintln(a.out, "No game has scored yet; --top 0 shows them all.")
		}
	}
	if err := games.PrintGroups(a.out, r.top); err != nil {
		return err
	}
	_, err = fmt.Fprintln(a.out, "\nScore file:", a.scoreFile(r))
	return err
}

func (a *cli) importScores(r *request, args []string) error {
	path, err := a.store(r).ScorePath()
	if err != nil {
		return err
	}
	sayWaiting := sync.OnceFunc(func() { a.warn(waitingFor(path)) })
	files := storage.Files{Waiting: func(string) bool { sayWaiting(); return false }}
	imported, err := scores.Import(files, path, args[0])
	if err != nil {
		return err
	}
	a.warn(imported.Warnings...)
	fmt.Fprintf(a.out, "Games added to %s: %d (%d there already).\n", a.scoreFile(r), imported.Added, imported.Known)
	return nil
}
