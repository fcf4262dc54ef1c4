//go:build unix

package browser

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

func TestAScreenReaderPlaysFromHomeToAResult(t *testing.T) {
	b := newProfile(newHost(t)).newTab(plainPhone, noteNews)
	b.visit(b.host.address())
	b.hear("button", "Play", focused)
	b.activate("button", "Change")
	b.activate("radio", "Hard")
	b.hear("radio", "Hard", "checked=true", focused)
	b.activate("button", "More")
	b.activate("slider", "Edges") // which become walls, so that the round soon ends
	b.activate("button", "Back")
	b.activate("button", "Start")
	b.untilAnnounced("to start")
	b.hear("application", "SnakeGame", focused)
	b.press(kb.ArrowUp)
	b.hear("button", "Play again", focused)
	b.untilAnnounced("Player, 0")
	t.Logf("announced: %q", eval[[]string](b, "said"))
	if times := eval[int](b, `said.filter((news) => news.includes("Player, ")).length`); times != 1 {
		t.Errorf("the score is announced %d times", times)
	}
	b.activate("button", "Home")
	b.hear("heading", "SnakeGame")
}

func TestTheFocusFollowsBothWaysAndStatesAreTold(t *testing.T) {
	b := newProfile(newHost(t)).newTab(screen{400, 300, 1, false})
	b.visit(b.host.address())
	b.activate("button", "Settings")
	b.hear("switch", "Motion", "checked=true")
	b.activate("switch", "Joystick") // which is out of sight
	b.hear("switch", "Joystick", "checked=true", focused)

	call(b, dom.Focus, dom.FocusParams{BackendNodeID: b.hear("slider", "Volume").node})
	b.press(kb.ArrowRight)
	b.untilValue("Volume", "80%")
	b.activate("button", "Volume: previous")
	b.untilValue("Volume", "70%")
	b.press(kb.ArrowDown)
	b.hear("slider", "Music", focused)
}

func TestElementsLieOverTheirPicturesAndRestBetweenChanges(t *testing.T) {
	b := openGame(t, screen{390, 844, 2, true})
	for _, name := range []string{"Levels", "Settings"} {
		if at := b.find(name); !strings.HasPrefix(b.nameAt(at), name) {
			t.Errorf("a finger on %s finds %q", name, b.nameAt(at))
		}
	}
	const changesInTenFrames = `new Promise(async (done) => {
		let changes = 0;
		new MutationObserver((list) => changes += list.length).observe(stage, { subtree: true, childList: true, attributes: true });
		for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
		done(changes);
	})`
	atHome := eval[int](b, changesInTenFrames)
	b.openRound(endless())
	b.press(kb.ArrowUp)
	b.hear("button", "Pause")
	if inRound := eval[int](b, changesInTenFrames); atHome+inRound > 0 {
		t.Errorf("the document changes %d times at home and %d times in a round", atHome, inRound)
	}
}

func (b *tab) nameAt(at image.Point) string {
	return eval[string](b, fmt.Sprintf("document.elementFromPoint(%d, %d).ariaLabel", at.X, at.Y))
}

func (b *tab) shiftTab() {
	b.stroke(input.DispatchKeyEventParams{Key: "Tab", Code: "Tab", WindowsVirtualKeyCode: '\t', Modifiers: int64(kb.ModifierShift)})
}

func TestTabLeavesThePageBothWays(t *testing.T) {
	b := openGame(t, monitor)
	// A headless browser has no controls of its own, so these stand for them.
	b.do(`document.body.insertAdjacentHTML("afterbegin", "<button>Before</button>"); document.body.insertAdjacentHTML("beforeend", "<button>After</button>")`)
	call(b, dom.Focus, dom.FocusParams{BackendNodeID: b.hear("button", "Help").node})
	b.press(kb.Tab)
	b.hear("link", "Licences", focused)
	b.press(kb.Tab)
	b.hear("button", "After", focused)

	call(b, dom.Focus, dom.FocusParams{BackendNodeID: b.hear("button", "Play").node})
	b.shiftTab()
	b.hear("button", "Your snake", focused)
	b.shiftTab()
	b.hear("button", "Before", focused)
}

func TestATabThatIsBoundKeepsItsJobInAGameOnly(t *testing.T) {
	b := openGame(t, monitor, noteNews)
	b.activate("button", "Settings")
	b.activate("button", "Keys")
	b.activate("button", "Pause")
	b.hear("application", "SnakeGame", focused)
	b.press(kb.Tab)
	b.untilAnnounced("Pause is now Tab.")
	b.press(kb.Tab)
	b.hear("button", "Play again", focused)
	b.press(kb.Escape, kb.Escape)
	b.activate("button", "Play")
	b.press(kb.ArrowUp, kb.Tab)
	b.hear("heading", "Paused")
}

func TestTypingGoesToTheFieldFromAnyControl(t *testing.T) {
	b := openGame(t, monitor)
	b.activate("button", "Your snake")
	b.activate("button", "Name")
	b.hear("textbox", "Name", focused)
	b.press(kb.Tab, kb.ArrowRight)
	b.hear("button", "B", focused)
	b.press(kb.Enter, "e", "a")
	b.hear("textbox", "Name", focused)
	b.press(kb.Enter)
	b.hear("button", "Name, Bea", focused)
}

func TestTheSystemsMotionAndContrastAreFollowedUntilThePlayerChooses(t *testing.T) {
	b := openGame(t, monitor)
	system := func(features ...*emulation.MediaFeature) {
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	}
	expect := func(theme string, motion bool) {
		t.Helper()
		b.untilValue("Theme", theme)
		b.hear("switch", "Motion", fmt.Sprint("checked=", motion))
	}
	still := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "reduce"}
	system(still, &emulation.MediaFeature{Name: "prefers-contrast", Value: "more"})
	b.reload()
	b.activate("button", "Settings")
	expect("High contrast", false)
	system()
	expect("Garden", true)
	forced := &emulation.MediaFeature{Name: "forced-colors", Value: "active"}
	system(forced)
	expect("High contrast", true)

	b.activate("slider", "Theme")
	system(still)
	expect("Phone", false)
	b.activate("switch", "Motion")
	system()
	system(still, forced)
	b.reload()
	b.activate("button", "Settings")
	expect("Phone", true)
}
