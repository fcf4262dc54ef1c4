package fonts

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

var (
	shared Typesetter
	names  = []string{"美咲", "さくら", "민준", "प्रिया", "น้ำผึ้ง", "علي", "שָׂרָה", "Ẩn", "q\u0307\u0323\u0301", "👩‍👩‍👧", "🇯🇵"}
)

func needFonts(t *testing.T) {
	if !Has(strings.Join(names, "")) {
		t.Skip(`the Noto fonts are missing; "sh internal/dev/packaging/setup.sh test" installs them`)
	}
}

func run(text string) paint.Run { return paint.Run{Text: text, Pixels: 40, Language: "en"} }

func drawn(set paint.Lettering) *canvas.Image { return canvas.FromPicture(set.Draw(color.White), 1) }

func TestEveryScriptIsDrawnWholeAndNotAsBoxes(t *testing.T) {
	needFonts(t)
	for _, name := range names {
		set := shared.SetNow(run(name))
		if ink := drawn(set); ink.Bounds.Empty() || !ink.Bounds.In(run(name).Room(set.Width).Inset(1)) || reflect.DeepEqual(ink, drawn(paint.Boxes(run(name)))) {
			t.Errorf("%q is %d wide, and covers %v", name, set.Width, ink.Bounds)
		}
	}
}

func TestCharactersJoinAsTheirScriptsHaveIt(t *testing.T) {
	needFonts(t)
	for _, joined := range []string{"क्ष", "علي", "👩‍👩‍👧", "🇯🇵", "👍🏽"} {
		apart := 0
		for _, r := range joined {
			apart += shared.SetNow(run(string(r))).Width
		}
		if together := shared.SetNow(run(joined)).Width; together >= apart {
			t.Errorf("%q is %d wide, and its parts %d", joined, together, apart)
		}
	}
}

func TestARightToLeftNameBeginsAtTheRight(t *testing.T) {
	needFonts(t)
	set := shared.SetNow(run("ןווו11")) // only the first letter hangs below the line
	below := set.Draw(color.White).(*image.RGBA).SubImage(image.Rect(0, 3, set.Width, 20))
	if tail := canvas.FromPicture(below, 1).Bounds; tail.Min.X < set.Width*2/3 {
		t.Errorf("its first letter is at %v of %d", tail, set.Width)
	}
}

func TestAnEmojiKeepsItsColours(t *testing.T) {
	needFonts(t)
	set := shared.SetNow(run("🍎"))
	if r, g, _, _ := set.Draw(color.White).At(set.Width/2, -10).RGBA(); r < 2*g || r == 0 {
		t.Errorf("the apple has red %d and green %d", r, g)
	}
}

func TestHanShapesFollowTheLanguage(t *testing.T) {
	needFonts(t)
	in := func(language string) *canvas.Image {
		return drawn(shared.SetNow(paint.Run{Text: "直", Pixels: 40, Language: language}))
	}
	if japanese := in("ja"); reflect.DeepEqual(japanese, in("zh_CN")) || !reflect.DeepEqual(japanese, in("ja")) {
		t.Error("the shape does not go by the language")
	}
}

func TestWhatNoFontHasIsABox(t *testing.T) {
	const unknown = "\U000DFFF0"
	if Has("Ann"+unknown) || !reflect.DeepEqual(drawn(shared.SetNow(run(unknown))), drawn(paint.Boxes(run(unknown)))) {
		t.Error("it is taken for a letter")
	}
}

func TestAFontThatCannotBeReadIsPassedOver(t *testing.T) {
	needFonts(t)
	order := ranked(installed(), "en")
	gone := *first(order, "علي", false)
	gone.Location.File = filepath.Join(t.TempDir(), "gone.ttf")
	broken := Typesetter{language: "en", order: slices.Insert(order, 0, &gone), faces: map[*fontscan.Footprint]*font.Face{}}
	if !reflect.DeepEqual(drawn(broken.SetNow(run("علي"))), drawn(shared.SetNow(run("علي")))) {
		t.Error("the next font is not used")
	}
}

func TestAFrameDoesNotWaitForAFontAndALaterOneHasIt(t *testing.T) {
	needFonts(t)
	dc := paint.NewContext(nil)
	dc.Scale, dc.Typeset = 1, new(Typesetter).Set
	dc.Reset(paint.Palette{}, 0)
	frame := func() image.Rectangle {
		dc.Now += time.Second
		dc.Speak("en")
		return dc.Text("प्रिया", paint.Style{Points: 20, Color: canvas.White}).Ink()
	}
	ink := frame()
	if !ink.Empty() {
		t.Error("the first frame waited")
	}
	for ; dc.Animating(); ink = frame() {
		time.Sleep(time.Millisecond)
	}
	if ink.Empty() {
		t.Error("the frames stopped before the font came")
	}
}

func TestTheIndexHasAFolderEvenIfTheCacheCannotBeWritten(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, os.DevNull)
	}
	if folder, lasting := indexFolder(); lasting || !writable(folder) {
		t.Errorf("the folder is %q, and lasting is %t", folder, lasting)
	}
}
