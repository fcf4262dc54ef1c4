// Package view is what is on the screen, as plain data. The screens fill it in,
// words and all, and each front end only draws it.
package view

import (
	"sync/atomic"
	"time"
)

// ListenPeriod is the longest wait between two updates while a View is Listening.
const ListenPeriod = 100 * time.Millisecond

// View is one picture. It is valid until the screens are next updated.
type View struct {
	Now         time.Duration // a steady time, for animations
	Preferences Preferences
	Caption     string // for the title bar
	Moving      bool   // the next view will differ even if the player does nothing
	// Listening is set in a room, whose news comes unbidden. The screens must then be updated every ListenPeriod, even if nothing moves.
	Listening bool

	Board  *Board
	Status *Status // nil if the board is only a backdrop, which fills the screen
	Page   *Page   // lies over the board, or nil
	Hint   *Item   // a few words for the moment, or nil
	// Timeline is nil unless the game is a replay, whose Page is always a Strip.
	Timeline *Timeline

	Requests
}

var generations atomic.Int64

// NextGeneration returns a Generation that no board or page has had.
func NextGeneration() int { return int(generations.Add(1)) }

// Running reports whether a game is under way, be it played or watched.
func (v *View) Running() bool { return v.Status != nil && v.Board.Phase == Running }

// Typing reports whether the page takes text.
func (v *View) Typing() bool { return v.Page != nil && v.Page.Field != nil }
