package protocol

import (
	"encoding/json"
	"fmt"
	"slices"

	"snakegame/game"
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

// UnmarshalJSON refuses more people than a room has, without making room for them: a million fit in one message.
func (p *People) UnmarshalJSON(data []byte) error {
	var first [game.MaxPlayers + 1]*Person
	if err := json.Unmarshal(data, &first); err != nil {
		return err
	} else if first[game.MaxPlayers] != nil {
		return fmt.Errorf("a room has at most %d people", game.MaxPlayers)
	}
	*p = nil
	for _, person := range first {
		if person != nil {
			*p = append(*p, *person)
		}
	}
	return nil
}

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
