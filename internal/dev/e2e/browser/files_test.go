//go:build unix

package browser

import (
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

const (
	desktopScores = "../testdata/released/home/data/snakegame/scores.txt"
	desktopReplay = "../testdata/released/home/state/snakegame/last.replay"
	// builds holds a replay that each build of the game has recorded.
	builds = "../testdata/builds/"
)

var record = flag.Bool("record", false, "keep the replay that the browser records, as browser.replay in "+builds)

// download presses a button, and returns the file's name and text.
func (b *tab) download(button string) (name, text string) {
	b.t.Helper()
	folder := b.t.TempDir()
	callBrowser(b.profile, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	b.choose(button)
	b.until("a file is downloaded", func() bool {
		entries, _ := os.ReadDir(folder)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		info, err := entries[0].Info()
		return err == nil && info.Size() > 0 && !strings.HasPrefix(name, ".") && filepath.Ext(name) != ".crdownload"
	})
	return name, readFile(b.t, filepath.Join(folder, name))
}

// openFile presses a button, and picks a file in the browser's dialog.
func (b *tab) openFile(button, path string) {
	b.t.Helper()
	path, err := filepath.Abs(path)
	devtest.Must(b.t, err)
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	place := aim(b.find, button)
	dialog := run(b, chromedp.WaitEvent(page.FileChooserOpened, nil, chromedp.MouseClickXY(float64(place.X), float64(place.Y))))
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: dialog.BackendNodeID})
}

// playFile opens a replay from the screen Replays, winds it to its end, and goes back.
func (b *tab) playFile(path string) {
	b.t.Helper()
	recording, world := verify(b.t, readFile(b.t, path))
	b.openFile("Open a file", path)
	b.until(path+" has played to its end", func() bool {
		if !b.says("Replays") {
			b.press(kb.ArrowRight)
		}
		return b.says("game over")
	})
	for i, seat := range recording.Seats() {
		b.untilSays(seat.Name + " " + text.Score(world.Snakes[i].Score))
	}
	b.choose("Back")
	b.untilSays("Replays")
}

// fromNotepad returns a text as a Windows editor may save it, by the encoding's name.
func fromNotepad(text string) map[string]string {
	marked := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(marked))) // numbers cannot fail
	return map[string]string{"utf-8": marked, "utf-16": string(wide)}
}

func TestTheDesktopReadsWhatIsDownloaded(t *testing.T) {
	b := openRound(t, monitor, stepwise())
	score := b.win(stepwise())
	b.choose("Watch replay")
	name, text := b.download("Download")
	if _, world := verify(t, text); filepath.Ext(name) != ".replay" || !world.Over() || world.Snakes[0].Score != score {
		t.Errorf("%s is not the replay of a game that scored %v:\n%s", name, score, text)
	}

	b.reload()
	b.enter("Scores")
	name, text = b.download("Download")
	if games := parseScores(t, text); name != "scores.txt" || len(games) != 1 || games[0].Score != score {
		t.Errorf("%s holds %v, want scores.txt with a score of %v", name, games, score)
	}
}

// With the rival and the peacock, it has all the arithmetic that could differ between builds.
func TestARoundInRealTimeVerifiesOnTheDesktop(t *testing.T) {
	setup := match.NewSetup()
	setup.Seed, setup.Rules.Mode, setup.Rules.Speed = 1, game.Both, game.Fast
	b := openRound(t, monitor, setup)
	for _, way := range []entities.Direction{entities.Up, entities.Right, entities.Down} {
		before := b.title()
		b.until("the rival has eaten, or the game is over", func() bool {
			b.press(arrows[way])
			return b.says("game over") || b.title() != before
		})
	}
	b.until("the game is left", func() bool { b.press("q"); return b.says("Home") })
	text := b.untilStored(lastReplayPath, "")
	if _, world := verify(t, text); world.Peacock == nil || world.Rival().Moves == 0 {
		t.Errorf("the replay lacks the rival or the peacock:\n%s", text)
	}
	if *record {
		devtest.Must(t, os.WriteFile(builds+"browser.replay", []byte(text), 0o644))
	}
}

func TestTheDesktopsScoresAreAddedOnceInAnyEncoding(t *testing.T) {
	b := openGame(t, monitor)
	b.enter("Scores")
	b.openFile("Open a file", desktopScores)
	b.find("Added 3 games.")
	b.find("Zoë")
	for encoding, text := range fromNotepad(readFile(t, desktopScores)) {
		b.press(kb.Escape)
		b.untilSays("Home")
		b.enter("Scores")
		b.openFile("Open a file", writeFile(t, encoding+".txt", text))
		b.find("Added")
	}
	if got, want := b.untilStored(scoresPath, ""), readFile(t, desktopScores); got != want {
		t.Errorf("the stored scores are\n%s\nwant\n%s", got, want)
	}
}

func TestTheReplaysOfEveryBuildPlay(t *testing.T) {
	paths, _ := filepath.Glob(builds + "*.replay")
	if len(paths) == 0 {
		t.Fatal("there are no replays in " + builds)
	}
	for encoding, text := range fromNotepad(readFile(t, desktopReplay)) {
		paths = append(paths, writeFile(t, encoding+".replay", text))
	}
	b := openGame(t, monitor)
	b.enter("Replays")
	for _, path := range append(paths, desktopReplay) {
		b.playFile(path)
	}
}

func TestAWrongFileGetsItsMessage(t *testing.T) {
	huge := writeFile(t, "huge", "")
	devtest.Must(t, os.Truncate(huge, 1<<28))
	whole := readFile(t, desktopReplay)
	b := openGame(t, monitor)
	for _, c := range []struct{ screen, path, message string }{
		{"Replays", desktopScores, "Cannot play scores.txt: it is not a replay,"},
		{"Replays", writeFile(t, "half", whole[:len(whole)/2]), "Cannot play half: it is cut off,"},
		{"Replays", huge, "Cannot read huge: too large:"},
		{"Scores", desktopReplay, "Last.replay is not a score file,"},
		{"Scores", huge, "Cannot read huge: too large:"},
	} {
		b.enter(c.screen)
		b.openFile("Open a file", c.path)
		b.find(c.message)
		b.choose("Back")
		b.untilSays("Home")
	}
	if stored := b.stored(scoresPath); len(stored) > 0 {
		t.Errorf("a wrong file has left the scores %q", stored)
	}
}
