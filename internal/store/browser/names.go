// Package browser keeps the game's texts in a web browser, where all the tabs of a site share them.
package browser

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

// Folder holds all that is stored. A file that the player picks has a bare name, so the two never meet.
const Folder = "snakegame"

// storedPath finds a path, with any line number, even where it starts a sentence.
var storedPath = regexp.MustCompile(`(^|[\s("])((?i)` + Folder + `)/(\w+)(?:[\w./+-]*\w)?(?::\d+)?`)

// contents say what is in each file or folder, by the first word of its name.
var contents = map[string]string{
	"scores": "your list of scores", "progress": "your record of stars", "daily": "your record of daily challenges",
	"contests": "your record of contests", "preferences": "your choice of settings", "answers": "your choice of game",
	"saved": "a saved game", "ended": "the result of a game", "finished": "the list of finished games",
	"last": "the replay of your last game", "bests": "the replay of a best game", "ghosts": "your ghost",
	"earned": "your list of earned snakes", "levels": "a level of your own",
}

// WithoutPaths has a sentence name each stored text by what it holds, since a player has never seen them as files.
func WithoutPaths(sentence string) string {
	return storedPath.ReplaceAllStringFunc(sentence, func(found string) string {
		parts := storedPath.FindStringSubmatch(found)
		words := cmp.Or(contents[parts[3]], "what the game has stored")
		if unicode.IsUpper(rune(parts[2][0])) {
			words = strings.ToUpper(words[:1]) + words[1:]
		}
		return parts[1] + words
	})
}
