//go:build unix

package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// releasedDatabase is all that the page of a release held after it was played. It is never made anew.
const releasedDatabase = "../../released/testdata/d7c96fc/indexeddb.json"

// restore makes a database of a dump, before the game has been opened.
func (b *tab) restore(dump string) {
	b.t.Helper()
	b.host.upload(files{"empty.html": []byte(`<!doctype html><link rel="icon" href="data:,">`)})
	run(b, chromedp.Navigate(b.host.address()+"empty.html"))
	b.do(fmt.Sprintf(`new Promise((resolve, reject) => {
		const dump = %s, request = indexedDB.open(dump.name, dump.version);
		request.onupgradeneeded = () => {
			for (const [name, records] of Object.entries(dump.tables)) {
				const table = request.result.createObjectStore(name);
				for (const [key, record] of Object.entries(records)) table.put(record, key);
			}
		};
		request.onsuccess = () => resolve(request.result.close());
		request.onerror = () => reject(request.error);
	})`, dump))
}

func TestWhatAReleasedPageStoredIsAllThere(t *testing.T) {
	b := newProfile(newHost(t)).newTab(monitor)
	b.restore(readFile(t, releasedDatabase))
	b.visit(b.host.address())
	b.untilHome()

	const hardRival = "As fast as you, and cunning" // every rival is pictured, and only the chosen one is described
	for _, screen := range [][]string{
		{"Settings", "Night"}, {"New game", "Fast", hardRival}, {"Levels", "3 of"}, {"Scores", "Player", "12"},
		{"Replays", "Last game: 12 by 12 board", "Won by Player."},
	} {
		b.enter(screen[0])
		for _, words := range screen[1:] {
			b.find(words)
		}
		b.press(kb.Escape)
		b.untilHome()
	}

	// The newer of the two saves moves with each key, and these win it.
	b.resume()
	b.untilSays("Player 2 - paused")
	b.press(slices.Repeat([]string{kb.ArrowLeft}, 4)...)
	b.press(slices.Repeat([]string{kb.ArrowDown}, 5)...)
	b.untilResult()
	b.until("its score joins the others", func() bool { return len(b.storedScores()) == 3 })
	var games []string
	for _, game := range b.storedScores() {
		games = append(games, fmt.Sprint(game.Score, " in ", game.Rules))
	}
	if want := []string{"12 in lawn", "3 in board 12x12 + #06ef5f", "3 in board 12x12 + #06ef5f"}; !slices.Equal(games, want) {
		t.Errorf("the stored games are %q, want %q", games, want)
	}
	b.until("only the daily challenge is left to continue", func() bool {
		saves := b.stored(savesPath)
		return len(saves) == 1 && strings.Contains(saves[0], "daily 2026-12-31")
	})
}
