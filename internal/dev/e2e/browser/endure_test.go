//go:build unix

package browser

import (
	"cmp"
	"image"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/dev/monkey"
)

var browserKeys = map[string]string{
	"Up": kb.ArrowUp, "Down": kb.ArrowDown, "Left": kb.ArrowLeft, "Right": kb.ArrowRight, "Return": kb.Enter, "Escape": kb.Escape,
	"BackSpace": kb.Backspace, "Tab": kb.Tab, "F5": kb.F5, "Prior": kb.PageUp, "space": " ", "plus": "+", "minus": "-", "eacute": "é",
}

// memoryGauge keeps the game's memory where the test can ask its size.
const memoryGauge = `{
	const run = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...all) => {
		const loaded = await run(...all);
		window.gameMemory = loaded.instance.exports.mem;
		return loaded;
	};
}`

// stayInFront follows no link to a new tab, since the game's would then be hidden and take no touches.
const stayInFront = `addEventListener("click", (e) => e.target.target === "_blank" && e.preventDefault())`

// TestEndureBrowser relies on watch to see a crash.
func TestEndureBrowser(t *testing.T) {
	duration := monkey.Duration(t)
	monkey.Endure(t, monkeyTab{openGame(t, screen{900, 900, 1, true}, memoryGauge, stayInFront)}, duration)
}

type monkeyTab struct{ *tab }

func (b monkeyTab) Start()           {} // a page cannot quit
func (b monkeyTab) Title() string    { return b.title() }
func (b monkeyTab) Press(key string) { b.press(cmp.Or(browserKeys[key], key)) }
func (b monkeyTab) Megabytes() float64 {
	return eval[float64](b.tab, "gameMemory.buffer.byteLength / 1e6")
}

func (b monkeyTab) Drag(from, to image.Point) {
	size := image.Pt(b.screen.width, b.screen.height)
	b.touch(monkey.Scale(from, size), monkey.Scale(to, size))
}

func (b monkeyTab) Resize(size image.Point) {
	size = monkey.Scale(size, image.Pt(900, 900))
	b.resize(screen{size.X, size.Y, b.screen.density, true})
}
