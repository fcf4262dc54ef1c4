package describe

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

const released = "../../dev/released/testdata/d7c96fc"

// releasedFiles is a copy of the release's well-played data folder.
func releasedFiles(t *testing.T) store.Store {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(released, "home/data/snakegame"))); err != nil {
		t.Fatal(err)
	}
	return store.Store{Storage: storage.Disk, Places: folders.AllIn(folder)}
}

// releasedTables reads a score file of the release, beside that folder.
func releasedTables(t *testing.T, scoreFile string) []Table {
	files := releasedFiles(t)
	file, err := scores.Select(storage.Disk, []string{filepath.Join(released, scoreFile)}, scores.Query{})
	runs, problems := files.BestRuns()
	days, daysErr := files.Dailies()
	if err != nil || problems != nil || daysErr != nil {
		t.Fatal(err, problems, daysErr)
	}
	tables, games := Tables(file.Entries.Groups(), runs, days), 0
	for _, table := range tables {
		games += len(table.Games)
	}
	if games != len(file.Entries) {
		t.Errorf("the tables hold %d games of %d", games, len(file.Entries))
	}
	return tables
}

func TestNoTwoTablesLookAlikeAndNoneShowsItsKey(t *testing.T) {
	seen := map[string]bool{}
	for _, table := range releasedTables(t, "tables-scores.txt") {
		words := table.Name + ": " + table.Note()
		if seen[words] || strings.ContainsAny(words, "+#/") {
			t.Errorf("%q is titled %q", table.Games[0].Rules, words)
		}
		seen[words] = true
	}
}

func TestATableThatIsJudgedByTimeRanksTimesAndNotPoints(t *testing.T) {
	tables := releasedTables(t, "home/data/snakegame/scores.txt")
	for name, want := range map[string]string{
		"Lawn":             "1 Ann 0:17.5, 2 Ann 0:18.0",
		"Daily challenges": "0 9 January 2027 Length 10, 0 31 December 2026 Length 11, 0 30 December 2026 1:15.0",
	} {
		table := tables[slices.IndexFunc(tables, func(t Table) bool { return t.Name == name })]
		var bests []string
		for _, best := range table.Bests {
			bests = append(bests, fmt.Sprint(best.Rank, " ", best.Label, " ", best.Value))
		}
		if got := strings.Join(bests, ", "); got != want || table.Record(0).Rank != 0 {
			t.Errorf("%s has the bests %q, and first lists %+v", name, got, table.Record(0))
		}
	}
}

func TestACountSaysHowManyRowsAreLeftOut(t *testing.T) {
	table := Table{Size: 250}
	alone := table.Count(250) + ", " + table.Count(100)
	if table.Shared = true; alone != "250 games, 100 of 250 games" || table.Count(100) != "100 of 250 scores" {
		t.Errorf("got %q and %q", alone, table.Count(100))
	}
}

func TestEachBestRunSaysWhatSetsItApart(t *testing.T) {
	runs, problems := releasedFiles(t).BestRuns()
	if len(runs) == 0 || problems != nil {
		t.Fatal(len(runs), problems)
	}
	games := map[string]string{}
	for _, run := range runs {
		item := Recording(run.Recording)
		words := item.Label + ": " + item.Note
		if other, seen := games[words]; seen && other != run.ID || item.Label == "Custom game" {
			t.Errorf("%s is only called %q", run.Path, words)
		}
		games[words] = run.ID
	}
}
