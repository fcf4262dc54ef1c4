package match

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/look"
)

// DefaultBotLevel is the level of the bots unless another is chosen.
const DefaultBotLevel = "normal"

// standInLevel is the level of the bot that takes the seat of an outside bot that is not there.
const standInLevel = "hard"

// SeatKind says what steers a snake.
type SeatKind uint8

// The kinds of seat, in the order in which their snakes come.
const (
	Person     SeatKind = iota // here, or elsewhere if the seat is Remote
	Pilot                      // in a person's place
	Bot                        // one of the game's own, which can die
	OutsideBot                 // another program
	Rival                      // the computer's immortal snake
)

// Seat is who steers one snake. Its name and look stay with it when others come and go.
type Seat struct {
	Name string
	Look look.Look
	Kind SeatKind

	Remote     bool    // the person is at another machine
	Controller string  // what a person has chosen to steer with, as input.Controller writes it, or ""
	Skill      string  // which pilot it is, or the level of a bot or the rival
	Program    Program // of an outside bot; nil in a match that was read from a file
}

// Program is an outside bot.
type Program interface {
	// Check says why it cannot play by some rules.
	Check(game.Rules) error
	Pilot(snake int) game.Pilot
	// TakeFault returns the first thing that went wrong with it, once.
	TakeFault() error
}

// Local reports whether the snake is that of a person at this machine, even if a pilot steers it for them.
func (s Seat) Local() bool { return (s.Kind == Person || s.Kind == Pilot) && !s.Remote }

// HasStandIn reports whether one of the game's own bots plays for an outside bot that is not there.
func (s Seat) HasStandIn() bool { return s.Kind == OutsideBot && s.Program == nil }

// Seats returns whoever steers each snake: the players, and then the rival if the mode has one.
// No two have one name, since scores are kept by name.
func (s Spec) Seats() Roster { return s.withRival().toldApart() }

// ShownSeats is Seats for a screen, with the names that the game gives in the player's language.
func (s Spec) ShownSeats() Roster {
	seats := s.withRival()
	for i, seat := range seats {
		seats[i].Name = seat.shownName()
	}
	return seats.toldApart()
}

// withRival returns a copy.
func (s Spec) withRival() Roster {
	if !s.Rules.Mode.HasRival() {
		return slices.Clone(s.Players)
	}
	return append(slices.Clip(s.Players), Seat{Name: string(kindNames[Rival]), Look: look.Rival, Kind: Rival, Skill: s.Rival})
}

// People returns how many of the snakes are people's, or their pilot's. They come first.
func (s Spec) People() int { return s.Players.Count(Person, Pilot) }

// Piloted reports whether a pilot steers in the people's place.
func (s Spec) Piloted() bool { return s.Players.Count(Pilot) > 0 }

// IsParty reports whether there are bots or more players than two, or the match is online.
func (s Spec) IsParty() bool { return s.Online || s.People() < len(s.Players) || len(s.Players) > 2 }

// Pilots returns a fresh pilot for each seat, and nil where a person steers.
func (s Spec) Pilots() (pilots []game.Pilot, err error) {
	for snake, seat := range s.Seats() {
		var pilot game.Pilot
		switch {
		case seat.HasStandIn():
			pilot, err = ai.NewBot(standInLevel, s.Seed, snake)
		case seat.Kind == OutsideBot:
			pilot, err = seat.Program.Pilot(snake), seat.Program.Check(s.Rules)
		case seat.Kind == Bot:
			pilot, err = ai.NewBot(seat.Skill, s.Seed, snake)
		case seat.Kind == Pilot:
			pilot, err = ai.NewPilot(seat.Skill, s.Seed)
		case seat.Kind == Rival:
			pilot, err = ai.NewRival(seat.Skill, s.Seed)
		}
		if err != nil {
			return nil, err
		}
		pilots = append(pilots, pilot)
	}
	return pilots, nil
}

// DismissOutsideBots tells any among a game's pilots that it is over or abandoned.
func DismissOutsideBots(pilots []game.Pilot, scene *game.Scene) {
	for _, pilot := range pilots {
		if bot, ok := pilot.(interface{ End(*game.Scene) }); ok {
			bot.End(scene)
		}
	}
}
