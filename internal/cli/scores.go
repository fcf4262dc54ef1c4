package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"snakegame/internal/locale"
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
	const local = "./scores.txt"
	files := store.Store{Storage: storage.Disk, Places: a.places, Record: r.record, ScoreFile: r.scores, BackupFolders: folders.ForBackups()}
	if own, _ := a.places.Scores.Path(); scores.HasFormatLine(local) && !storage.SameOnDisk(own, local) {
		files.LocalScores = local
	}
	return files
}

// recoverGames stores what earlier games left unstored. It does not wait for a locked file, which a later start will find free.
func (a *cli) recoverGames(r *request) {
	files := a.store(r)
	disk := storage.Files{Waiting: func(string) bool { return true }}
	files.Storage, files.Record = disk, ""
	a.warn(files.Recover()...)
	for _, place := range []folders.Place{a.places.Ended, a.places.Saved} {
		if folder, err := place.Path(); err == nil {
			disk.Sweep(folder)
		}
	}
}

func (a *cli) printScores(r *request, _ []string) error {
	table, err := a.store(r).SelectScores(scores.Query{Top: r.top})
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
	if err := printTables(a.out, a.store(r), games, r.top); err != nil {
		return err
	}
	return a.printScoreFiles(a.store(r))
}

func (a *cli) printScoreFiles(files store.Store) error {
	lines := []string{""}
	for _, file := range files.ScorePlaces() {
		lines = append(lines, locale.T("Score file: {file}", locale.Text("file", file)))
	}
	_, err := fmt.Fprintln(a.out, strings.Join(lines, "\n"))
	return err
}

// patientStore is store for a command that waits for a locked file, and says so.
func (a *cli) patientStore(r *request) store.Store {
	files := a.store(r)
	var waiting sync.Once
	files.Storage = storage.Files{Waiting: func(path string) bool {
		waiting.Do(func() { a.warn(waitingFor(path)) })
		return false
	}}
	return files
}

func (a *cli) importScores(r *request, args []string) error {
	files := a.patientStore(r)
	imported, err := files.ImportScores(args[0])
	if err != nil {
		return err
	}
	a.warn(imported.Warnings...)
	fmt.Fprintf(a.out, "Games added to %s: %d (%d there already).\n", files.ScorePlaces()[0], imported.Added, imported.Known)
	return nil
}
