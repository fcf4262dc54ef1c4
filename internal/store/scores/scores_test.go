package scores

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/store/storage"
)

func TestMissingOrEmptyFileIsAnEmptyTable(t *testing.T) {
	for _, path := range []string{
		filepath.Join(t.TempDir(), "new", "scores.txt"), fileWith(t, ""), fileWith(t, "\r\n"), fileWith(t, formatLine+header),
	} {
		if table := load(t, path); len(table.Entries) != 0 || table.Warnings() != nil {
			t.Errorf("got %+v", table)
		}
		add(t, path, kim)
		add(t, path, rene)
		if got := contents(t, path); got != cleanFile {
			t.Errorf("saved as %q", got)
		}
	}
}

func TestRankIsAmongLikeGamesAndAfterEquals(t *testing.T) {
	path := fileWith(t, cleanFile)
	for _, step := range []struct {
		game Entry
		rank int
	}{
		{Entry{Score: 5, Name: "other speed", Mode: "both", Speed: "fast", Rules: "standard"}, 2},
		{Entry{Score: 5, Name: "equal", Mode: "both", Speed: "slow", Rules: "Standard"}, 3},
		{Entry{Score: 1, Name: "other rules", Mode: "both", Speed: "slow", Rules: "custom"}, 1},
		{Entry{Score: 1, Name: "other mode", Mode: "peacock", Speed: "slow", Rules: "standard"}, 1},
		{Entry{Score: 99, Name: "best", Mode: "both", Speed: "slow", Rules: "standard"}, 1},
	} {
		table, rank := add(t, path, step.game)
		if rank != step.rank || table.Entries.Like(step.game)[rank-1] != step.game {
			t.Errorf("%s: rank %d, want %d", step.game.Name, rank, step.rank)
		}
		wantGames(t, load(t, path).Entries, table.Entries...)
	}
}

func TestScoreThatCouldNotBeReadBackIsRefused(t *testing.T) {
	for _, score := range []float64{-1, math.NaN(), math.Inf(1)} {
		if _, _, err := addTo(fileWith(t, ""), Entry{Score: score}); err == nil {
			t.Errorf("stored %v", score)
		}
	}
}

func TestImportingTwiceAddsNothingYetTwinsStayTwo(t *testing.T) {
	path, source := fileWith(t, formatLine+header+kimRow), fileWith(t, cleanFile+kimRow+"oops\n")
	for _, added := range []int{2, 0} {
		result, err := Import(storage.Disk, path, source)
		if err != nil || result.Added != added || result.Known != 3-added {
			t.Errorf("got %+v, %v; want %d added", result, err, added)
		}
		wantWarning(t, result.Warnings, source+":6: ")
		wantGames(t, load(t, path).Entries, rene, kim, kim)
	}
}

func TestImportingAMissingFileIsAnError(t *testing.T) {
	if _, err := Import(storage.Disk, fileWith(t, ""), filepath.Join(t.TempDir(), "none")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestForeignFileIsNeverOverwritten(t *testing.T) {
	for text, cause := range map[string]string{
		"# SnakeGame scores, format 2\n" + header + reneRow: "newer",
		"\uFEFF\"# SnakeGame scores, format 10\";;\r\n":     "newer",
		"Dear diary,\ntoday I played at 12:30\n":            "not a score file",
		"# Shopping\n":                                      "not a score file",
		"name,score,class\nMo,7,B\n":                        "not a score file",
		"[server]\nhost = x\nport:80\n":                     "not a score file",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":               "not a score file",
		cleanFile + strings.Repeat("\n", maxLines):          "limit is 2000000 lines",
	} {
		path := fileWith(t, text)
		_, loadErr := Select(storage.Disk, []string{path}, Query{})
		_, _, addErr := addTo(path, kim)
		_, intoErr := Import(storage.Disk, path, fileWith(t, cleanFile))
		_, fromErr := Import(storage.Disk, fileWith(t, cleanFile), path)
		for _, err := range []error{loadErr, addErr, intoErr, fromErr} {
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
				t.Errorf("%.40q: got %v, want %q", text, err, cause)
			}
		}
		if contents(t, path) != text {
			t.Errorf("%.40q was changed", text)
		}
	}
}

func TestHugeFileIsRefused(t *testing.T) {
	path := fileWith(t, cleanFile)
	must(t, os.Truncate(path, MaxBytes+1))
	if _, err := Select(storage.Disk, []string{path}, Query{}); err == nil || !strings.Contains(err.Error(), "128 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestFormatLineMarksAScoreFile(t *testing.T) {
	for path, want := range map[string]bool{
		"../../../scores.txt":                         true,
		fileWith(t, savedForms["Notepad"]):            true,
		fileWith(t, "# SnakeGame scores, format 2\n"): true,
		fileWith(t, "Mo:1.000000\n"+formatLine):       false,
		fileWith(t, ""):                               false,
		t.TempDir():                                   false,
		filepath.Join(t.TempDir(), "none"):            false,
	} {
		if HasFormatLine(path) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileWith(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scores.txt")
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func load(t testing.TB, path string) *Table {
	t.Helper()
	table, err := Select(storage.Disk, []string{path}, Query{})
	must(t, err)
	return table
}

func add(t *testing.T, path string, game Entry) (*Table, int) {
	t.Helper()
	table, rank, err := addTo(path, game)
	must(t, err)
	return table, rank
}

func addTo(path string, game Entry) (table *Table, rank int, err error) {
	if err = Update(storage.Disk, path, func(d *Draft) error { return d.Add(game) }); err != nil {
		return nil, 0, err
	}
	if table, err = Select(storage.Disk, []string{path}, Query{Rows: []Entry{game}}); err != nil {
		return nil, 0, err
	}
	return table, table.Standings[0].Rank, nil
}

// saved returns a text as the game would save it.
func saved(t *testing.T, text string) string {
	t.Helper()
	draft, err := NewDraft("saved", storage.TextOf(text))
	must(t, err)
	contents, err := draft.Contents()
	must(t, err)
	text, err = contents.Text()
	must(t, err)
	return text
}

func rowOf(game Entry) string { return string(appendRow(nil, game)) + "\n" }
