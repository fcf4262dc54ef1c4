// Package level reads levels in nSnake's format, which docs/files.md describes,
// and holds the twelve that come with the game.
package level

import "snakegame/game"

// Level is a map and what is known about it.
type Level struct {
	game.Level
	ID            string // one word, made from the name of its file
	Width, Height int
	Goal          int // the size that wins, or 0 to leave that to the rules
}

// Apply returns rules for playing the level. Its edges wrap if those of rules do.
func (l *Level) Apply(rules game.Rules) game.Rules {
	rules.Width, rules.Height, rules.Level = l.Width, l.Height, &l.Level
	if l.Goal > 0 {
		rules.MaxSize = l.Goal
	}
	return rules
}
