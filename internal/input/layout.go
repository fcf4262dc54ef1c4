package input

import "cmp"

// Layout has what is printed on the keys of a keyboard, by where they lie. It may leave out those that are as on QWERTY.
type Layout map[string]string

// Relabel returns a keymap as a player would read it off this keyboard, since steering goes by position and
// commands by letter. On AZERTY the keys for WASD are ZQSD, and so Q cannot quit.
func (l Layout) Relabel(m Keymap) Keymap {
	if len(l) == 0 {
		return m
	}
	steers := map[string]bool{}
	for position, printed := range l {
		steers[printed] = steers[printed] || m.Lookup(position).Action == Steer
	}
	relabelled := make(Keymap, len(m))
	for i, binding := range m {
		relabelled[i] = Binding{Name: binding.Name, Input: binding.Input}
		for _, key := range binding.Keys {
			if binding.Input.Action == Steer {
				relabelled[i].Keys = append(relabelled[i].Keys, cmp.Or(l[key], key))
			} else if !steers[key] {
				relabelled[i].Keys = append(relabelled[i].Keys, key)
			}
		}
	}
	return relabelled
}

// Note takes what is printed on a key, and returns the input that tells the screens of it, unless that is no news.
func (l *Layout) Note(position, printed string) Input {
	if cmp.Or((*l)[position], position) == printed {
		return Input{}
	}
	if *l == nil {
		*l = Layout{}
	}
	(*l)[position] = printed
	return Input{Action: KeyLabel, Key: position, Letter: printed}
}
