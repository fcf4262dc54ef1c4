package match

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/text"
)

// RivalName is what the computer's snake is called.
const RivalName = "Computer"

// Seats returns whoever steers each snake: the people, the bots, the guests and then the rival.
// No two players have one name, since scores are kept by name.
func (s Spec) Seats() []Seat {
	var seats []Seat
	seat := func(name string) {
		if slices.ContainsFunc(seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, name) }) {
			name = numbered(name, len(seats))
		}
		seats = append(seats, Seat{Name: name, Computer: len(seats) >= s.People()})
	}
	for i := range s.People() {
		switch {
		case s.Pilot != "":
			seat(numbered("Pilot", i))
		case i < len(s.Names):
			seat(s.Names[i])
		default:
			seat(DefaultName(i))
		}
	}
	for _, name := range botNames[:s.Bots] {
		seat(name)
	}
	for i := range s.Guests {
		seat(numbered("Guest", i))
	}
	if s.Rules.Mode.HasRival() {
		seats = append(seats, Seat{Name: RivalName, Computer: true})
	}
	return seats
}

// Seat is who steers one snake.
type Seat struct {
	Name     string
	Computer bool // a bot, a guest or the rival
}

// DefaultName returns what a person is called who gives no name.
func DefaultName(person int) string { return numbered(text.DefaultName, person) }

func numbered(name string, index int) string {
	if index == 0 {
		return name
	}
	return fmt.Sprint(name, " ", index+1)
}

// Pilots returns a fresh pilot for each seat, and nil where a person steers.
func (s Spec) Pilots() ([]game.Pilot, error) {
	pilots := make([]game.Pilot, len(s.Seats()))
	for seat := range pilots {
		var err error
		if pilots[seat], err = s.pilotFor(seat); err != nil {
			return nil, err
		}
	}
	return pilots, nil
}

func (s Spec) pilotFor(seat int) (game.Pilot, error) {
	switch guest := seat - s.People() - s.Bots; {
	case seat == s.Rules.Players:
		return ai.NewRival(s.Rival, s.Seed)
	case seat < s.People() && s.Pilot == "":
		return nil, nil
	case seat < s.People():
		return ai.NewPilot(s.Pilot, s.Seed)
	case guest < 0:
		return ai.NewBot(s.BotLevel, s.Seed, seat)
	case s.Guests[guest] == nil:
		return ai.NewBot(standInLevel, s.Seed, seat)
	default:
		return s.Guests[guest].Pilot(seat), s.Guests[guest].Check(s.Rules)
	}
}
