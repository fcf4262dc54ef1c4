package replay

import (
	"fmt"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

// field ties a key of the file to the value that it is read into and written from.
type field struct {
	key   string
	value string // "" for the zero value, which is not written
	set   func(value string) (ok bool)
}

// word is a number, a truth value or one word.
func word[Value ~int | ~uint64 | ~float64 | ~bool | ~string](key string, value *Value) field {
	const longest = 20 // the digits of a seed
	f := field{key: key, set: func(written string) bool {
		_, err := fmt.Sscan(written[:min(len(written), longest)], value)
		return err == nil && fmt.Sprint(*value) == written
	}}
	if *value != *new(Value) {
		f.value = fmt.Sprint(*value)
	}
	return f
}

func twists(key string, value *game.Twists) field {
	f := field{key: key, set: func(written string) bool {
		var err error
		*value, err = game.ParseTwists(written)
		return err == nil
	}}
	if *value != 0 {
		f.value = value.String()
	}
	return f
}

func tally(key string, value *match.Tally) field {
	f := field{key: key, set: func(written string) bool {
		counts := strings.Fields(written)
		for i := range min(len(counts), len(value)) {
			if !word(key, &value[i]).set(counts[i]) || value[i] < 0 {
				return false
			}
		}
		return len(counts) == len(value)
	}}
	if *value != (match.Tally{}) {
		f.value = strings.Trim(fmt.Sprint(*value), "[]")
	}
	return f
}

func phrase(key string, value *string) field { return line(key, value, text.CleanName) }

func line(key string, value *string, clean func(string) string) field {
	return field{key, clean(*value), func(written string) bool {
		*value = clean(written)
		return true
	}}
}
