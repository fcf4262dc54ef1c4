//go:build unix

package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"snakegame/entities"
	"snakegame/internal/dev/devtest"
)

// Firefox and WebKit do not speak Chromium's protocol, so their tests go through WebDriver.

// object is a JSON object.
type object = map[string]any

// command is one of WebDriver's, by its name in Firefox's Marionette and its route in HTTP.
type command struct{ name, method, path string }

var (
	newSession     = command{"NewSession", "POST", ""}
	setWindowRect  = command{"SetWindowRect", "POST", "/window/rect"}
	navigateTo     = command{"Navigate", "POST", "/url"}
	executeScript  = command{"ExecuteScript", "POST", "/execute/sync"}
	performActions = command{"PerformActions", "POST", "/actions"}
	takeScreenshot = command{"TakeScreenshot", "GET", "/screenshot"}
)

// session is a running browser, with one tab, that has never been used before.
type session struct {
	t       testing.TB
	host    *host
	density int // pixels of a screenshot to a CSS pixel
	send    func(command, object) (json.RawMessage, error)
}

// inFirefoxAndWebKit runs a test in each, from the home screen.
func inFirefoxAndWebKit(t *testing.T, test func(*session)) {
	t.Run("Firefox", func(t *testing.T) { test(startFirefox(newHost(t), nil).openGame()) })
	t.Run("WebKit", func(t *testing.T) { test(startWebKit(newHost(t)).openGame()) })
}

func (s *session) openGame() *session {
	s.t.Helper()
	s.must(setWindowRect, object{"width": monitor.width, "height": monitor.height + 100}) // with the browser's bars
	s.must(navigateTo, object{"url": s.host.address()})
	var err error
	s.density, err = evaluate[int](s, "devicePixelRatio")
	devtest.Must(s.t, err)
	s.untilHome()
	return s
}

func (s *session) must(c command, params object) json.RawMessage {
	s.t.Helper()
	value, err := s.send(c, params)
	devtest.Must(s.t, err)
	return value
}

// evaluate returns the value of some JavaScript, or of the promise that it gives.
func evaluate[T any](s *session, script string) (value T, err error) {
	result, err := s.send(executeScript, object{"script": "return " + script, "args": []string{}})
	if err == nil {
		err = json.Unmarshal(result, &value)
	}
	return value, err
}

func (s *session) do(script string) {
	s.t.Helper()
	s.must(executeScript, object{"script": script, "args": []string{}})
}

func (s *session) until(what string, holds func() bool) {
	s.t.Helper()
	if !eventually(holds) {
		s.keepPicture("screen")
		title, _ := evaluate[string](s, "document.title")
		s.t.Fatalf("still waiting after %v until %s; the title is %q", patience, what, title)
	}
}

// untilTrue may wait across a reload, so an error is only a no.
func (s *session) untilTrue(script string) {
	s.t.Helper()
	s.until(script, func() bool {
		holds, _ := evaluate[bool](s, script)
		return holds
	})
}

func (s *session) untilSays(words string) {
	s.t.Helper()
	s.untilTrue(fmt.Sprintf("!window.outgoing && document.title.includes(%q)", words))
}

func (s *session) untilHome() {
	s.t.Helper()
	s.untilSays("Home")
	s.find("Settings")
}

func (s *session) reload() {
	s.t.Helper()
	s.do("window.outgoing = true; setTimeout(() => location.reload())")
	s.untilHome()
}

// openStepwise follows a link to that game, in the tab that shows the home screen.
func (s *session) openStepwise() {
	s.t.Helper()
	s.do(fmt.Sprintf("window.outgoing = true; setTimeout(() => location.assign(%q))", s.host.link(stepwise())))
	s.untilSays("Player 0")
}

// screenshot does not ask the canvas, which a browser that guards against fingerprinting would garble.
func (s *session) screenshot() (png []byte) {
	s.t.Helper()
	devtest.Must(s.t, json.Unmarshal(s.must(takeScreenshot, object{"full": false}), &png))
	return png
}

// keepPicture leaves a screenshot for "go test -artifacts".
func (s *session) keepPicture(name string) {
	s.t.Helper()
	devtest.Must(s.t, os.WriteFile(filepath.Join(s.t.ArtifactDir(), name+".png"), s.screenshot(), 0o644))
}

func (s *session) picture() *image.RGBA { return decodePicture(s.t, bytes.NewReader(s.screenshot())) }

// find is as a tab's.
func (s *session) find(words string) (place image.Point) {
	s.t.Helper()
	shapes := shapesOf(s.t, words, s.density)
	s.until(fmt.Sprintf("the page shows %q", words), func() (found bool) {
		place, found = search(s.picture(), shapes)
		return found
	})
	return place.Div(s.density)
}

func (s *session) choose(words string) {
	s.t.Helper()
	place := aim(s.find, words)
	s.must(performActions, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": place.X, "y": place.Y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}})
}

func (s *session) enter(entry string) {
	s.t.Helper()
	s.choose(entry)
	s.untilSays(screenBehind(entry))
}

var webDriverKeys = strings.NewReplacer(kb.Enter, "\ue006", kb.Escape, "\ue00c", kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (s *session) press(keys ...string) {
	s.t.Helper()
	var strokes []object
	for _, key := range keys {
		key = webDriverKeys.Replace(key)
		strokes = append(strokes, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	s.must(performActions, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": strokes}}})
}

func (s *session) steer(route []entities.Direction) {
	s.t.Helper()
	for _, way := range route {
		s.press(arrows[way])
	}
}

// stored is as a tab's.
func (s *session) stored(path string) []string {
	s.t.Helper()
	texts, err := evaluate[[]string](s, storedTexts(path))
	devtest.Must(s.t, err)
	return texts
}

// untilFinished waits until so many games are stored, with nothing left to do, and returns their scores.
func (s *session) untilFinished(games int) (scores []float64) {
	s.t.Helper()
	s.until(fmt.Sprint(games, " games are finished"), func() bool { return areFinished(s.stored, games) })
	for _, game := range parseScores(s.t, s.stored(scoresPath)[0]) {
		scores = append(scores, game.Score)
	}
	return scores
}
