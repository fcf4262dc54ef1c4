package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/internal/text"
)

// words returns choices that never change.
func words[Word ~string](all ...Word) func() []string {
	return func() []string {
		var plain []string
		for _, word := range all {
			plain = append(plain, string(word))
		}
		return plain
	}
}

// oneOf makes an option take one of some words, in any letter case.
func (o option) oneOf(choices func() []string, set func(*request, string)) *option {
	o.choices = choices
	if o.value == "" {
		o.value = strings.Join(choices(), "|")
	}
	o.set = func(r *request, typed string) error {
		word := strings.ToLower(strings.TrimSpace(typed))
		if !slices.Contains(choices(), word) {
			return fmt.Errorf("%.40q is not one of %s%s", typed, strings.Join(choices(), ", "), text.DidYouMean(word, choices()))
		}
		set(r, word)
		return nil
	}
	return &o
}

// number makes an option take a whole number.
func (o option) number(set func(*request, int) error) *option {
	if o.value == "" {
		o.value = "N"
	}
	o.set = func(r *request, text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("%.40s is far out of range; give a number of fewer digits", text)
		}
		if err != nil {
			return fmt.Errorf("give a whole number, not %.40q", text)
		}
		return set(r, n)
	}
	return &o
}

// anyNumber makes an option take a number whose range is checked where it is used.
func (o option) anyNumber(field func(*request) *int) *option {
	return o.number(func(r *request, n int) error {
		*field(r) = n
		return nil
	})
}

// between makes an option take a number in a range.
func (o option) between(least, most int, field func(*request) *int) *option {
	return o.number(func(r *request, n int) error {
		if n < least || n > most {
			return fmt.Errorf("give a number from %d to %d, not %d", least, most, n)
		}
		*field(r) = n
		return nil
	})
}

var switchWords = map[string]bool{
	"true": true, "yes": true, "on": true, "1": true,
	"false": false, "no": false, "off": false, "0": false,
}

// onOff makes an option a switch.
func (o option) onOff(field func(*request) *bool) *option {
	o.set = func(r *request, text string) error {
		on, known := switchWords[strings.ToLower(strings.TrimSpace(text))]
		if !known {
			return fmt.Errorf("give true or false, not %.40q", text)
		}
		*field(r) = on
		return nil
	}
	return &o
}
