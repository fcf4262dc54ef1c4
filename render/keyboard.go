package render

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/play"
)

// keyInput steers by a key's position, so that the keys where WASD lie work on
// any layout. Commands go by the letter printed on the key, if it is Latin.
func keyInput(keys play.Keymap, e *sdl.KeyboardEvent) play.Input {
	if e.State != sdl.PRESSED {
		return play.Input{}
	}
	if e.Keysym.Mod&sdl.KMOD_CTRL != 0 && e.Keysym.Sym == sdl.K_c {
		return play.Input{Action: play.Close}
	}
	if e.Keysym.Mod&(sdl.KMOD_CTRL|sdl.KMOD_LALT|sdl.KMOD_GUI) != 0 {
		return play.Input{} // the desktop's, such as Alt-Tab
	}
	input := keys.Lookup(keyName(sdl.GetScancodeName(e.Keysym.Scancode)))
	if input.Action != play.Steer {
		printed := keys.Lookup(keyName(sdl.GetKeyName(e.Keysym.Sym)))
		latin := e.Keysym.Sym <= unicode.MaxASCII && unicode.IsLetter(rune(e.Keysym.Sym))
		switch {
		case printed.Action != play.Nothing && printed.Action != play.Steer:
			input = printed
		case latin:
			input = play.Input{}
		}
	}
	input.Repeat = e.Repeat != 0
	return input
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
func keycap(keys play.Keymap, key string, steers bool) string {
	if len(key) != 1 {
		return key
	}
	if steers {
		return cmp.Or(sdl.GetKeyName(sdl.GetKeyFromScancode(sdl.GetScancodeFromName(key))), key)
	}
	position := sdl.GetScancodeName(sdl.GetScancodeFromKey(sdl.GetKeyFromName(key)))
	if keys.Lookup(keyName(position)).Action == play.Steer {
		return keys.Alternative(key)
	}
	return key
}
