package match

import (
	"cmp"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
)

// phraseMessages say what the phrases of a key mean to a player. An N stands for any number that has no entry of its own.
var phraseMessages = map[string]locale.Message{
	"battlesnake rules": "Battlesnake rules",
	"twist none":        "no twists",
	"race to 0":         "no race",
	"foods 1":           "one food at a time",
	"foods N":           "{value} foods at once",
	"with power-ups":    "power-ups",
	"no power-ups":      "no power-ups",
	"board NxN":         "{value} by {other} board",
	"edges wrap":        "open edges",
	"solid walls":       "solid edges",
	"pace by speed":     "the usual pace",
	"pace by key":       "one move a key",
	"cannibal on":       "crossing yourself is safe",
	"cannibal off":      "crossing yourself kills",
	"deadly contact":    "other snakes kill",
	"passing contact":   "snakes pass through each other",
	"size N":            "starting length {value}",
	"grow 0":            "no growing",
	"grow N":            "food adds {value}",
	"grow -N":           "food takes {value}",
	"max size 0":        "no length to reach",
	"max size N":        "length {value} wins",
	"shed 0":            "no hunger",
	"shed 1":            "hunger at every move",
	"shed N":            "hunger every {value} moves",
	"sheds N":           "hunger adds {value}",
	"sheds -N":          "hunger takes {value}",
	"evade 0":           "food stays put",
	"evade 1":           "food never sits still",
	"evade N":           "food flees after {value} moves",
	"with bonus":        "bonus food",
	"no bonus":          "no bonus food",
	"spaced food":       "food in the open",
	"unspaced food":     "food anywhere",
	"grace 0":           "no time for a late turn",
	"grace N":           "{value} ms for a late turn",
	"starve 0":          "no starving",
	"starve 1":          "starving after one move",
	"starve N":          "starving after {value} moves",
	"no food":           "no food",
	"with food":         "food to eat",
}

// phraseWords leaves alone what it does not know, which is a player's own edit of the file.
func phraseWords(phrase string) string {
	numbers := append(numberPattern.FindAllString(phrase, 2), "", "")
	wait, err := strconv.Atoi(strings.TrimPrefix(phrase, "wait "))
	switch message := cmp.Or(phraseMessages[phrase], phraseMessages[numberPattern.ReplaceAllString(phrase, "N")]); {
	case codePattern.MatchString(phrase):
		return locale.T("other changes")
	case message != "":
		return locale.T(message, locale.Text("value", numbers[0]), locale.Text("other", numbers[1]))
	case err == nil && isPhrase(phrase):
		return terms.Pace(game.Rules{Pace: game.Fixed, Wait: wait})
	}
	return phrase
}
