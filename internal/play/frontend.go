// Package play runs rounds in real time: the clock, the turn queues, and the
// flow from the ready screen to the result. A FrontEnd only shows Frames and
// reports Inputs, so the window and the terminal behave alike.
package play

import (
	"time"

	"snakegame/internal/ui/theme"
)

// FrontEnd is a screen and the devices that go with it.
type FrontEnd interface {
	// Poll waits for at most the given time and returns what the player did.
	// It may return sooner. The slice is valid until the next call.
	Poll(wait time.Duration) []Input
	// Draw shows a frame, and reports whether it has an animation under way
	// that needs more frames even if the game stands still.
	Draw(frame *Frame) (animating bool)
	// FramePeriod returns the time between frames while things move.
	FramePeriod() time.Duration
	// Close gives the screen back.
	Close()
}

// Preferences are the player's choices that change no rule.
type Preferences struct {
	Theme         theme.Name
	Colors        theme.Colors
	Keys          Keymap
	Volume        int // 0 to 100
	Mute          bool
	Pad           bool // show the on-screen joystick
	Fullscreen    bool
	ReducedMotion bool
	AllowFlashing bool
}

// Finding is one thing that a front end found out about this machine.
type Finding struct {
	Topic, Value string
	Advice       string // empty if nothing is amiss
}
