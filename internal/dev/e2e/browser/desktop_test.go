//go:build unix

package browser

import (
	"image"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/app"
)

// keysToADrawingGame choose, under Play, an empty garden and a game in which each key is a move. They end on Preset, under More.
var keysToADrawingGame = []string{
	kb.ArrowDown, kb.ArrowLeft, kb.ArrowLeft, // round from Start to the rivals, and along to Off
	kb.ArrowDown, kb.Enter, // no peacock
	kb.ArrowUp, kb.ArrowUp, kb.ArrowUp, kb.Enter, // back round to More
	kb.ArrowUp, kb.ArrowUp, kb.ArrowRight, kb.ArrowRight, // round to Preset, and along
}

func TestKeysLeadFromHomeToAStoredScore(t *testing.T) {
	b := openGame(t, monitor)
	b.press(kb.ArrowRight, kb.Enter)
	b.untilSays("Play")
	b.press(keysToADrawingGame...)
	b.find("Drawing")
	b.press(kb.ArrowDown, kb.Enter)
	b.untilSays("Player 0")

	// The seed is random, and the save that a pause makes tells where the food is.
	b.press(kb.ArrowUp, " ")
	_, world := verify(t, b.untilStored(savesPath, ""))
	eaten := world.Snakes[0].Eaten
	b.steer(routeUntil(t, world, func() bool { return world.Snakes[0].Eaten > eaten }))
	b.press(" ")
	b.untilSays("paused")
	b.press("q")
	b.untilHome()
	b.wantScore(world.Snakes[0].Score)
}

func TestEveryHomeEntryOpensAndCloses(t *testing.T) {
	for name, s := range map[string]screen{"mouse": monitor, "finger": phone} {
		t.Run(name, func(t *testing.T) {
			b := openGame(t, s)
			for _, entry := range []string{"Player", "Change", "Levels", "Daily", "Party", "Next snake", "Scores", "Replays", "Settings", "Help"} {
				b.enter(entry)
				b.choose("Back")
				b.untilSays("Home")
			}
		})
	}
}

func TestTheMouseHoversAndItsWheelScrolls(t *testing.T) {
	b := openGame(t, monitor)
	place := b.find("Levels")
	x, y := float64(place.X), float64(place.Y)
	run(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.press(kb.Enter)
	b.untilSays("Levels")

	b.find("Clover")
	b.until("the first levels have scrolled away", func() bool {
		// A zero would be left out, and the browser wants both.
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: x, Y: y, DeltaX: 1, DeltaY: 600})
		return !b.shows("Clover")
	})
}

func TestTheHomeScreenLinksToTheLicences(t *testing.T) {
	b := openGame(t, plainPhone)
	b.untilTrue(`licences.checkVisibility() && licences.textContent === "Licences"`)
	b.keepPicture("home")
	b.untilTrue(`fetch(licences.href).then((response) => response.text()).then((text) => text.includes("The Go fonts"))`)
	b.enter("Help")
	b.untilTrue(`!licences.checkVisibility()`)
}

func TestATapThatGoesHomeDoesNotAlsoPressTheLinkThatAppearsUnderIt(t *testing.T) {
	b := openGame(t, plainPhone)
	b.untilTrue(`licences.checkVisibility()`)
	link := eval[image.Point](b, `(({right, bottom}) => ({X: Math.round(right) - 26, Y: Math.round(bottom) - 2}))(licences.getBoundingClientRect())`)
	b.do(`window.followed = false; addEventListener("click", (e) => { followed ||= e.target === licences && !e.defaultPrevented; e.preventDefault() })`)
	b.choose("Play")
	b.untilTrue(`!licences.checkVisibility()`)
	time.Sleep(app.DoubleClickTime)
	b.touch(link)
	b.untilHome()
	if time.Sleep(app.DoubleClickTime); eval[bool](b, "followed") {
		t.Error("the link was followed")
	}
	b.touch(link)
	b.untilTrue("followed")
}
