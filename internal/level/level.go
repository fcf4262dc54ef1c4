// Package level reads levels, and holds the twelve that come with the game.
//
// # Format
//
// The format is nSnake's, so its levels load as they are:
//
//	; a comment
//	name=Small Yard
//	author=Ann
//	goal=12
//	start
//	####  ####
//	#        #
//	    @
//	#        #
//	####  ####
//	end
//
// The map lies between the lines start and end. In it, # is a wall, @ is a
// start, and any other character is floor. The first @, reading row by row, is
// the first player's and the second the second's. Where the edges wrap, a gap in
// a border leads to the opposite side.
//
// Every line of the map is a row, even a blank one. The map is as wide as its
// last visible character, and shorter rows are padded with floor, so trailing
// spaces never matter; to leave open floor on the right, end a row with a dot.
// A tab reaches to the next multiple of 8 columns, or of 4, 2 or 1 if that is
// what lines the rows with tabs up with those without.
//
// Outside the map, the keys name, author and goal may stand anywhere and in any
// letter case, and all are optional. The goal is the size that wins; without
// one, the snake must fill the floor. Other lines are ignored.
//
// # Limits
//
// A map is from 4x4 to 512x512 and its file at most 2 MiB. The name, the author
// and the id are cut to 32 characters.
package level

import "snakegame/game"

// Level is a map and what is known about it.
type Level struct {
	game.Level
	ID            string // one word, made from the name of its file
	Author        string
	Width, Height int
	Goal          int    // the size that wins, or 0 to leave that to the rules
	Path          string // "" for a built-in level
}

// Apply returns rules for playing the level. Its edges wrap if those of rules do.
func (l *Level) Apply(rules game.Rules) game.Rules {
	rules.Width, rules.Height, rules.Level = l.Width, l.Height, &l.Level
	if l.Goal > 0 {
		rules.MaxSize = l.Goal
	}
	return rules
}
