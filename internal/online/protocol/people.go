package protocol

import (
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/match"
)

// Person is a guest with a seat.
type Person struct {
	Guest
	Member int  `json:"member"`
	Away   bool `json:"away,omitempty"` // a bot stands in
	Slow   bool `json:"slow,omitempty"` // their link is poor
}

// People are in the order of their seats.
type People []Person

// SeatsOf returns those of the people at a member's machine.
func (p People) SeatsOf(member int) (seats []int) {
	for seat, person := range p {
		if person.Member == member {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Place returns which of the people at their machine has a seat, counting from 0.
func (p People) Place(seat int) int { return slices.Index(p.SeatsOf(p[seat].Member), seat) }

// At returns the person who has a place at a member's machine, or nil if it has not so many.
func (p People) At(member, place int) *Person {
	if seats := p.SeatsOf(member); place < len(seats) {
		return &p[seats[place]]
	}
	return nil
}

var nicknames = [...]locale.Message{
	"nickname|Noodle", "nickname|Ziggy", "nickname|Pretzel", "nickname|Wiggles", "nickname|Mango", "nickname|Sprout", "nickname|Biscuit", "nickname|Twister",
	"nickname|Pickle", "nickname|Ribbon", "nickname|Pepper", "nickname|Doodle", "nickname|Waffle", "nickname|Comet", "nickname|Olive", "nickname|Squiggle",
	"nickname|Pebble", "nickname|Toffee", "nickname|Whisker", "nickname|Banjo", "nickname|Clover", "nickname|Fizz", "nickname|Maple", "nickname|Domino",
	"nickname|Nutmeg", "nickname|Pogo", "nickname|Radish", "nickname|Tango", "nickname|Velvet", "nickname|Yoyo", "nickname|Acorn", "nickname|Bramble",
}

// nickname is for a person who has chosen no name. It goes by their machine, so it stays while others come and go.
// It is never sent, so each player reads it in their own language.
func (p People) nickname(seat int) string {
	return locale.T(nicknames[uint(p[seat].Member-1+p.Place(seat)*len(nicknames)/match.MaxPeople)%uint(len(nicknames))])
}
