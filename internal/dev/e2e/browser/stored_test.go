//go:build unix

package browser

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

// These names are spelled out, since players would lose what they have stored if one changed.
const (
	scoresPath     = "snakegame/scores.txt"
	lastReplayPath = "snakegame/last.replay"
	savesPath      = "snakegame/saved/"
	endedPath      = "snakegame/ended/"
	ledgerPath     = "snakegame/finished.txt"

	// openTable is followed by a function that is given the database.
	openTable = `new Promise((resolve) => { indexedDB.open("snakegame").onsuccess = (e) => resolve(e.target.result); }).then`
)

// stored returns the texts whose paths begin so.
func (b *tab) stored(path string) []string {
	b.t.Helper()
	return eval[[]string](b, storedTexts(path))
}

func storedTexts(path string) (script string) {
	return fmt.Sprintf(openTable+`((database) => new Promise((resolve) => {
		database.transaction("texts").objectStore("texts").getAll().onsuccess = (e) =>
			resolve(e.target.result.filter((record) => record.path.startsWith(%q)).map((record) => record.text));
		database.close();
	}))`, path)
}

// areFinished reports whether the ledger has so many games, and no record or save of any is left.
func areFinished(stored func(path string) []string, games int) bool {
	ledger := strings.Fields(strings.Join(stored(ledgerPath), ""))
	return len(ledger) == games && len(stored(endedPath)) == 0 && len(stored(savesPath)) == 0
}

// untilStored waits for a text that has some words in it, and returns it.
func (b *tab) untilStored(path, words string) (text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("%s holds %q", path, words), func() bool {
		text = strings.Join(b.stored(path), "")
		return text != "" && strings.Contains(text, words)
	})
	return text
}

func (b *tab) storedScores() scores.List {
	b.t.Helper()
	return parseScores(b.t, b.untilStored(scoresPath, ""))
}

// wantScore checks that one game is stored.
func (b *tab) wantScore(score float64) {
	b.t.Helper()
	if games := b.storedScores(); len(games) != 1 || games[0].Score != score || score == 0 {
		b.t.Errorf("the stored games are %v, want one that scored %v", games, score)
	}
}

// parseScores reads a score file as the desktop's game does.
func parseScores(t testing.TB, text string) scores.List {
	t.Helper()
	table, err := scores.Select(storage.Disk, []string{writeFile(t, filepath.Base(scoresPath), text)}, scores.Query{})
	devtest.Must(t, err)
	if warnings := table.Warnings(); len(warnings) > 0 {
		t.Errorf("the score file gives the warnings %q", warnings)
	}
	return table.Entries
}

// verify plays a replay as the desktop's game does, and returns how it ends.
func verify(t testing.TB, text string) (*replay.Recording, *game.World) {
	t.Helper()
	recording, err := replay.Load(storage.Disk, writeFile(t, "game.replay", text))
	devtest.Must(t, err)
	world, err := recording.Verify()
	devtest.Must(t, err)
	return recording, world
}
