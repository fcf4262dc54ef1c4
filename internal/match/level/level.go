// Package level reads levels in nSnake's format, which docs/files.md describes,
// and holds the twelve that come with the game.
package level

import (
	"fmt"
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// Level is a map and what is known about it.
type Level struct {
	game.Level
	ID            string // one word, made from the name of its file
	Width, Height int
	Goal          int // the size that wins, or 0 to leave that to the rules

	file      string // what errors call it
	firstLine int    // the line of the map's first row
}

// Apply returns rules for playing the level. Its edges wrap if those of rules do.
func (l *Level) Apply(rules game.Rules) game.Rules {
	rules.Width, rules.Height, rules.Level = l.Width, l.Height, &l.Level
	if l.Goal > 0 {
		rules.MaxSize = l.Goal
	}
	return rules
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
