// Package level reads levels in nSnake's format, which docs/levels.md describes,
// and holds the thirty of the campaign.
package level

import (
	"cmp"
	"fmt"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/locale"
)

// Level is a map and what is known about it.
type Level struct {
	game.Level
	ID            string // one word, under which its results are stored
	Width, Height int

	// What its file asks for. A zero value leaves that to the player.
	Goal       int // the size that wins
	Twists     game.Twists
	ExtraFoods int
	PowerUps   bool
	Race       int
	Mode       game.Mode
	Rival      string
	Stars      StarTimes // at normal speed

	Seed uint64 // of its time trial; 0 unless it is in the campaign

	Ignored []error // says of each line with an unknown key that it was passed over

	file      string // what errors call it
	firstLine int    // the line of the map's first row
}

// Apply returns rules for playing the level. Its edges wrap if those of rules do.
func (l *Level) Apply(rules game.Rules) game.Rules {
	rules.Width, rules.Height, rules.Level = l.Width, l.Height, &l.Level
	rules.MaxSize, rules.Race = cmp.Or(l.Goal, rules.MaxSize), cmp.Or(l.Race, rules.Race)
	rules.Twists, rules.ExtraFoods = cmp.Or(l.Twists, rules.Twists), cmp.Or(l.ExtraFoods, rules.ExtraFoods)
	rules.PowerUps, rules.Mode = l.PowerUps || rules.PowerUps, cmp.Or(l.Mode, rules.Mode)
	return rules
}

// Undo returns rules without the level's map and goal, and without the twists, foods, power-ups and race that it brought.
func (l *Level) Undo(rules game.Rules) game.Rules {
	standard := game.Standard()
	rules.Width, rules.Height, rules.Level, rules.MaxSize = standard.Width, standard.Height, nil, standard.MaxSize
	rules.Twists &^= l.Twists
	rules.PowerUps = rules.PowerUps && !l.PowerUps
	if rules.ExtraFoods == l.ExtraFoods {
		rules.ExtraFoods = 0
	}
	if rules.Race == l.Race {
		rules.Race = 0
	}
	return rules
}

// Title returns the name as it is shown. Those of the campaign are in the catalogue.
func (l *Level) Title() string {
	if l.InCampaign() {
		return locale.T(locale.Message(l.Name))
	}
	return l.Name
}

// Aim says what wins the level, such as "grow to 15".
func (l *Level) Aim() string {
	switch {
	case l.Race > 0:
		return locale.T("race to {value}", locale.Int("value", l.Race))
	case l.Goal > 0:
		return locale.T("grow to {length}", locale.Int("length", l.Goal))
	}
	return locale.T("fill it")
}

// CheckStarts returns an error if walls shut one player's start off from the first's.
// That depends on the rules: on how many play, and on whether the edges wrap.
func (l *Level) CheckStarts(rules game.Rules) error {
	if rules.Players < 2 || len(l.Starts) < 2 {
		return nil
	}
	floor := entities.NewBoard(l.Width, l.Height, rules.Wrap, l.Blocks...).Region(l.Starts[0])
	for _, start := range l.Starts[1:min(rules.Players, len(l.Starts))] {
		if !slices.Contains(floor, start) {
			return fmt.Errorf("%s, line %d: walls shut this start off from the first @, on line %d; open a way between them, or play alone",
				l.file, l.firstLine+start.Y, l.firstLine+l.Starts[0].Y)
		}
	}
	return nil
}
