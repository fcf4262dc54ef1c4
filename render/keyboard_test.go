package render

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/input"
)

func keyDown(position sdl.Scancode, printed sdl.Keycode) *sdl.KeyboardEvent {
	return &sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: position, Sym: printed}}
}

func stroke(position sdl.Scancode, printed sdl.Keycode) []sdl.Event {
	up := keyDown(position, printed)
	up.Type, up.State = sdl.KEYUP, sdl.RELEASED
	return events(keyDown(position, printed), up)
}

func TestTheKeysWhereWASDLieSteerOnAnyLayout(t *testing.T) {
	r := newRig(t)
	positions := [...]sdl.Scancode{sdl.SCANCODE_W, sdl.SCANCODE_D, sdl.SCANCODE_S, sdl.SCANCODE_A}
	for layout, printed := range map[string]string{"QWERTY": "wdsa", "AZERTY": "zdsq", "Cyrillic": "цвыф", "Dvorak": ",eoa", "Colemak": "wsra"} {
		for i, letter := range []rune(printed) {
			r.expect(layout+" "+string(letter), stroke(positions[i], sdl.Keycode(letter)), steers(1, entities.Directions()[i]))
		}
	}
}

func TestCommandsGoByTheLatinLetterOrElseByPosition(t *testing.T) {
	r := newRig(t)
	r.expect("Dvorak P", stroke(sdl.SCANCODE_R, 'p'), does(input.Pause))
	r.expect("Dvorak R", stroke(sdl.SCANCODE_O, 'r'), does(input.Again))
	r.expect("AZERTY A, where QWERTY has Q", stroke(sdl.SCANCODE_Q, 'a'))
	r.expect("AZERTY 1", stroke(sdl.SCANCODE_1, '&'), does(input.NextMode))
	r.expect("Cyrillic P", stroke(sdl.SCANCODE_P, 'з'), does(input.Pause))
	r.expect("Cyrillic Q", stroke(sdl.SCANCODE_Q, 'й'), does(input.Quit))
	r.expect("Return", stroke(sdl.SCANCODE_RETURN, sdl.K_RETURN), does(input.Confirm))
	r.expect("the keypad's Enter", stroke(sdl.SCANCODE_KP_ENTER, sdl.K_KP_ENTER), does(input.Confirm))
	r.expect("the keypad's plus", stroke(sdl.SCANCODE_KP_PLUS, sdl.K_KP_PLUS), does(input.Faster))
}

func TestEveryNamedKeyCanBeBound(t *testing.T) {
	r := newRig(t)
	for name, position := range map[string]sdl.Scancode{
		"tab": sdl.SCANCODE_TAB, "backspace": sdl.SCANCODE_BACKSPACE, "insert": sdl.SCANCODE_INSERT, "delete": sdl.SCANCODE_DELETE,
		"home": sdl.SCANCODE_HOME, "end": sdl.SCANCODE_END, "pageup": sdl.SCANCODE_PAGEUP, "pagedown": sdl.SCANCODE_PAGEDOWN,
		"f5": sdl.SCANCODE_F5, "space": sdl.SCANCODE_SPACE, "escape": sdl.SCANCODE_ESCAPE, "left": sdl.SCANCODE_LEFT,
	} {
		if err := r.prefs.Keys.Bind("save", []string{name}); err != nil {
			t.Fatal(err)
		}
		r.expect(name, stroke(position, sdl.GetKeyFromScancode(position)), does(input.Save))
	}
}

func TestTheDesktopsShortcutsAreLeftAlone(t *testing.T) {
	r := newRig(t)
	with := func(modifier uint16, key *sdl.KeyboardEvent) []sdl.Event {
		key.Keysym.Mod = modifier
		return events(key)
	}
	r.expect("Alt-Left", with(sdl.KMOD_LALT, keyDown(sdl.SCANCODE_LEFT, sdl.K_LEFT)))
	r.expect("Ctrl-C", with(sdl.KMOD_LCTRL, keyDown(sdl.SCANCODE_C, 'c')), does(input.Interrupt))
	r.expect("Russian Ctrl-C", with(sdl.KMOD_LCTRL, keyDown(sdl.SCANCODE_C, 'с')), does(input.Interrupt))
	r.expect("Dvorak Ctrl-J", with(sdl.KMOD_LCTRL, keyDown(sdl.SCANCODE_C, 'j')))
	r.expect("Alt-Enter", with(sdl.KMOD_LALT, keyDown(sdl.SCANCODE_RETURN, sdl.K_RETURN)), does(input.Fullscreen))
	for _, lock := range []uint16{sdl.KMOD_NONE, sdl.KMOD_NUM} {
		r.expect("the keypad's 2", with(lock, keyDown(sdl.SCANCODE_KP_2, sdl.K_KP_2)), steers(0, entities.Down))
		r.expect("the keypad's 1", with(lock, keyDown(sdl.SCANCODE_KP_1, sdl.K_KP_1)))
	}
	r.expect("Caps Lock and W", with(sdl.KMOD_CAPS, keyDown(sdl.SCANCODE_W, 'w')), steers(1, entities.Up))
}

func TestAHeldKeyIsMarked(t *testing.T) {
	r := newRig(t)
	held := func(position sdl.Scancode, printed sdl.Keycode) []sdl.Event {
		repeat := keyDown(position, printed)
		repeat.Repeat = 1
		return events(keyDown(position, printed), repeat)
	}
	r.expect("holding Up", held(sdl.SCANCODE_UP, sdl.K_UP), steers(0, entities.Up), input.Input{Action: input.Steer, Direction: entities.Up, Repeat: true})
}

func TestShiftAndTabMoveTheFocusBackwards(t *testing.T) {
	key := keyDown(sdl.SCANCODE_TAB, sdl.K_TAB)
	key.Keysym.Mod = sdl.KMOD_RSHIFT
	newRig(t).expect("Shift-Tab", events(key), does(input.PreviousControl))
}
