// Package view is what is on the screen, as plain data. The screens fill it in,
// words and all, and each front end only draws it.
package view

import (
	"image"
	"slices"
	"sync/atomic"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/view/theme"
)

// View is one picture. It is valid until the screens are next updated.
type View struct {
	Now         time.Duration // a steady time, for animations
	Preferences Preferences
	Caption     string // for the title bar
	Moving      bool   // the next view will differ even if the player does nothing

	Board  *Board
	Status *Status // nil if the board is only a backdrop, which fills the screen
	Page   *Page   // lies over the board, or nil
	Hint   *Item   // a few words for the moment, or nil

	Requests
}

var generations atomic.Int64

// NextGeneration returns a Generation that no board or page has had.
func NextGeneration() int { return int(generations.Add(1)) }

// Requests are things for the front end to do, and each comes in one view only.
type Requests struct {
	Clipboard  string // text to copy
	Download   *File
	ChooseFile bool // the answer is an input.FileChosen, or nothing
}

// File is a text for the player to keep.
type File struct{ Name, Text string }

// Running reports whether a game is under way, be it played or watched.
func (v *View) Running() bool { return v.Status != nil && v.Board.Phase == Running }

// Typing reports whether the page takes text.
func (v *View) Typing() bool { return v.Page != nil && v.Page.Field != nil }

// Preferences are the player's choices that change no rule.
type Preferences struct {
	Theme         theme.Name
	Colors        theme.Colors
	Keys          input.Keymap
	Volume        int // 0 to 100
	Music         int // its volume, 0 to 100
	Mute          bool
	Pad           bool // show the on-screen joystick
	Fullscreen    bool
	ReducedMotion bool
	AllowFlashing bool
	Window        image.Point // its size when it opens, or zero for the default
}

// DefaultPreferences returns the preferences of a new player.
func DefaultPreferences() Preferences {
	return Preferences{Theme: theme.Garden, Colors: theme.Colors{}, Keys: input.DefaultKeys(), Volume: 70, Music: 50}
}

// Status is the bar above the board.
type Status struct {
	Scores  []Score // one for each snake
	Best    string  // the score to beat, such as "Best 12", or ""
	NewBest bool
	// Length is how long the players are. Where a length wins, Progress runs from 0 to 1 towards it.
	Length   string
	HasGoal  bool
	Progress float64
	Details  []string // the more important first, since not all may fit

	Clock  string // the time that the round has taken, such as "0:42", where that counts
	Stars  Stars  // those that can still be won
	Lead   string // how the player stands against their ghost, such as "2.4 s ahead", or ""
	Ahead  bool
	Powers []Power // those at work
}

// Power is a power-up that is running out.
type Power struct {
	Picture Picture
	Name    string
	Snake   int     // who has it
	Seconds int     // that are left, rounded up
	Left    float64 // from 1 down to 0
}

// Score is how one snake of the board is doing.
type Score struct {
	Name, Points string
	Look         Look
	Note         string
	Winner       bool
	Out          bool  // it has died, and the others play on
	Rounds       Stars // won, of those that win the match
	Rank         int   // from 1, on a podium; equals share one
}

// CountsRounds reports whether the score is part of a match of several rounds.
func (s Score) CountsRounds() bool { return s.Rounds.Of > 0 }

// IsParty reports whether scores need a denser form than those of two players and the rival.
func IsParty(scores []Score) bool {
	return len(scores) > 3 || slices.ContainsFunc(scores, Score.CountsRounds)
}
