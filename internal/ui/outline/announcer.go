package outline

import (
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/view"
)

// When more controls than this change at once, the page has been rearranged, and that is not read out.
const mostChanges = 2

// Announcer picks what is worth saying aloud. A screen reader speaks for the focus by itself, so this is the rest.
type Announcer struct {
	last    Outline
	hint    string
	clicked bool
}

// NoteClick tells that a screen reader has activated something. It then misses a slider's new value, which it reads after a key.
func (a *Announcer) NoteClick() { a.clicked = true }

// News returns what has come up since the last call, or "".
func (a *Announcer) News(v *view.View, o Outline) string {
	if v.Moving && v.Page != nil && v.Page.Layout == view.Card && v.Board.Phase == view.Over {
		return "" // a result is still counting up
	}
	var news []string
	if !slices.Equal(o.Elements, a.last.Elements) {
		news = append(a.newWords(o), a.changedControls(o)...)
	}
	if o.page != a.last.page && !v.Typing() { // Orca passes over a focus that comes with its page
		if i := slices.IndexFunc(o.Elements, func(e Element) bool { return e.ID == o.Focus }); i >= 0 {
			news = append(news, spoken(o.Elements[i]))
		}
	}
	var hint string
	if v.Hint != nil {
		hint = v.Hint.Label
	}
	if hint != a.hint {
		news = append(news, hint)
	}
	a.last, a.hint, a.clicked = o, hint, false
	for i := range news {
		news[i] = locale.Sentence(news[i])
	}
	return locale.Sentences(news...)
}

// newWords returns the title and the lines that this page has not had just before, but for one that only describes the focus.
func (a *Announcer) newWords(o Outline) (words []string) {
	for _, e := range o.Elements {
		describesFocus := func(control Element) bool { return control.ID == o.Focus && control.Description == e.Text }
		if isWords(e) && !a.had(o, e) && !slices.ContainsFunc(o.Elements, describesFocus) {
			words = append(words, e.Text)
		}
	}
	return words
}

// changedControls leaves the others out when the control with the focus has a new state, since their changes follow from that.
func (a *Announcer) changedControls(o Outline) (changes []string) {
	for _, e := range o.Elements {
		switch {
		case !e.Focusable && e.Role != Switch || o.page != a.last.page || a.had(o, e):
		case e.ID == o.Focus && e.Role == Slider && a.clicked:
			return []string{e.Value}
		case e.ID == o.Focus && e.Role != Button && e.Role != ListItem:
			return nil
		default:
			changes = append(changes, spoken(e))
		}
	}
	if len(changes) > mostChanges {
		return nil
	}
	return changes
}

// had reports whether the page said the same before, in whatever place.
func (a *Announcer) had(o Outline, e Element) bool {
	return o.page == a.last.page && slices.ContainsFunc(a.last.Elements, func(old Element) bool {
		return old.Text == e.Text && old.Name == e.Name && old.Value == e.Value && old.On == e.On
	})
}

func isWords(e Element) bool { return e.Role == Paragraph || e.Level == 1 }

func spoken(e Element) string {
	if e.Role == Switch || e.Role == Radio {
		return locale.List(e.Name, terms.Switch(e.On))
	}
	return locale.List(e.Name, e.Text, e.Value)
}
