package tour

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/pseudo"
	"snakegame/internal/locale/languages"
	"snakegame/internal/view"
)

// wordsOf returns all that a view says in words. Names, keys and what is being typed are the player's own.
func wordsOf(v *view.View) []string {
	words, scores, items := []string{v.Caption}, []view.Score{}, []view.Item{}
	if v.Hint != nil {
		items = append(items, *v.Hint)
	}
	if s := v.Status; s != nil {
		words, scores = append(append(words, s.Best, s.Length, s.Lead), s.Details...), s.Scores
		for _, power := range s.Powers {
			words = append(words, power.Name)
		}
	}
	if p := v.Page; p != nil {
		words = append(append(words, p.Title, p.Badge, p.Footnote, p.Problem), p.Lines...)
		scores, items = append(scores, p.Scores...), slices.Concat(items, p.Figures, slices.Concat(p.Rows...))
		for _, help := range p.Keys {
			words = append(words, help.Label)
		}
	}
	for _, score := range scores {
		words = append(words, score.Name, score.Note)
	}
	for _, item := range items {
		if item.Kind != view.Letter {
			words = append(words, item.Label, item.Value, item.Note)
		}
	}
	return words
}

// isOneEntry reports whether a text has no word outside the one entry of the catalogue that it begins with.
func isOneEntry(text string) bool {
	depth := 0
	for i, r := range text {
		switch string(r) {
		case pseudo.Open:
			depth++
		case pseudo.Close:
			depth--
		}
		if depth == 0 {
			return i > 0 && text[i:] == pseudo.Close
		}
	}
	return false
}

func TestEveryScreenSpeaksOnlyInWholeEntriesOfTheCatalogue(t *testing.T) {
	pseudo.Use(t)
	said := map[string]bool{}
	note := func(v *view.View) {
		for _, words := range wordsOf(v) {
			said[words] = true
		}
	}
	for _, o := range []Options{{EachView: note}, {Windowed: true, EachView: note}, {Windowed: true, Touch: true, Browser: true, EachView: note}} {
		Walk(t, o, func(string, *view.View) {})
	}
	all, _ := languages.Library().Languages()
	for _, language := range all {
		delete(said, language.Name)
	}
	// A name, a figure, a set of keys, one key, or a file.
	own := regexp.MustCompile(`^(` + strings.Join(Names[:], "|") + `|[\d:.]*|[A-Z]{4}|«Up» «Left» «Down» «Right»|.|F11|Space|Backspace|\S+\.zip)$`)
	unfilled := regexp.MustCompile(`\{\w+\}`)
	for words := range said {
		if !own.MatchString(words) && !isOneEntry(words) || unfilled.MatchString(words) {
			t.Errorf("a screen says %q", words)
		}
	}
	if len(said) < 700 {
		t.Errorf("the tour met only %d texts", len(said))
	}
}
