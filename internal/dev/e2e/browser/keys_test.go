//go:build unix

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// stroke presses a key as another keyboard would send it.
func (b *tab) stroke(key input.DispatchKeyEventParams) {
	b.t.Helper()
	key.Type = input.DispatchKeyEventTypeRawKeyDown
	call(b, input.DispatchKeyEvent, key)
}

func TestShiftAndTabMoveTheFocusBackwards(t *testing.T) {
	b := openGame(t, monitor)
	b.press(kb.Tab, kb.Tab, kb.Tab) // to Change, Levels and Daily
	b.shiftTab()
	b.press(kb.Enter)
	b.untilSays("Levels")
}

func TestKeysAreNamedAsOnAnAZERTYKeyboard(t *testing.T) {
	const (
		tells  = `navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"], ["KeyZ", "w"]])`
		silent = `delete Navigator.prototype.keyboard`
	)
	for name, script := range map[string]string{"by the browser's map": tells, "from one key": silent} {
		t.Run(name, func(t *testing.T) {
			b := openGame(t, monitor, script)
			if script == silent {
				b.stroke(input.DispatchKeyEventParams{Key: "a", Code: "KeyQ"})
			}
			b.enter("Help")
			b.press(kb.ArrowRight)
			b.find("Arrows, or ZQSD.")
		})
	}
}

func TestOnlyCharactersAndTheGamesKeysAreKeptFromTheBrowser(t *testing.T) {
	b := openGame(t, monitor)
	b.do(`window.left = []; addEventListener("keydown", (e) => e.defaultPrevented || left.push(e.key))`)
	b.press("/", "'", "x", kb.ArrowDown, kb.F7)
	if left := eval[string](b, "left.join()"); left != "F7" {
		t.Errorf("the browser is left the keys %q, want F7", left)
	}
}

func TestTheEnterThatEndsAnInputMethodDoesNotSubmitTheName(t *testing.T) {
	b := openGame(t, plainPhone)
	b.askForName()
	b.stroke(input.DispatchKeyEventParams{Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 229})
	call(b, input.InsertText, input.InsertTextParams{Text: "Yuki"})
	b.find("Yuki")
	b.find("Done")
	b.press(kb.Enter)
	b.untilSays("Your snake")
}
