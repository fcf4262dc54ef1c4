package render

import (
	"cmp"
	"strings"
	"unicode"

	"snakegame/internal/input"

	"github.com/veandco/go-sdl2/sdl"
)

func keyInput(keys input.Keymap, e *sdl.KeyboardEvent) input.Input {
	position, printed := strings.ToLower(sdl.GetScancodeName(e.Keysym.Scancode)), keyName(sdl.GetKeyName(e.Keysym.Sym))
	digit, onKeypad := strings.CutPrefix(position, "keypad ")
	var in input.Input
	switch modifiers := e.Keysym.Mod; {
	case e.State != sdl.PRESSED:
		return in
	case modifiers&sdl.KMOD_CTRL != 0 && (printed == "c" || position == "c" && e.Keysym.Sym > unicode.MaxASCII):
		in.Action = input.Close
	case modifiers&sdl.KMOD_ALT != 0 && printed == "enter":
		in.Action = input.Fullscreen
	case modifiers&(sdl.KMOD_CTRL|sdl.KMOD_LALT|sdl.KMOD_GUI) != 0:
		return in // the desktop's, such as Alt-Tab
	case onKeypad && len(digit) == 1 && unicode.IsDigit(rune(digit[0])):
		in = keys.LookupKeypad(digit)
	default:
		in = keys.LookupPlaced(keyName(position), printed)
	}
	in.Repeat = e.Repeat != 0
	return in
}

// keyName turns SDL's name for a key into the keymap's.
func keyName(sdlName string) string {
	name := strings.TrimPrefix(strings.ToLower(sdlName), "keypad ")
	if name == "return" {
		return "enter"
	}
	return name
}

// keycap returns what is printed on the key that does a letter's job on this
// layout. On AZERTY the keys for WASD are ZQSD, and so Q cannot quit.
func keycap(keys input.Keymap, key string, steers bool) string {
	if len(key) != 1 {
		return key
	}
	if steers {
		return cmp.Or(sdl.GetKeyName(sdl.GetKeyFromScancode(sdl.GetScancodeFromName(key))), key)
	}
	position := sdl.GetScancodeName(sdl.GetScancodeFromKey(sdl.GetKeyFromName(key)))
	// The letter may be no command's key, but a gamepad's button or a key that steers.
	command := keys.Labels(input.Input{Action: keys.Lookup(strings.ToLower(key)).Action})
	if len(command) > 0 && keys.Lookup(keyName(position)).Action == input.Steer {
		return cmp.Or(command[1:]...)
	}
	return key
}
