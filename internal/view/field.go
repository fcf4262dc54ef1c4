package view

import "github.com/rivo/uniseg"

// Field is text that is being typed.
type Field struct {
	Text      string
	Composing string // follows the Text, until an input method commits it
	Selected  bool   // typing replaces it
}

// End returns as many of the last characters as fit, since that is where they are typed. It includes the composition.
func (f *Field) End(fits func(end string) bool) string {
	end := f.Text + f.Composing
	for end != "" && !fits(end) {
		_, end, _, _ = uniseg.FirstGraphemeClusterInString(end, -1)
	}
	return end
}
