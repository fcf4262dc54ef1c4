package view

// Field is text that is being typed.
type Field struct {
	Text     string
	Selected bool // typing replaces it
}

// End returns as much of the text's end as fits, since that is where it is typed.
func (f *Field) End(fits func(end string) bool) string {
	for start := range f.Text {
		if fits(f.Text[start:]) {
			return f.Text[start:]
		}
	}
	return ""
}
