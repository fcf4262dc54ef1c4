package game

import (
	"fmt"
	"slices"
	"strings"
)

// Twists is a set of changes to the game, which mix freely: Portal | Dark.
type Twists uint8

// The twists. Each has a file of its own.
const (
	Walls  Twists = 1 << iota // every second food leaves a new wall
	Portal                    // foods come in pairs: in at one, out at the other
	Twin                      // eating swaps head and tail
	Cheese                    // every second cell of a body is a hole
	Winged                    // food drifts and bounces
	Dark                      // only the ground near heads and foods is lit

	allTwists = Dark<<1 - 1
)

// The twists, by what they upset in a plan. The fair peacock and the pilots ask about these, so a new twist joins any that fit.
const (
	MovesHead   = Portal | Twin // a meal puts the head somewhere else
	MovesFood   = Winged
	RaisesWalls = Walls
)

var twistNames = []string{"walls", "portal", "twin", "cheese", "winged", "dark"}

// EachTwist returns the single twists, in order.
func EachTwist() []Twists { return []Twists{Walls, Portal, Twin, Cheese, Winged, Dark} }

// Each returns the single twists of a mix, in order.
func (t Twists) Each() []Twists {
	return slices.DeleteFunc(EachTwist(), func(twist Twists) bool { return !t.Has(twist) })
}

// Has reports whether any of others is in the set.
func (t Twists) Has(others Twists) bool { return t&others != 0 }

// String returns the names with commas between them, or "none".
func (t Twists) String() string {
	var names []string
	for i, twist := range EachTwist() {
		if t.Has(twist) {
			names = append(names, twistNames[i])
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, ",")
}

// MarshalText returns the names, as String does.
func (t Twists) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the names, as ParseTwists does.
func (t *Twists) UnmarshalText(names []byte) (err error) {
	*t, err = ParseTwists(string(names))
	return err
}

// ParseTwists reads names in any letter case, with commas or spaces between them.
func ParseTwists(names string) (Twists, error) {
	var twists Twists
	for name := range strings.FieldsFuncSeq(strings.ToLower(names), func(r rune) bool { return strings.ContainsRune(",;+ \t", r) }) {
		if i := slices.Index(twistNames, name); i >= 0 {
			twists |= EachTwist()[i]
		} else if name != "none" {
			return 0, fmt.Errorf("there is no twist called %.40q; choose from %s, or none", name, strings.Join(twistNames, ", "))
		}
	}
	return twists, nil
}
