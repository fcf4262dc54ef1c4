// Package locale is the catalogue of everything that the game says to a player,
// with its plurals, numbers and dates. A sentence is one entry, with named values,
// and is never glued from pieces: another language puts them in another order.
package locale

import (
	"errors"
	"strings"
)

// Message is an entry of the catalogue, in English: "{name} wins!". Words that English spells alike
// and other languages do not are told apart by a context before a bar: "speed|Normal".
// "make messages" gathers every constant of this type into messages.pot.
type Message string

// Parts returns the context, which may be empty, and the English text.
func (m Message) Parts() (context, english string) {
	if context, english, found := strings.Cut(string(m), "|"); found {
		return context, english
	}
	return "", string(m)
}

// Value fills the place of one name in a message.
type Value struct{ name, text string }

// Text is a value that is shown as it is, such as a player's name or another message's text.
func Text(name, text string) Value { return Value{name, text} }

// Int is a whole number as a value.
func Int(name string, number int) Value { return Value{name, Number(number)} }

// Cause is what went wrong, as the value {cause}. An error's own words are English.
func Cause(err error) Value { return Value{"cause", err.Error()} }

// T returns a message in the player's language, with its values filled in.
func T(m Message, values ...Value) string {
	context, text := m.Parts()
	switch po := translation.Load(); {
	case po == nil || text == "": // the empty entry of a .po file is its header
	case context == "":
		lookUp := po.Get // vet takes it for Printf, but with no arguments it formats nothing
		text = lookUp(text)
	default:
		text = po.GetC(text, context)
	}
	return fill(text, values)
}

// Error is T for a refusal that a player will read.
func Error(m Message, values ...Value) error { return errors.New(T(m, values...)) }

// N is T for a message that depends on a number, which it may show as {count}. It has no context.
func N(one, many Message, count int, values ...Value) string {
	text := string(one)
	if po := translation.Load(); po != nil && po.IsTranslatedN(text, count) { // or English would follow the other language's rule
		text = po.GetN(text, string(many), count)
	} else if count != 1 {
		text = string(many)
	}
	return fill(text, append(values, Int("count", count)))
}

// fill makes one pass, so that braces in a player's name stay as they are.
func fill(text string, values []Value) string {
	if len(values) == 0 {
		return text
	}
	var filled strings.Builder
	filled.Grow(len(text))
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, found := strings.Cut(rest, "}")
		if !found {
			filled.WriteString(text)
			return filled.String()
		}
		filled.WriteString(before)
		filled.WriteString(valueOf(name, values))
		text = after
	}
}

func valueOf(name string, values []Value) string {
	for _, value := range values {
		if value.name == name {
			return value.text
		}
	}
	return "{" + name + "}"
}
