//go:build unix

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAHiddenTabPausesAndSaves(t *testing.T) {
	// The game also pauses when it loses the focus, which a phone need not tell it.
	b := openRound(t, monitor, stepwise(), `addEventListener("blur", (e) => e.stopImmediatePropagation())`)
	route, _ := winningRoute(t, stepwise())
	b.steer(route[:3])
	b.untilTyped()
	window := call(b, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	callBrowser(b.profile, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: browser.WindowStateMinimized}})
	b.untilTrue("document.hidden")
	b.untilSays("paused")
	b.untilStored(savesPath, "moves 3")
}

// untilTyped waits for the frames that make the moves which have been typed.
func (b *tab) untilTyped() {
	b.t.Helper()
	b.do("(async () => { for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame); })()")
}

func TestAClosedTabIsContinuedWhereItWas(t *testing.T) {
	first := openRound(t, monitor, stepwise())
	route, score := winningRoute(t, stepwise())
	first.steer(route[:len(route)/2])
	first.untilTyped()
	callBrowser(first.profile, target.CloseTarget, target.CloseTargetParams{TargetID: chromedp.FromContext(first.ctx).Target.TargetID})

	second := first.openGame(monitor)
	second.resume()
	second.untilSays("paused")
	second.steer(route[len(route)/2:])
	second.untilSays("game over")
	second.wantScore(score)
}

// resume goes from the home screen to the one saved game.
func (b *tab) resume() {
	b.t.Helper()
	b.choose("Continue")
}

func TestTwoTabsThatFinishAtOnceLoseNoScore(t *testing.T) {
	first := newProfile(newHost(t).withoutHTTPS()).newTab(monitor) // where the browser has no locks to lend
	first.openRound(stepwise())
	second := first.newTab(monitor)
	second.openRound(stepwise())
	route, _ := winningRoute(t, stepwise())

	// While this transaction lasts both tabs must wait, and after it they take their turns step by step.
	first.do(openTable + `((database) => {
		const table = database.transaction("texts", "readwrite").objectStore("texts");
		const hold = () => { if (!window.letGo) table.count().onsuccess = hold; };
		hold();
	})`)
	for _, b := range []*tab{first, second} {
		b.steer(route)
		b.untilSays("game over")
	}
	first.do("window.letGo = true")
	first.until("both games are stored", func() bool { return areFinished(first.stored, 2) })
	if games := first.storedScores(); len(games) != 2 {
		t.Errorf("the stored games are %v, want two", games)
	}
}

func TestAScoreThatAnotherTabStoresBetweenAReadAndAWriteIsKept(t *testing.T) {
	b := newProfile(newHost(t).withoutHTTPS()).newTab(monitor)
	b.openRound(stepwise())
	b.do(fmt.Sprintf(`{
		const get = IDBObjectStore.prototype.get, record = { path: %q, text: %q, modified: 1 };
		IDBObjectStore.prototype.get = function (path) {
			if (path === record.path && document.title.includes("game over")) {
				IDBObjectStore.prototype.get = get;
				this.transaction.db.transaction("texts", "readwrite").objectStore("texts").put(record, path); // it comes after this read
			}
			return get.call(this, path);
		};
	}`, scoresPath, readFile(t, desktopScores)))
	b.win(stepwise())
	b.until("the game is finished", func() bool { return areFinished(b.stored, 1) })
	if games := b.storedScores(); len(games) != 4 {
		t.Errorf("the stored games are %v, want the other tab's three and this one", games)
	}
}

func TestTwoTabsCannotBothResumeOneSave(t *testing.T) {
	first := openRound(t, monitor, stepwise())
	first.saveAndGoHome()
	second := first.openGame(monitor)
	second.enter("Saved")

	first.resume()
	first.untilSays("paused")
	second.choose("12 by 12 board")
	second.find("Cannot resume a saved game:")
	if second.reload(); second.shows("Continue") {
		t.Error("a game that is being played in another tab is offered")
	}

	first.press(kb.Backspace)
	first.untilHome()
	second.reload()
	second.resume()
	second.untilSays("paused")
}

// saveAndGoHome leaves a stepwise game after its first move.
func (b *tab) saveAndGoHome() {
	b.t.Helper()
	b.press("w", " ")
	b.untilSays("paused")
	b.press(kb.Backspace)
	b.untilHome()
}
