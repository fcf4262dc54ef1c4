// Package match says what is played and by whom. The command line, the screens,
// sim and replays all start a game from a Spec.
package match

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

// RivalName is what the computer's snake is called.
const RivalName = "Computer"

// Spec is one match: with the players' turns, it is enough to play it again.
type Spec struct {
	Rules game.Rules
	Seed  uint64

	Names []string // of the people, in order; any that is missing gets a default
	Pilot string   // steers the players' snakes in place of people, unless it is ""
	Rival string   // the level of the computer's snake, in the modes that have one

	Label   string // the preset or the level, and the rules that were changed
	LevelID string // the name by which the level was chosen, if there is one
	Daily   string // the date, as YYYY-MM-DD, whose challenge it is, if any

	level  *level.Level // nil for a match that was read from a file
	misfit error        // why the level does not suit the rules, which only its file can say
}

// Seat is who steers one snake.
type Seat struct {
	Name  string
	Pilot string // the pilot, or the level of the rival; "" for a person
	Rival bool
}

// Seats returns a seat for each snake. No two players have one name, since scores are kept by name.
func (s Spec) Seats() []Seat {
	var seats []Seat
	for i := range s.Rules.Players {
		name := numbered(text.DefaultName, i)
		if s.Pilot != "" {
			name = numbered("Pilot", i)
		} else if i < len(s.Names) {
			name = s.Names[i]
		}
		if slices.ContainsFunc(seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, name) }) {
			name = numbered(name, i)
		}
		seats = append(seats, Seat{Name: name, Pilot: s.Pilot})
	}
	if s.Rules.Mode.HasRival() {
		seats = append(seats, Seat{Name: RivalName, Pilot: s.Rival, Rival: true})
	}
	return seats
}

func numbered(name string, index int) string {
	if index == 0 {
		return name
	}
	return fmt.Sprint(name, " ", index+1)
}

// Pilots returns a fresh pilot for each seat, and nil where a person steers.
func (s Spec) Pilots() (pilots []game.Pilot, err error) {
	for _, seat := range s.Seats() {
		var pilot game.Pilot
		if seat.Rival {
			pilot, err = ai.NewRival(seat.Pilot, s.Seed)
		} else if seat.Pilot != "" {
			pilot, err = ai.NewPilot(seat.Pilot, s.Seed)
		}
		if err != nil {
			return nil, err
		}
		pilots = append(pilots, pilot)
	}
	return pilots, nil
}

// Start returns the game at tick 0, and its Pilots.
func (s Spec) Start() (*game.World, []game.Pilot, error) {
	if s.misfit != nil {
		return nil, nil, s.misfit
	}
	world, err := game.New(s.Rules, s.Seed)
	if err != nil {
		return nil, nil, err
	}
	pilots, err := s.Pilots()
	return world, pilots, err
}

// Next returns the same match with the next seed. A daily challenge and a time trial have only the one.
func (s Spec) Next() Spec {
	if s.Daily == "" && !s.TimeTrial() {
		s.Seed++
	}
	return s
}

// Title returns the level or the preset, if it is worth showing.
func (s Spec) Title() string {
	switch {
	case s.Rules.Level != nil:
		return s.Rules.Level.Name
	case s.Label == preset.Standard || s.Custom():
		return ""
	}
	return text.Title(s.Label)
}
