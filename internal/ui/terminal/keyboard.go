package terminal

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/input"
)

const (
	// A slow line can part an arrow's escape code from the rest of it. Esc waits this
	// long for a rest, and a rest that comes later still is taken for its arrow.
	escapeWait     = 80 * time.Millisecond
	escapePatience = time.Second
)

var arrowCodes = map[rune]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}

// keyboard turns key presses into inputs.
type keyboard struct {
	keys    input.Keymap
	typing  bool // pasted text is wanted
	playing bool // there is no speed to choose now

	pasting  bool
	keypad   bool      // one of its arrows has been seen
	escapeAt time.Time // of the last Esc, if no key but the start of an arrow's code has followed it
	waiting  bool      // that Esc has yet to be passed on
	inArrow  bool

	last   string
	lastAt time.Time
	run    int // how many times in quick succession last has come again
}

// inputs returns what a key press comes to, after any Esc that was waiting.
func (k *keyboard) inputs(key *tcell.EventKey) []input.Input {
	letter, at := key.Rune(), key.When()
	if k.pasting {
		if k.typing && key.Key() == tcell.KeyRune {
			return []input.Input{{Text: string(letter)}}
		}
		return nil
	}
	afterEscape := at.Sub(k.escapeAt) < escapePatience && key.Key() == tcell.KeyRune
	if afterEscape && !k.inArrow && (letter == '[' || letter == 'O' && k.waiting) {
		k.inArrow, k.waiting = true, false
		return nil
	}
	inArrow := afterEscape && k.inArrow
	inputs := k.escape(at.Add(escapeWait))
	k.escapeAt, k.inArrow = time.Time{}, false
	switch {
	case inArrow && arrowCodes[letter] != "":
		return append(inputs, k.keys.Lookup(arrowCodes[letter]))
	case inArrow || key.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0 && key.Key() == tcell.KeyEnter:
		return inputs
	case key.Key() == tcell.KeyEscape:
		k.escapeAt, k.waiting = at, true
		return inputs
	}
	return append(inputs, k.lookup(key))
}

// escape returns the input of an Esc that has waited long enough.
func (k *keyboard) escape(now time.Time) []input.Input {
	if !k.waiting || now.Sub(k.escapeAt) < escapeWait {
		return nil
	}
	k.waiting = false
	in := k.keys.Lookup("escape")
	in.Repeat = k.held("escape", k.escapeAt)
	return []input.Input{in}
}

func (k *keyboard) lookup(key *tcell.EventKey) input.Input {
	if key.Key() == tcell.KeyBacktab {
		return k.keys.Lookup("tab").Shifted()
	}
	name := keyName(key)
	in := k.keys.Lookup(name)
	// The keypad sends plain digits, so its 2 is told from the key for the speed by when it comes.
	k.keypad = k.keypad || name == "4" || name == "6" || name == "8"
	if len(name) == 1 && strings.Contains("123456789", name) && (k.keypad || k.playing) {
		in = k.keys.LookupKeypad(name)
	}
	if key.Key() == tcell.KeyRune {
		in.Text = string(key.Rune())
	}
	// Steering is never marked, since two quick taps are meant.
	in.Repeat = k.held(name, key.When()) && in.Action != input.Steer
	return in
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

// keyName returns the name that a keymap has for a key.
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

// controlLetters are what the keys for C, L and Z carry on Cyrillic, Greek, Hebrew and Arabic
// keyboards. A terminal that reports modifiers itself sends these with Ctrl, and no control code.
var controlLetters = map[tcell.Key]string{tcell.KeyCtrlC: "сψבؤ", tcell.KeyCtrlL: "дλךم", tcell.KeyCtrlZ: "яζזئ"}

// controlKey returns the key as it would be on a Latin keyboard.
func controlKey(key *tcell.EventKey) tcell.Key {
	for control, letters := range controlLetters {
		if key.Key() == tcell.KeyRune && key.Modifiers()&tcell.ModCtrl != 0 && strings.Contains(letters, strings.ToLower(string(key.Rune()))) {
			return control
		}
	}
	return key.Key()
}
