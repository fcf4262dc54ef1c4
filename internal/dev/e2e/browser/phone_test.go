//go:build unix

package browser

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/app"
	appscreen "snakegame/internal/app/screen"
	"snakegame/internal/dev/devtest"
	gameinput "snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

func TestTapsLeadFromHomeIntoARoundThatASwipeStarts(t *testing.T) {
	b := openGame(t, phone)
	b.choose("Play")
	b.find("Swipe to start")
	b.swipe(entities.Up)
	b.until("the rival has eaten, or the game is over", func() bool { return !b.says("Computer 0") || b.says("game over") })
}

func TestSwipesSteer(t *testing.T) {
	b := openRound(t, phone, stepwise())
	route, score := winningRoute(t, stepwise())
	for _, way := range route {
		b.swipe(way)
	}
	b.untilSays("game over")
	b.wantScore(score)
}

func TestTheJoystickSteers(t *testing.T) {
	b := openRound(t, phone, stepwise())
	pad := joystickOf(t, phone, stepwise())
	route, score := winningRoute(t, stepwise())
	for _, way := range route {
		b.touch(pad.Min.Add(pad.Size().Div(2)).Add(towards(way, pad.Dx()/3)))
	}
	b.untilSays("game over")
	b.wantScore(score)
}

// joystickOf has the painter say where it puts the joystick, which has no words to be found by.
func joystickOf(t *testing.T, s screen, setup match.Setup) image.Rectangle {
	screens := app.New(app.Options{
		Store: store.Store{Storage: storage.Disk, Places: folders.AllIn(t.TempDir())}, Scores: &scores.Table{},
		Setup: setup, Preferences: view.DefaultPreferences(), Windowed: true, Touchscreen: true, Browser: &appscreen.Browser{},
	})
	defer screens.Close()
	devtest.Must(t, screens.Play(setup.Spec()))
	painter := window.New(func(_ images.Sprite, pixels int) (*image.NRGBA, error) {
		return image.NewNRGBA(image.Rect(0, 0, pixels, pixels)), nil
	})
	painter.Density, painter.Touchscreen = float64(s.density), true
	size := image.Pt(s.width, s.height).Mul(s.density)
	screens.Update(time.Now(), gameinput.Input{Device: gameinput.Touch}, gameinput.Input{Action: gameinput.BoardRoom, Size: painter.Room(size)})
	painter.Draw(canvas.NewSurface(size), screens.View())
	pad := painter.Pointers.Joystick
	return image.Rectangle{pad.Min.Div(s.density), pad.Max.Div(s.density)}
}

func TestFingersNeitherScrollNorZoomARoundButZoomAMenu(t *testing.T) {
	b := openRound(t, phone, endless())
	b.start()
	x, y := float64(phone.width/2), float64(phone.height/3)
	b.spread()
	call(b, input.SynthesizeTapGesture, input.SynthesizeTapGestureParams{X: x, Y: y, TapCount: 2, GestureSourceType: input.GestureSourceTypeTouch})
	call(b, input.SynthesizeScrollGesture, input.SynthesizeScrollGestureParams{X: x, Y: y, XDistance: -100, YDistance: -150, GestureSourceType: input.GestureSourceTypeTouch})
	got := eval[string](b, "`scale ${visualViewport.scale} at ${visualViewport.pageLeft},${visualViewport.pageTop}`")
	if want := "scale 1 at 0,0"; got != want {
		t.Errorf("the page is at %s, want %s", got, want)
	}
	b.press(kb.Escape, kb.Backspace)
	b.untilHome()
	b.spread()
	b.untilTrue("visualViewport.scale > 1.2")
}

func TestTurningThePhonePausesAndRefits(t *testing.T) {
	b := openRound(t, phone, endless())
	b.untilSharp()
	b.start()
	b.resize(screen{phone.height, phone.width, phone.density, true})
	b.untilSays("paused")
	b.untilSharp()
	b.choose("Resume")
	b.until("the game goes on", func() bool { return !b.says("paused") })
}

// untilSharp waits until the canvas fills the screen, with one pixel to each of the screen's.
func (b *tab) untilSharp() {
	b.t.Helper()
	s := b.screen
	b.untilTrue(fmt.Sprintf("game.clientWidth === %d && game.clientHeight === %d && game.width === %d && game.height === %d",
		s.width, s.height, s.width*s.density, s.height*s.density))
}

func TestAPhonesKeyboardTypesAName(t *testing.T) {
	b := openGame(t, phone)
	b.askForName()
	if b.find("Done"); b.shows("Shift") {
		t.Error("the game shows its own letters too")
	}
	// It builds a word letter by letter, and then corrects it.
	for _, word := range []string{"Z", "Zo", "Zoe"} {
		call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: word, SelectionStart: int64(len(word)), SelectionEnd: int64(len(word))})
		b.untilTrue(fmt.Sprintf("field.value === %q", word))
	}
	b.find("Zoe")
	for _, text := range []string{"Zoë", " ", "Lix"} {
		call(b, input.InsertText, input.InsertTextParams{Text: text})
	}
	b.press(kb.Backspace, kb.Enter)
	b.untilTrue(`document.activeElement.id !== "field"`) // which puts the keyboard away
	b.choose("Back")
	b.untilHome()
	b.choose("Play")
	b.untilSays("Zoë Li 0")
}

func TestTheBrowsersBackLeavesAScreenBeforeTheGame(t *testing.T) {
	b := openRound(t, phone, endless())
	b.start()
	for _, screen := range []string{"paused", "Home"} {
		b.do("history.back()")
		b.untilSays(screen)
	}
	b.enter("Levels")
	b.do("history.back()")
	b.untilHome()
	b.enter("Help")
	b.choose("Back")
	b.untilHome()
	b.do("history.back()")
	b.untilTrue(`location.href === "about:blank"`)
}

func TestBackLeavesInOneStepAfterReloadsAndLinks(t *testing.T) {
	b := openGame(t, plainPhone)
	for range 3 {
		b.enter("Help")
		b.reload()
	}
	b.openRound(endless())
	b.reload()
	b.do("history.back()")
	b.untilTrue(`location.href === "about:blank"`)
}

// phoneKeyboard hides the lower part of the page, and leaves its size alone.
const phoneKeyboard = `window.showKeyboard = (height) => {
	Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
	visualViewport.dispatchEvent(new Event("resize"));
}`

func TestANameStaysInViewAboveThePhonesKeyboard(t *testing.T) {
	for s, keyboard := range map[screen]int{plainPhone: 480, {phone.height, phone.width, 1, true}: 210} {
		t.Run(fmt.Sprint(s.width), func(t *testing.T) {
			b := openGame(t, s, phoneKeyboard)
			b.askForName()
			b.do(fmt.Sprintf("showKeyboard(%d)", keyboard))
			b.untilTrue(fmt.Sprint("game.getBoundingClientRect().bottom === ", s.height-keyboard))
			call(b, input.InsertText, input.InsertTextParams{Text: "Yuki"})
			b.find("Yuki")
			b.keepPicture("name")
			b.choose("Done")
			b.untilSharp()
		})
	}
}
