// Package match says what is played and by whom. The command line, the screens,
// sim and replays all start a game from a Spec.
package match

import (
	"slices"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

// Spec is one match: with the players' turns, it is enough to play it again.
type Spec struct {
	Rules game.Rules
	Seed  uint64

	Names []string // of the people, in order; any that is missing gets a default
	Pilot string   // steers the people's snakes in their place, unless it is ""
	Rival string   // the level of the computer's snake, in the modes that have one
	Party
	Wins    Tally  // before this round
	Seating string // what the people steer with, as input.Seating writes it

	Label   string // the preset or the level, and the rules that were changed
	LevelID string // the name by which the level was chosen, if there is one
	Daily   string // the date, as YYYY-MM-DD, whose challenge it is, if any

	level  *level.Level // nil for a match that was read from a file
	misfit error        // why the level does not suit the rules, which only its file can say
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
// A match that has been won begins afresh.
func (s Spec) Next() Spec {
	if s.Daily == "" && !s.TimeTrial() {
		s.Seed++
	}
	if _, won := s.Champion(); won {
		s.Wins = Tally{}
	}
	return s
}

// Title returns the day, the level or the preset, if it is worth showing.
func (s Spec) Title() string {
	if s.Daily != "" {
		if date, err := time.Parse(time.DateOnly, s.Daily); err == nil {
			return date.Format("Daily 2 Jan")
		}
	}
	switch {
	case s.Rules.Level != nil:
		return s.Rules.Level.Name
	case s.Label == preset.Standard:
		return ""
	case !s.Custom():
		return text.Title(s.Label)
	}
	// A party keeps its name whoever joins.
	name, _, _ := strings.Cut(s.Label, labelSeparator)
	if slices.ContainsFunc(preset.Parties(), func(party preset.Preset) bool { return party.Name == name }) {
		return text.Title(name)
	}
	return ""
}
