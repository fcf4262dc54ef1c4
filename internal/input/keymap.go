package input

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakegame/entities"
	"snakegame/internal/locale"
	"snakegame/internal/text"
)

// Binding ties keys to an input. A key is named by its character in lower
// case, or is one of the namedKeys.
type Binding struct {
	Name  string // as written in the settings
	Input Input
	Keys  []string
}

// KeySets is how many sets of four steering keys there are. Those after the everydaySets
// are party keys: they have other jobs, or none, until someone needs them to steer with.
const KeySets, everydaySets = 4, 2

func (b Binding) forParty() bool { return b.Input.Player >= everydaySets }

// Keymap says what each key does.
type Keymap []Binding

var namedKeys = strings.Fields(`up down left right space enter escape tab backspace
	insert delete home end pageup pagedown f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12
	keypad2 keypad4 keypad6 keypad8`)

// DefaultKeys returns the keys as they are unless the settings change them.
func DefaultKeys() Keymap {
	steer := func(name string, player int, d entities.Direction, keys ...string) Binding {
		return Binding{name, Steering(player, d), keys}
	}
	do := func(name string, action Action, keys ...string) Binding {
		return Binding{name, Input{Action: action}, keys}
	}
	return Keymap{
		steer("up", 0, entities.Up, "up", "k", "keypad8"),
		steer("left", 0, entities.Left, "left", "h", "keypad4"),
		steer("down", 0, entities.Down, "down", "j", "keypad2"),
		steer("right", 0, entities.Right, "right", "l", "keypad6"),
		steer("up2", 1, entities.Up, "w"),
		steer("left2", 1, entities.Left, "a"),
		steer("down2", 1, entities.Down, "s"),
		steer("right2", 1, entities.Right, "d"),
		steer("up3", 2, entities.Up, "i"),
		steer("left3", 2, entities.Left, "j"),
		steer("down3", 2, entities.Down, "k"),
		steer("right3", 2, entities.Right, "l"),
		steer("up4", 3, entities.Up, "t", "keypad8"),
		steer("left4", 3, entities.Left, "f", "keypad4"),
		steer("down4", 3, entities.Down, "g", "keypad2"),
		steer("right4", 3, entities.Right, "h", "keypad6"),
		do("pause", Pause, "space", "p"),
		do("confirm", Confirm, "enter"),
		do("back", Back, "escape"),
		do("home", Home, "backspace", "home"),
		do("quit", Quit, "q"),
		do("again", Again, "r"),
		do("save", Save, "v"),
		do("watch", Watch, "e"),
		do("mode", NextMode, "1"),
		do("speed", NextSpeed, "2"),
		do("next-level", NextLevel, "n"),
		do("next-button", NextControl, "tab"),
		do("faster", Faster, "+", "="),
		do("slower", Slower, "-"),
		do("path", ShowPath, "t"),
		do("mute", Mute, "m"),
		do("fullscreen", Fullscreen, "f11"),
		do("pad", TogglePad, "o"),
	}
}

// Names returns the names of the bindings.
func (m Keymap) Names() []string {
	var names []string
	for _, binding := range m {
		names = append(names, binding.Name)
	}
	return names
}

// Bind gives the named binding these keys in place of its own, taking them from any other.
// Party keys and everyday ones take nothing from each other.
func (m Keymap) Bind(name string, keys []string) error {
	index := slices.Index(m.Names(), name)
	if index < 0 {
		return fmt.Errorf("no action is called %.40q%s", name, text.DidYouMean(name, m.Names()))
	}
	var bound []string
	for _, key := range keys {
		key = strings.ToLower(key)
		if plain, ok := keyAliases[key]; ok {
			key = plain
		}
		if utf8.RuneCountInString(key) != 1 && !slices.Contains(namedKeys, key) {
			valid := slices.Concat(namedKeys, slices.Sorted(maps.Keys(keyAliases)))
			return fmt.Errorf("no key is called %.40q%s", key, text.DidYouMean(key, valid))
		}
		bound = append(bound, key)
	}
	for i := range m {
		if m[i].forParty() == m[index].forParty() {
			m[i].Keys = slices.DeleteFunc(m[i].Keys, func(key string) bool { return slices.Contains(bound, key) })
		}
	}
	m[index].Keys = bound
	return nil
}

var keyAliases = map[string]string{" ": "space", "esc": "escape", "return": "enter"}

// Clone returns a keymap that can be changed without changing m.
func (m Keymap) Clone() Keymap {
	clone := slices.Clone(m)
	for i := range clone {
		clone[i].Keys = slices.Clone(m[i].Keys)
	}
	return clone
}

// Lookup returns the input of a key. For an unbound key the action is Nothing.
func (m Keymap) Lookup(key string) Input {
	var in Input
	if i := slices.IndexFunc(m, func(b Binding) bool { return !b.forParty() && slices.Contains(b.Keys, key) }); i >= 0 {
		in = m[i].Input
	}
	in.Key, in.Device = key, Keyboard
	return in
}

// AtParty returns an input as it is meant while the party keys are in use. A key
// that a person needs for steering already keeps that job.
func (m Keymap) AtParty(in Input) Input {
	i := slices.IndexFunc(m, func(b Binding) bool { return b.forParty() && slices.Contains(b.Keys, in.Key) })
	if needed := in.Action == Steer && m.Label(Steering(in.Player, in.Direction)) == Printed(in.Key); i >= 0 && !needed {
		in.Action, in.Direction, in.Player = Steer, m[i].Input.Direction, m[i].Input.Player
	}
	return in
}

// LookupKeypad is Lookup for a digit of the keypad. It does what that digit does,
// except that a thumb on the arrows there never changes the mode or the speed.
func (m Keymap) LookupKeypad(digit string) Input {
	in := m.Lookup(digit)
	if arrow := m.Lookup("keypad" + digit); in.Action == NextMode || in.Action == NextSpeed || in.Action == Nothing && slices.Contains(namedKeys, arrow.Key) {
		return arrow
	}
	return in
}

// LookupPlaced is Lookup for a keyboard that tells both where a key lies and what is
// printed on it. Steering goes by position, so that the keys where WASD lie work on
// any layout. Commands go by the printed letter, if it is Latin.
func (m Keymap) LookupPlaced(position, printed string) Input {
	placed, lettered := m.Lookup(position), m.Lookup(printed)
	switch {
	case placed.Action == Steer:
	case lettered.Action != Nothing && lettered.Action != Steer:
		placed = lettered
	case isLatin(printed):
		placed = Input{Device: Keyboard}
	}
	placed.Key, placed.Letter = position, printed
	return placed
}

// Shifted returns what a key does while Shift is held.
func (in Input) Shifted() Input {
	if in.Action == NextControl {
		in.Action = PreviousControl
	}
	return in
}

// Labels returns the keys for an input, as they are printed on a keyboard.
func (m Keymap) Labels(in Input) (labels []string) {
	for _, binding := range m {
		for _, key := range binding.Keys {
			if binding.Input == in {
				labels = append(labels, Printed(key))
			}
		}
	}
	return labels
}

// Label returns the first of the Labels, or "".
func (m Keymap) Label(in Input) string { return cmp.Or(m.Labels(in)...) }

// keyWords are the keys whose names differ between languages.
var keyWords = map[string]locale.Message{
	"escape": "key|Esc", "enter": "key|Enter", "space": "key|Space", "up": "key|Up", "left": "key|Left", "down": "key|Down", "right": "key|Right",
}

// Printed returns what is printed on the key of a name, or else what it is called.
func Printed(key string) string {
	if digit, ok := strings.CutPrefix(key, "keypad"); ok {
		return locale.T("key|Keypad {digit}", locale.Text("digit", digit))
	}
	return cmp.Or(locale.T(keyWords[key]), text.Title(key))
}

// The labels of the arms of a gamepad's cross, which in English the arrow keys share.
const ArrowUp, ArrowLeft, ArrowDown, ArrowRight = "Up", "Left", "Down", "Right"

var arrowSigns = map[string]string{ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→"}

// Sign returns the arrow for an arrow key's label, and any other label as it is.
func Sign(label string) string {
	for arrow, sign := range arrowSigns {
		if label == arrow || label == Printed(strings.ToLower(arrow)) {
			return sign
		}
	}
	return label
}

// KeyToBind returns the name under which LookupPlaced will find the key of an input, if it is bound to an action.
func (in Input) KeyToBind(action Action) string {
	if action != Steer && isLatin(in.Letter) {
		return in.Letter
	}
	return in.Key
}

func isLatin(key string) bool { return len(key) == 1 && unicode.IsLetter(rune(key[0])) }
