package view

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/view/theme"
)

// Preferences are the player's choices that change no rule.
type Preferences struct {
	Language      string // a language's code, or locale.Auto
	LargeText     bool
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
	return Preferences{Language: locale.Auto, Theme: theme.Garden, Colors: theme.Colors{}, Keys: input.DefaultKeys(), Volume: 70, Music: 50}
}
