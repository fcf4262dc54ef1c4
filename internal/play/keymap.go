package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"snakegame/entities"
	"snakegame/internal/text"
)

// Binding ties keys to an input. A key is named by its character in lower
// case, or is one of the namedKeys.
type Binding struct {
	Name  string // as written in the settings
	Input Input
	Keys  []string
}

// Keymap says what each key does.
type Keymap []Binding

var namedKeys = strings.Fields(`up down left right space enter escape tab backspace
	insert delete home end pageup pagedown f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12`)

// DefaultKeys returns the keys as they are unless the settings change them.
func DefaultKeys() Keymap {
	steer := func(name string, player int, d entities.Direction, keys ...string) Binding {
		return Binding{name, Input{Action: Steer, Direction: d, Player: player}, keys}
	}
	do := func(name string, action Action, keys ...string) Binding {
		return Binding{name, Input{Action: action}, keys}
	}
	return Keymap{
		steer("up", 0, entities.Up, "up", "k"),
		steer("left", 0, entities.Left, "left", "h"),
		steer("down", 0, entities.Down, "down", "j"),
		steer("right", 0, entities.Right, "right", "l"),
		steer("up2", 1, entities.Up, "w"),
		steer("left2", 1, entities.Left, "a"),
		steer("down2", 1, entities.Down, "s"),
		steer("right2", 1, entities.Right, "d"),
		do("pause", Pause, "space", "p"),
		do("confirm", Confirm, "enter"),
		do("quit", Quit, "q", "escape"),
		do("again", Again, "r"),
		do("save", Save, "v"),
		do("mode", NextMode, "1"),
		do("speed", NextSpeed, "2"),
		do("next-level", NextLevel, "n"),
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
func (m Keymap) Bind(name string, keys []string) error {
	index := slices.Index(m.Names(), name)
	if index < 0 {
		return fmt.Errorf("no action is called %.40q: did you mean %s?", name, text.Nearest(name, m.Names()))
	}
	var bound []string
	for _, key := range keys {
		key = strings.ToLower(key)
		if usual, ok := keyAliases[key]; ok {
			key = usual
		}
		if utf8.RuneCountInString(key) != 1 && !slices.Contains(namedKeys, key) {
			valid := slices.Concat(namedKeys, slices.Sorted(maps.Keys(keyAliases)))
			return fmt.Errorf("no key is called %.40q: did you mean %s?", key, text.Nearest(key, valid))
		}
		bound = append(bound, key)
	}
	for i := range m {
		m[i].Keys = slices.DeleteFunc(m[i].Keys, func(key string) bool { return slices.Contains(bound, key) })
	}
	m[index].Keys = bound
	return nil
}

var keyAliases = map[string]string{" ": "space", "esc": "escape", "return": "enter"}

// Lookup returns what a key does. For an unbound key the action is Nothing.
func (m Keymap) Lookup(key string) Input {
	for _, binding := range m {
		if slices.Contains(binding.Keys, key) {
			return binding.Input
		}
	}
	return Input{}
}

// label returns the first key for an input as it is printed on a keyboard, or "".
func (m Keymap) label(input Input) string {
	for _, binding := range m {
		if binding.Input == input && len(binding.Keys) > 0 {
			return printed(binding.Keys[0])
		}
	}
	return ""
}

// Alternative returns the second key for what a first key does, as it is printed, or "".
func (m Keymap) Alternative(key string) string {
	for _, binding := range m {
		if len(binding.Keys) > 1 && printed(binding.Keys[0]) == key {
			return printed(binding.Keys[1])
		}
	}
	return ""
}

func printed(key string) string {
	first, size := utf8.DecodeRuneInString(key)
	return strings.ToUpper(string(first)) + key[size:]
}

// steeringLabels returns a player's keys for up, left, down and right.
func (m Keymap) steeringLabels(player int) []string {
	var labels []string
	for _, d := range [...]entities.Direction{entities.Up, entities.Left, entities.Down, entities.Right} {
		labels = append(labels, m.label(Input{Action: Steer, Direction: d, Player: player}))
	}
	return labels
}

// Help names the first key for an action.
func (m Keymap) Help(action Action, label string) KeyHelp {
	return KeyHelp{[]string{m.label(Input{Action: action})}, label}
}
