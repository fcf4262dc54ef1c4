package terminal

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/play"
)

// keyboard turns key presses into inputs.
type keyboard struct {
	keys play.Keymap

	last   string
	lastAt time.Time
	run    int // how many times in quick succession last has come again
}

func (k *keyboard) input(key *tcell.EventKey) play.Input {
	name := keyName(key)
	input := k.keys.Lookup(name)
	// Only for keys that toggle, or holding one would strobe the pause panel.
	input.Repeat = k.held(name, key.When()) && (input.Action == play.Pause || input.Action == play.Confirm)
	return input
}

// held guesses whether a key is repeating, which terminals do not report: it
// is, once it has come three times faster than a finger taps.
func (k *keyboard) held(name string, at time.Time) bool {
	const repeatGap = 100 * time.Millisecond
	k.run++
	if name != k.last || at.Sub(k.lastAt) > repeatGap {
		k.run = 0
	}
	k.last, k.lastAt = name, at
	return k.run >= 2
}

// keyName returns the name that a play.Keymap has for a key.
func keyName(key *tcell.EventKey) string {
	switch key.Key() {
	case tcell.KeyRune:
		if key.Rune() == ' ' {
			return "space"
		}
		return strings.ToLower(string(key.Rune()))
	case tcell.KeyEscape:
		return "escape"
	case tcell.KeyCtrlJ:
		return "enter"
	case tcell.KeyPgUp:
		return "pageup"
	case tcell.KeyPgDn:
		return "pagedown"
	}
	return strings.ToLower(tcell.KeyNames[key.Key()])
}
