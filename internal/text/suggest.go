package text

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

var spellings = strings.NewReplacer("_", "-", " ", "-", "colour", "color")

// OptionName reduces the spellings of an option's or a setting's name to one.
func OptionName(name string) string { return spellings.Replace(strings.ToLower(name)) }

// maxCompared bounds the work: no valid name is anywhere near this long.
const maxCompared = 256

// Nearest returns the valid word that is fewest edits from word, whatever the
// letter case, or "" if there are no valid words. A word that is the start of
// a valid one counts as one edit from it. Of equals, the first wins.
func Nearest(word string, valid []string) string {
	nearest, _ := nearestBy(word, valid)
	return nearest
}

// DidYouMean ends a sentence that refuses a word: with a question if one that is valid is at least half alike, or else with a full stop.
func DidYouMean(word string, valid []string) string {
	if nearest, edits := nearestBy(word, valid); edits <= max(min(utf8.RuneCountInString(word), maxCompared), len(nearest))/2 {
		return ": did you mean " + nearest + "?"
	}
	return "."
}

func nearestBy(word string, valid []string) (nearest string, fewest int) {
	word, fewest = strings.ToLower(word[:min(len(word), maxCompared)]), math.MaxInt
	for _, candidate := range valid {
		lower := strings.ToLower(candidate)
		edits := levenshtein.ComputeDistance(word, lower)
		if strings.HasPrefix(lower, word) {
			edits = min(edits, 1)
		}
		if edits < fewest {
			nearest, fewest = candidate, edits
		}
	}
	return nearest, fewest
}
