// Package daily works out each date's challenge from the date alone, so that everyone plays the same one with no server.
package daily

import (
	"strconv"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
)

// Challenge is the game of one date: preset.Baseline, but for these.
type Challenge struct {
	Date     Date
	Seed     uint64
	Mode     game.Mode
	Speed    game.Speed
	Rival    string // its level, if the mode has one
	Twists   game.Twists
	Foods    int
	PowerUps bool
	Solid    bool // the edges kill
	Goal     int  // the length that wins
}

// Spec returns the challenge as a match for one person.
func (c Challenge) Spec(name string) match.Spec {
	setup := match.NewSetup()
	if setup.Names[0], setup.Seed = name, c.Seed; c.Mode.HasRival() {
		setup.Rival = c.Rival
	}
	rules := &setup.Rules
	*rules = preset.Baseline()
	rules.Mode, rules.Speed, rules.Twists, rules.ExtraFoods = c.Mode, c.Speed, c.Twists, c.Foods-1
	rules.PowerUps, rules.Wrap, rules.MaxSize = c.PowerUps, !c.Solid, c.Goal
	spec := setup.Spec()
	spec.Label, spec.Daily = match.DailyLabel, c.Date.String()
	return spec
}

// Objective returns what the challenge is for.
func (c Challenge) Objective() match.Objective { return c.Spec("").Objective() }

// Options returns the options that give the same game on the command line.
func (c Challenge) Options() []string {
	options := []string{
		"--seed", strconv.FormatUint(c.Seed, 10), "--mode", string(c.Mode), "--peacock", "fair", "--twist", c.Twists.String(),
		"--speed", string(c.Speed), "--max-size", strconv.Itoa(c.Goal),
	}
	if c.Mode.HasRival() {
		options = append(options, "--rival", c.Rival)
	}
	if c.Foods > 1 {
		options = append(options, "--foods", strconv.Itoa(c.Foods))
	}
	if c.Solid {
		options = append(options, "--walls", "solid")
	}
	if c.PowerUps {
		options = append(options, "--power-ups")
	}
	return options
}

// Of returns the challenge that a match is, if it has that date's very seed and rules.
func Of(spec match.Spec) (Challenge, bool) {
	date, err := ParseDate(spec.Daily)
	if err != nil {
		return Challenge{}, false
	}
	c := On(date)
	own := c.Spec("")
	return c, spec.Seed == own.Seed && spec.Rules == own.Rules && spec.Rival == own.Rival
}
