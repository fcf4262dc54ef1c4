// Package replay records games, stores them and plays them again. A saved game
// is a replay that goes on.
//
// A replay holds the rules, the seed and every snake's turns, the computer's
// too, so it needs no pilot and no level file, and a smarter rival cannot
// change it.
//
// # Format 1
//
// A replay is text. After the first line, each line is a key, a space and a
// value, in this order:
//
//	# SnakeGame replay, format 1
//	game KQ3N7ZP2W6XA4BTD    a random id, kept when a saved game goes on
//	label standard           what the score table calls the rules
//	level-id lily-pond       the name by which the level was chosen, if any
//	rival normal             the level of the computer's snake
//	pilot auto               who steered the players; empty for people
//	name Ann                 one line for each named snake
//	seed 7
//	mode both                then speed, players, width, height, wrap, size,
//	...                      grow, max-size, shed, sheds, pace, wait, grace,
//	rival-pace 90            evade, food-spacing, bonus, cannibal and deadly
//	level Lily Pond          only with a level: its name,
//	start 25 9               the x and y of one or two starts,
//	row ###...###            and one line for each row, with # for a wall
//	ticks 5210               where the recording ends
//	turns-1 R.11U.3L         for each snake, on as many lines as it takes
//	prompts-1 .5!.9!         likewise
//	result self score 12.5 size 28 moves 970
//	position 5d41c0de        a digest of the board as the recording ends
//	checksum 0a4d55a8
//
// Turns are a snake's answers each time it was asked for one: U, R, D, L, or a
// dot for none. Prompts have a mark for each tick up to the last prompt: ! if a
// key called for a move in it, else a dot. A number after a mark is how many
// times it stands in a row.
//
// The checksum is the CRC-32 of the lines before it, each trimmed of space and
// ended by a line feed, leaving out blank ones. So line ends, the encoding and
// stray space change nothing.
//
// # Limits
//
// A replay holds at most 10,000,000 ticks (46 hours at the usual rate) and
// 2,000,000 runs of equal marks, and its file at most 16 MiB. A longer game can
// be played but not stored. Names are cut to 32 characters.
package replay
