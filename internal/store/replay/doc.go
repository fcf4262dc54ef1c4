// Package replay records games, stores them and plays them again. A saved game
// is a replay that goes on.
//
// A replay holds the rules, the seed and every snake's turns, the computer's
// too, so it needs no pilot and no level file, and a smarter rival cannot
// change it. docs/engineering/replay-format.md describes the format.
package replay
