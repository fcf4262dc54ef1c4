// Package termtest has the worlds, pages and screens that the tests of the terminal's packages share.
package termtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/skin"
	"snakegame/internal/view"
)

// The terminals that tests draw on.
var (
	Rich      = cells.Abilities{Colors: 1 << 24, Unicode: true}
	Plain     = cells.Abilities{}
	Terminals = []cells.Abilities{Rich, {Colors: 256}, {Colors: 8, Unicode: true}, {Unicode: true}, Plain}
	UsualSize = cells.Size{Columns: 80, Rows: 24}
)

// Row is one row of a screen. The right half of a wide character is "".
type Row struct {
	Texts  []string
	Styles []tcell.Style
}

// Display is a screen that remembers what the skin remembers between views.
type Display struct {
	cells.Canvas
	skin skin.Standard
}

// NewDisplay returns a blank screen.
func NewDisplay(size cells.Size, able cells.Abilities) *Display {
	d := &Display{skin: skin.Standard{Able: able}}
	d.Reset(size)
	return d
}

// Draw returns what the screen shows of a frame.
func (d *Display) Draw(t rapid.TB, frame *view.View) (screen []Row) {
	size := d.Size()
	if needed := d.skin.Needs(frame); !size.Holds(needed) {
		t.Fatalf("the frame needs %v, and has %v", needed, size)
	}
	d.Reset(size)
	d.skin.Paint(&d.Canvas, frame)
	for painted := range slices.Chunk(d.Cells(), size.Columns) {
		var row Row
		for _, c := range painted {
			row.Texts, row.Styles = append(row.Texts, c.Text), append(row.Styles, c.Ink.Style(d.skin.Able.Colors))
		}
		screen = append(screen, row)
	}
	return screen
}

// Draw returns a frame as a fresh screen shows it.
func Draw(t rapid.TB, frame *view.View, size cells.Size, able cells.Abilities, prefs view.Preferences) []Row {
	frame.Preferences = prefs
	return NewDisplay(size, able).Draw(t, frame)
}

// TextOf returns a screen without its colours.
func TextOf(screen []Row) string {
	var text strings.Builder
	for _, row := range screen {
		text.WriteString(strings.Join(row.Texts, "") + "\n")
	}
	return text.String()
}

// CellOf returns what a screen shows on a cell of the board, and the style of its first column.
func CellOf(screen []Row, ground *entities.Board, at entities.Point) (string, tcell.Style) {
	place := board.LayOutWhole(ground, cells.Size{Columns: len(screen[0].Texts), Rows: len(screen)}).Place(at)
	row := screen[place.Min.Y]
	return strings.Join(row.Texts[place.Min.X:place.Max.X], ""), row.Styles[place.Min.X]
}

// MustShow fails the test unless every text is on the screen.
func MustShow(t *testing.T, screen []Row, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(TextOf(screen), text) {
			t.Errorf("no %q on\n%s", text, TextOf(screen))
		}
	}
}

// MustNotShow fails the test if any of them is.
func MustNotShow(t *testing.T, screen []Row, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(TextOf(screen), text) {
			t.Errorf("%q is on\n%s", text, TextOf(screen))
		}
	}
}
