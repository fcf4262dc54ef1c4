// Package style is what the terminal's painters share: the colours of themes and gardens,
// the looks of the snakes, and the signs in bars and pages. Shapes differ enough to play by with no colour.
package style

import (
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// A character is about twice as tall as it is wide, so two make a square cell of the board.
const (
	SquareCell = 2
	NarrowCell = 1
)

// Style is the player's theme in one garden, as a terminal can show it.
type Style struct {
	cells.Abilities
	Theme     theme.Name
	Chosen    theme.Colors
	Own       look.Look // which takes the colours chosen for the head and the body
	CellWidth int

	Scenery *Scenery
	Palette Palette
	Glyphs  *Glyphs
	// The inks of words. Highlight is for the focus, and Gold for what has been won.
	Plain, Faint, Strong, Accent, Highlight, Gold, Problem cells.Ink
}

// New returns the style of a game.
func New(able cells.Abilities, prefs view.Preferences, rules *game.Rules, cellWidth int) *Style {
	s := &Style{Abilities: able, Theme: prefs.Theme, Chosen: prefs.Colors, CellWidth: cellWidth, Scenery: sceneryOf(rules), Glyphs: &asciiGlyphs}
	if able.Unicode {
		s.Glyphs = &unicodeGlyphs
	}
	p := s.PaletteOf(rules)
	s.Palette = p
	s.Plain, s.Faint = cells.Ink{Fore: p.Text}, cells.Ink{Fore: p.Faint}
	s.Strong, s.Accent = cells.Ink{Fore: p.Text, Bold: true}, cells.Ink{Fore: p.Accent, Bold: true}
	s.Highlight, s.Gold = cells.Ink{Fore: p.Accent, Back: p.Panel, Solid: true}, cells.Ink{Fore: p.Bonus, Bold: true}
	s.Problem = cells.Ink{Fore: p.Problem, Bold: true}
	return s
}

// Variants is one thing in Unicode, for square and for narrow cells, and then the same in ASCII.
type Variants[T any] [4]T

// Shape is a glyph in each variant. It is as wide as a cell unless it says otherwise.
type Shape = Variants[string]

// In returns the variant that suits a style.
func (v Variants[T]) In(s *Style) T {
	square, narrow := v[0], v[1]
	if !s.Unicode {
		square, narrow = v[2], v[3]
	}
	if s.CellWidth == NarrowCell {
		return narrow
	}
	return square
}
