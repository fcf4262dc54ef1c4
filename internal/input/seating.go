package input

import (
	"fmt"
	"slices"
	"strings"
)

// Controller is what one person steers with: a set of four keys, or a gamepad.
type Controller struct {
	Gamepad bool
	Number  int // from 0, among its kind
}

// Controller returns what an input came from. A mouse or a finger counts as the first set of keys.
func (in Input) Controller() Controller { return Controller{in.Device == Gamepad, in.Player} }

// String returns the controller as it is saved, such as "keys-1" or "pad-2".
func (c Controller) String() string {
	if c.Gamepad {
		return fmt.Sprint("pad-", c.Number+1)
	}
	return fmt.Sprint("keys-", c.Number+1)
}

// Seating is the controller that each person has chosen, in order. It may stop short of the last person.
type Seating []Controller

// ParseSeating reads what String wrote, as far as it makes sense.
func ParseSeating(text string) (seating Seating) {
	for word := range strings.FieldsSeq(text) {
		kind, number, _ := strings.Cut(word, "-")
		c := Controller{Gamepad: kind == "pad"}
		_, _ = fmt.Sscan(number, &c.Number)
		if c.Number--; c.Number < 0 || c.String() != word || !c.Gamepad && c.Number >= KeySets || slices.Contains(seating, c) {
			break
		}
		seating = append(seating, c)
	}
	return seating
}

func (s Seating) String() string { return strings.Trim(fmt.Sprint([]Controller(s)), "[]") }

// Of returns a person's gamepad, or their keys. Those who chose none of that kind share out the spare
// ones in order, so that a saved game can go on whatever is plugged in.
func (s Seating) Of(person int, gamepad bool) Controller {
	chose := func(person int) bool { return person < len(s) && s[person].Gamepad == gamepad }
	if chose(person) {
		return s[person]
	}
	spare := Controller{gamepad, -1}
	for other := range person + 1 {
		if chose(other) {
			continue
		}
		for spare.Number++; slices.Contains(s, spare); {
			spare.Number++
		}
	}
	return spare
}

// Person returns which of so many people a controller steers for, or -1.
func (s Seating) Person(c Controller, people int) int {
	for person := range people {
		if s.Of(person, c.Gamepad) == c {
			return person
		}
	}
	return -1
}

// NeedsPartyKeys reports whether any of so many people has the third or the fourth set of keys.
func (s Seating) NeedsPartyKeys(people int) bool {
	return people > everydaySets || people > 1 && slices.ContainsFunc(s, func(c Controller) bool { return !c.Gamepad && c.Number >= everydaySets })
}
