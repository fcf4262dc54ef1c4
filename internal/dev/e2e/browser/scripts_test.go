//go:build unix

package browser

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// redIn counts the pixels that are as red as the emoji of a red circle.
func redIn(picture *image.RGBA) (count int) {
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; p[0] > 0xe0 && p[1] < 0x50 && p[2] < 0x50 {
			count++
		}
	}
	return count
}

func TestANameIsTypedWithAnInputMethodAndDrawnByTheBrowser(t *testing.T) {
	b := openGame(t, monitor)
	b.askForName()
	b.do(`window.ended = 0; field.addEventListener("compositionend", () => ended++)`)
	for _, composition := range []string{"み", "みさ ", "みさき"} { // the game would trim the space, which must not end it
		call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: composition})
		b.do("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
	}
	b.keepPicture("composing")
	if got := eval[string](b, "`${field.value} ${ended}`"); got != "みさき 0" {
		t.Errorf("the field and the count of ended compositions are %q", got)
	}
	before := redIn(b.picture())
	call(b, input.InsertText, input.InsertTextParams{Text: "美咲🔴"})
	b.until("the emoji shows in colour", func() bool { return redIn(b.picture()) > before+200 })
	b.press(kb.Enter)
	b.untilSays("Your snake")
	b.choose("Name")
	b.untilTrue(`field.value === "美咲🔴"`)
}

// A canvas that is read back gives noise when it resists, so the name is boxes instead.
func TestFirefoxDrawsANameUnlessItResistsFingerprinting(t *testing.T) {
	for _, resists := range []bool{false, true} {
		t.Run(fmt.Sprint("resists=", resists), func(t *testing.T) {
			s := startFirefox(newHost(t), object{"privacy.resistFingerprinting": resists, "layout.css.devPixelsPerPx": "2"}).openGame()
			s.enter("Player")
			s.choose("Name")
			s.untilTrue(`document.activeElement.id === "field"`)
			before := redIn(s.picture())
			s.do(`field.value = "Yuki 美咲 🔴"; field.dispatchEvent(new InputEvent("input"))`)
			s.find("Yuki")
			if s.keepPicture("name"); (redIn(s.picture()) > before+200) == resists {
				t.Error("the emoji should be in colour only if the canvas can be read")
			}
		})
	}
}

func TestABrowserWithNoFontForItsLanguageSpeaksEnglish(t *testing.T) {
	const latinOnly = "/usr/share/fonts/truetype/dejavu"
	if _, err := os.Stat(latinOnly); err != nil {
		t.Skip(err)
	}
	config := filepath.Join(t.TempDir(), "fonts.conf")
	devtest.Must(t, os.WriteFile(config, []byte("<fontconfig><dir>"+latinOnly+"</dir><cachedir>"+t.TempDir()+"</cachedir></fontconfig>"), 0o644))
	t.Setenv("FONTCONFIG_FILE", config)
	openGame(t, monitor, `Object.defineProperty(navigator, "languages", { value: ["ja"] })`).find("Problems")
}
