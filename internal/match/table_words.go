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
	"sheds N":           "hunger adds {value}",
	"sheds -N":          "hunger takes {value}",
	"evade 0":           "food stays put",
	"evade 1":           "food never sits still",
	"with bonus":        "bonus food",
	"no bonus":          "no bonus food",
	"spaced food":       "food in the open",
	"unspaced food":     "food anywhere",
	"grace 0":           "no time for a late turn",
	"grace N":           "{value} ms for a late turn",
	"starve 0":          "no starving",
	"no food":           "no food",
	"with food":         "food to eat",
}

// countedPhrases are those whose words depend on their number.
var countedPhrases = map[string]func(n int) string{
	"foods N": func(n int) string { return locale.N("{count} food at once", "{count} foods at once", n) },
	"shed N":  func(n int) string { return locale.N("hunger every {count} move", "hunger every {count} moves", n) },
	"evade N": func(n int) string {
		return locale.N("food flees after {count} move", "food flees after {count} moves", n)
	},
	"starve N": func(n int) string { return locale.N("starving after {count} move", "starving after {count} moves", n) },
}

// phraseWords leaves alone what it does not know, which is a player's own edit of the file.
func phraseWords(phrase string) string {
	numbers := append(numberPattern.FindAllString(phrase, 2), "", "")
	wait, err := strconv.Atoi(strings.TrimPrefix(phrase, "wait "))
	form := numberPattern.ReplaceAllString(phrase, "N")
	count, countErr := strconv.Atoi(numbers[0])
	switch message := cmp.Or(phraseMessages[phrase], phraseMessages[form]); {
	case codePattern.MatchString(phrase):
		return locale.T("other changes")
	case message != "":
		return locale.T(message, locale.Text("value", numbers[0]), locale.Text("other", numbers[1]))
	case countedPhrases[form] != nil && countErr == nil:
		return countedPhrases[form](count)
	case err == nil && isPhrase(phrase):
		return terms.Pace(game.Rules{Pace: game.Fixed, Wait: wait})
	}
	return phrase
}
