package render

import (
	"strings"
	"unicode"

	"snakegame/internal/input"

	"github.com/veandco/go-sdl2/sdl"
)

// key keeps the keys from the screens during a composition, since some systems pass on those that the input method takes.
func (w *frontEnd) key(e *sdl.KeyboardEvent) input.Input {
	switch composing := w.typing.composition != ""; {
	case composing && e.State == sdl.PRESSED && e.Keysym.Sym == sdl.K_ESCAPE:
		return input.Input{Action: input.Composing, Device: input.Keyboard} // even an input method that has failed then lets go
	case composing:
		return input.Input{}
	case w.typing.on && pastes(e):
		pasted, _ := sdl.GetClipboardText() // one that cannot be read pastes nothing
		return w.typing.commit(pasted)
	}
	return keyInput(w.prefs.Keys, e)
}

func keyInput(keys input.Keymap, e *sdl.KeyboardEvent) input.Input {
	position, printed := strings.ToLower(sdl.GetScancodeName(e.Keysym.Scancode)), keyName(sdl.GetKeyName(e.Keysym.Sym))
	digit, onKeypad := strings.CutPrefix(position, "keypad ")
	var in input.Input
	switch modifiers := e.Keysym.Mod; {
	case e.State != sdl.PRESSED:
		return in
	case modifiers&sdl.KMOD_CTRL != 0 && isLetter(e.Keysym, sdl.K_c, sdl.SCANCODE_C):
		in.Action = input.Interrupt
	case modifiers&sdl.KMOD_ALT != 0 && printed == "enter":
		in.Action = input.Fullscreen
	case modifiers&(sdl.KMOD_CTRL|sdl.KMOD_LALT|sdl.KMOD_GUI) != 0:
		return in // the desktop's, such as Alt-Tab
	case onKeypad && len(digit) == 1 && unicode.IsDigit(rune(digit[0])):
		in = keys.LookupKeypad(digit)
	default:
		in = keys.LookupPlaced(keyName(position), printed)
	}
	if e.Keysym.Mod&sdl.KMOD_SHIFT != 0 {
		in = in.Shifted()
	}
	in.Repeat = e.Repeat != 0
	return in
}

// pastes reports whether a key is Ctrl-V, a Mac's Command-V, or Shift-Insert.
func pastes(e *sdl.KeyboardEvent) bool {
	key := e.Keysym
	return e.State == sdl.PRESSED && e.Repeat == 0 &&
		(key.Mod&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0 && isLetter(key, sdl.K_v, sdl.SCANCODE_V) || key.Mod&sdl.KMOD_SHIFT != 0 && key.Sym == sdl.K_INSERT)
}

// isLetter goes by what is printed on a key, or by its position on a keyboard that is not Latin.
func isLetter(key sdl.Keysym, printed sdl.Keycode, position sdl.Scancode) bool {
	return key.Sym == printed || key.Scancode == position && key.Sym > unicode.MaxASCII
}

// keyName turns SDL's name for a key into the keymap's.
func keyName(sdlName string) string {
	name := strings.TrimPrefix(strings.ToLower(sdlName), "keypad ")
	if name == "return" {
		return "enter"
	}
	return name
}

// readLayout tells the screens what is printed on the keys of the main block, where that is news.
func (w *frontEnd) readLayout() {
	for key := sdl.Scancode(sdl.SCANCODE_A); key <= sdl.SCANCODE_SLASH; key++ {
		if in := w.layout.Note(keyName(sdl.GetScancodeName(key)), keyName(sdl.GetKeyName(sdl.GetKeyFromScancode(key)))); in.Letter != "" {
			w.inputs = append(w.inputs, in)
		}
	}
}
