// Package monkey sends random input to a front end, for as long as SNAKEGAME_ENDURE says.
package monkey

import (
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// Game is a front end under test. It fails the test if the game crashes.
// Places and sizes are percentages of the screen, and keys have their X11 names.
type Game interface {
	// Start shows the home screen, unless the game is still running.
	Start()
	Title() string
	Press(key string)
	// Drag is a click if both places are the same.
	Drag(from, to image.Point)
	Resize(size image.Point)
	// Megabytes returns the memory in use, or 0 if the game has ended.
	Megabytes() float64
}

// screens are words in the titles of the screens that must all be reached.
var screens = []string{"Home", "Your snake", "Play", "Levels", "Daily", "Party", "Scores", "Replays", "Settings", "Help", "paused", "game over"}

var (
	roundKeys = strings.Fields(strings.Repeat("Up Down Left Right w a s d ", 3) + "r r r p 1 2 n t m o e plus minus x eacute Tab F5 Prior")
	menuKeys  = strings.Fields("Up Down Down Left Right Return Return space Escape BackSpace")
)

// Duration returns how long to endure, and skips the test if it has not been asked for.
func Duration(t *testing.T) time.Duration {
	duration, err := time.ParseDuration(os.Getenv("SNAKEGAME_ENDURE"))
	if err != nil {
		t.Skip("set SNAKEGAME_ENDURE to a duration, such as 10m")
	}
	return duration
}

// Endure fails the test if a screen is never reached, or if memory keeps growing.
func Endure(t *testing.T, game Game, duration time.Duration) {
	m := monkey{game, rand.New(rand.NewPCG(1, 1))}
	var megabytes []float64
	titles := map[string]bool{}
	for began := time.Now(); time.Since(began) < duration; {
		game.Start()
		title := game.Title()
		titles[title] = true
		m.act(title)
		if used := game.Megabytes(); used > 0 {
			megabytes = append(megabytes, used)
		}
		// The longer pauses let a result take keys again.
		time.Sleep([]time.Duration{10, 10, 20, 50, 400}[m.IntN(5)] * time.Millisecond)
	}

	for _, screen := range screens {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(titles)), func(title string) bool { return strings.HasSuffix(title, "- "+screen) }) {
			t.Errorf("%v was not enough to reach the screen %q", duration, screen)
		}
	}
	if len(megabytes) < 4 {
		t.Fatalf("%v is too short to tell whether memory is flat", duration)
	}
	quarter := func(n int) float64 {
		return devtest.Median(megabytes[len(megabytes)*n/4 : len(megabytes)*(n+1)/4])
	}
	t.Logf("%d acts and %d titles; median MB by quarter: %.1f, %.1f, %.1f, %.1f; peak %.1f",
		len(megabytes), len(titles), quarter(0), quarter(1), quarter(2), quarter(3), slices.Max(megabytes))
	if quarter(3) > 1.25*quarter(1) {
		t.Error("memory grew by more than a quarter after warming up")
	}
}

type monkey struct {
	Game
	*rand.Rand
}

func (m monkey) act(title string) {
	halted := strings.HasSuffix(title, "paused") || strings.HasSuffix(title, "game over")
	switch luck := m.IntN(20); {
	case strings.HasSuffix(title, "- Home") && luck < 16:
		m.tourOn()
	case luck == 0:
		m.Resize(image.Pt(100-m.IntN(1+m.IntN(99)), 100-m.IntN(1+m.IntN(99))))
	case luck < 4:
		at := m.anywhere()
		m.Drag(at, at)
	case luck < 6:
		m.Drag(m.anywhere(), m.anywhere())
	case luck < 9 && halted:
		m.Press("BackSpace") // or it would stay in one game for most of the time
	case luck < 14:
		m.Press(menuKeys[m.IntN(len(menuKeys))])
	default:
		m.Press(roundKeys[m.IntN(len(roundKeys))])
	}
}

// tourOn opens another entry of the home screen. Tab reaches them all, in one column or two.
func (m monkey) tourOn() {
	for range m.IntN(len(screens)) {
		m.Press("Tab")
	}
	m.Press("Return")
}

func (m monkey) anywhere() image.Point { return image.Pt(m.IntN(100), m.IntN(100)) }

// Scale returns a place, given in percentages, on a screen of some size.
func Scale(percent, screen image.Point) image.Point {
	return image.Pt(max(1, percent.X*screen.X/100), max(1, percent.Y*screen.Y/100))
}
