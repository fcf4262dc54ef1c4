package level

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"snakegame/internal/text"
)

// mostIgnored keeps a file that is mostly something else from flooding the console.
const mostIgnored = 20

// checkUnknownKeys names each key that the game does not know. One that is likely to be a mistake is refused. A file that
// may be older than the campaign's keys can have any others, since the game has always passed over them.
func (d *draft) checkUnknownKeys(l *Level, keys []key) *fault {
	var names []string
	for _, k := range keys {
		names = append(names, k.name)
	}
	strict := slices.ContainsFunc(campaignKeys, func(k key) bool { return d.lastEntry(k).line > 0 })
	for _, e := range d.entries {
		if slices.ContainsFunc(keys, func(k key) bool { return k.matches(e) }) {
			continue
		}
		meant, nearest := slices.IndexFunc(campaignKeys, func(k key) bool { return k.misspelt(e, *l) }), text.Nearest(e.key, names)
		if meant >= 0 {
			nearest = campaignKeys[meant].name
		}
		unknown := fmt.Sprintf("there is no key called %.40q: did you mean %s?", e.key, nearest)
		if strict || meant >= 0 {
			return &fault{e.line, fmt.Sprintf(`%s The keys are %s, and a line that starts with ";" is a comment`, unknown, strings.Join(names, ", "))}
		}
		if len(l.Ignored) < mostIgnored {
			l.Ignored = append(l.Ignored, fault{e.line, unknown + " The line is ignored"}.in(l.file))
		}
	}
	return nil
}

// misspelt reports whether an entry was meant for this key. A short key is one letter from
// other words, as mode is from code, so the value must suit it too.
func (k key) misspelt(e entry, scratch Level) bool {
	const shortKey = 5
	typed, meant := letters(e.key), letters(k.name)
	if len(typed) > 2*len(meant) {
		return false
	}
	edits := levenshtein.ComputeDistance(typed, meant)
	slip := edits == 1 || edits == 2 && sorted(typed) == sorted(meant)
	suits := func() bool { return e.value != "" && k.set(&scratch, e.value) == nil }
	if len(meant) <= shortKey {
		return slip && suits()
	}
	return slip || edits <= 3 && suits()
}

func sorted(word string) string { return strings.Join(slices.Sorted(strings.SplitSeq(word, "")), "") }
