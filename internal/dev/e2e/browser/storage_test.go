//go:build unix

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/replay"
)

// stepwiseLevel earns no stars, since it changes the rules, but its win is kept.
func stepwiseLevel(id string) match.Setup {
	setup := stepwise()
	setup.Level = level.BuiltIn(id)
	goal := setup.Rules.MaxSize
	setup.Rules = setup.Level.Apply(setup.Rules)
	setup.Rules.MaxSize = goal
	return setup
}

func TestScoresProgressAndReplaysSurviveAReload(t *testing.T) {
	const progressPath = "snakegame/progress.json"
	first, second := stepwiseLevel("lawn"), stepwiseLevel("orchard")
	b := openRound(t, monitor, first)
	b.wantScore(b.win(first))
	b.untilStored(progressPath, "lawn")
	b.untilStored(lastReplayPath, "")

	b.reload()
	b.enter("Scores")
	b.find("Player")
	b.press(kb.Escape)
	b.enter("Replays")
	b.choose("Last game: Lawn")
	b.untilSays("game over")

	b.visit(b.host.address() + "?again") // a link that differed only after its # would not load the page
	b.openRound(second)
	b.win(second)
	if progress := b.untilStored(progressPath, "orchard"); !strings.Contains(progress, "lawn") {
		t.Errorf("the level won before the reload is not in %s", progress)
	}
}

func TestSettingsAndSavesSurviveAReload(t *testing.T) {
	b := openRound(t, monitor, stepwise())
	b.saveAndGoHome()
	b.enter("Settings")
	b.choose("Theme")
	b.untilStored("snakegame/preferences.json", "night")

	b.reload()
	b.enter("Settings")
	b.find("Night")
	b.press(kb.Escape)
	b.resume()
	b.untilSays("paused")
}

func TestFullStorageIsReportedAndTheGamePlaysOn(t *testing.T) {
	b := newProfile(newHost(t)).newTab(monitor)
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: b.host.URL, QuotaSize: new(1.0)})
	spec := stepwise().Spec() // as a challenge, so that it is the same game when played again
	spec.Challenge = match.Challenge{Judge: match.Objective{Kind: match.MostPoints}, Target: match.Mark{Amount: 100}}
	b.visit(b.host.address() + "#" + replay.Link(spec))
	b.untilSays("Player 0")
	b.win(stepwise())
	b.find("The score is not saved: this browser's storage is full;")

	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: b.host.URL})
	b.choose("Play again")
	b.untilSays("Player 0")
	b.wantScore(b.win(stepwise()))
}

func TestForbiddenStorageIsReportedAndTheGamePlaysOn(t *testing.T) {
	const blockSiteData = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	b := newProfileWith(newHost(t), blockSiteData).openGame(monitor)
	b.enter("Scores")
	b.find("This browser lets the game keep nothing;")

	b.openRound(stepwise())
	b.win(stepwise())
	b.find("The score is not saved: this browser lets the game keep nothing;")
	b.choose("Play again")
	b.untilSays("Player 0")
}

// reloadMoments count the writes that a game which has ended gets to make before the page goes.
var reloadMoments = []int{0, 1, 2, 3, 4}

// reloadAfterTheEnd has the page reload itself at one of those moments. No later write reaches the database.
func reloadAfterTheEnd(writes int) (script string) {
	return fmt.Sprintf(`{
		let left = %d;
		const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (record, path) {
			if (!document.title.includes("game over") || left-- > 0) return put.call(this, record, path);
			window.outgoing = true;
			location.reload();
			const hold = () => { this.count().onsuccess = hold; };
			this.transaction.commit = () => {};
			hold();
			return put.call(this, record, path);
		};
	}`, writes)
}

func TestReloadingAsAGameEndsGivesOneScore(t *testing.T) {
	b := openGame(t, monitor)
	route, _ := winningRoute(t, stepwise())
	for i, writes := range reloadMoments {
		b.openRound(stepwise())
		b.press(arrows[route[0]], " ") // so that it has a save
		b.untilStored(savesPath, "")
		b.do(reloadAfterTheEnd(writes))
		b.steer(route[1:])
		b.untilTrue(`document.title.includes("Home")`)
		b.untilHome()
		b.until("the game is finished", func() bool { return areFinished(b.stored, i+1) })
		if games := b.storedScores(); len(games) != i+1 || b.shows("Continue") {
			t.Fatalf("after a reload at write %d, %d games have the scores %v, or one is still offered", writes, i+1, games)
		}
	}
}

// loseDatabase has every later use of it fail, in the page and in any new frame.
const loseDatabase = `for (const [type, method] of [[IDBDatabase, "transaction"], [IDBFactory, "open"]]) {
	const works = type.prototype[method];
	type.prototype[method] = function (...given) {
		if (top.lost) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
		return works.apply(this, given);
	};
}`

func TestAGameThatEndsWhileTheDatabaseIsLostIsStoredByAReload(t *testing.T) {
	b := openRound(t, monitor, stepwise(), loseDatabase)
	b.do("window.lost = true")
	score := b.win(stepwise())
	b.find("The score is not saved: this browser's storage has stopped")
	b.keepPicture("lost")
	b.reload()
	b.wantScore(score)
	b.untilTrue("localStorage.length === 0")
}

func TestPersistenceIsAskedForWithTheFirstScore(t *testing.T) {
	b := openRound(t, monitor, stepwise(), `window.asked = 0; navigator.storage.persist = async () => asked++`)
	if eval[int](b, "asked") > 0 {
		t.Error("it is asked for with nothing to keep")
	}
	b.win(stepwise())
	b.until("the game is finished", func() bool { return areFinished(b.stored, 1) })
	if asked := eval[int](b, "asked"); asked != 1 {
		t.Errorf("it is asked for %d times, want once", asked)
	}
}

func TestADamagedTextIsNamedInAPlayersWords(t *testing.T) {
	b := openRound(t, monitor, stepwiseLevel("lawn"))
	b.do(openTable + `((database) => { database.transaction("texts", "readwrite").objectStore("texts")
		.put({ path: "snakegame/progress.json", text: "{", modified: 1 }, "snakegame/progress.json"); })`)
	b.win(stepwiseLevel("lawn"))
	b.find("Damage was found in your record of stars,")
}
