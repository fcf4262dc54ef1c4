// Package match says what is played and by whom. The command line, the screens,
// sim and replays all start a game from a Spec.
package match

import (
	"slices"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// Spec is one match: with the players' turns, it is enough to play it again.
type Spec struct {
	Rules game.Rules
	Seed  uint64

	Players   Roster    // a seat for each of Rules.Players
	Rival     string    // the level of the computer's snake, in the modes that have one
	Rounds    int       // the first to win so many takes the match; with 1 or less, rounds just follow one another
	Wins      Tally     // before this round
	Draws     int       // the earlier rounds that none of these players won
	Challenge Challenge // zero unless a link brought one
	Online    bool      // it is played in a room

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

// Next returns the same match with the next seed. A daily challenge, a time trial and a friend's challenge have only the one.
// A match that has been won begins afresh. One that an earlier release began gets today's peacock, unless it is a friend's challenge.
func (s Spec) Next() Spec {
	if s.Daily == "" && !s.TimeTrial() && !s.Challenge.Given() {
		s.Seed++
	}
	if slices.ContainsFunc(s.Players, func(seat Seat) bool { return seat.Program != nil }) {
		s.Rules.Battlesnake = true // even if the round before was saved under older rules
	}
	if _, won := s.Champion(); won {
		s.Wins, s.Draws = Tally{}, 0
	}
	if s.Challenge.Given() {
		return s
	}
	return s.withFairExits()
}

// Title returns the day, the level or the preset, if it is worth showing.
func (s Spec) Title() string {
	if s.Daily != "" {
		if date, err := time.Parse(time.DateOnly, s.Daily); err == nil {
			return locale.T("Daily {date}", locale.Text("date", locale.ShortDate(date)))
		}
	}
	if l := s.Level(); l != nil {
		return l.Title()
	}
	if s.Rules.Level != nil {
		return s.Rules.Level.Name
	}
	name, _, _ := strings.Cut(s.Label, labelSeparator)
	named, err := preset.Find(name)
	if err != nil || name == preset.Standard || s.Custom() && named.Bots == 0 { // a party keeps its name whoever joins
		return ""
	}
	return locale.Title(named.Title)
}
