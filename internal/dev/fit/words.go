package fit

import (
	"snakegame/internal/dev/tour"
	"snakegame/internal/view"
)

// namesIn returns the names of those who play.
func namesIn(v *view.View) (names []string) {
	var scores []view.Score
	if v.Status != nil {
		scores = append(scores, v.Status.Scores...)
	}
	if v.Page != nil {
		scores = append(scores, v.Page.Scores...)
	}
	for _, score := range scores {
		names = append(names, score.Name)
	}
	return append(names, tour.Names[:]...)
}

// wordsOwed returns what must be on the screen at any size. The rest gives way by design: the lesser facts of the bar,
// and what a strip says besides its title, which its More button gives in full.
func wordsOwed(v *view.View) (words []string) {
	if v.Hint != nil {
		words = append(words, v.Hint.Label)
	}
	p := v.Page
	if s := v.Status; s != nil && p == nil && v.Hint == nil {
		if words = append(words, s.Clock, s.Alive); s.HasGoal {
			words = append(words, s.Length)
		}
	}
	switch {
	case p == nil:
		return words
	case p.Layout == view.Strip:
		return append(words, p.Title, p.Problem)
	case p.Layout != view.TitleScreen: // whose title is a logo
		words = append(words, p.Title)
	}
	words = append(append(words, p.Badge, p.Footnote, p.Problem), p.Lines...)
	for _, help := range p.Keys {
		words = append(words, help.Label)
	}
	for _, score := range p.Scores {
		if !p.Podium {
			words = append(words, score.Points, score.Note)
		}
	}
	for _, item := range append(tour.Items(v), p.Figures...) {
		if words = append(words, item.Label, item.Value); item.Kind != view.Day { // whose note is the page's footnote while it has the focus
			words = append(words, item.Note)
		}
	}
	return words
}
