package status

import (
	"slices"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// scoresAndFigures returns the scores in the fullest form that the screen has room for, and what stands opposite them.
func (p *Painter) scoresAndFigures() (scores cells.Line, figures []cells.Line) {
	if figures = p.figures(); view.IsParty(p.status.Scores) {
		return p.fullestTally(), figures
	}
	nameWidth := 32
	for nameWidth > shortestName && p.scores(nameWidth).Width()+spread(figures) > p.columns {
		nameWidth--
	}
	for nameWidth > 1 && p.scores(nameWidth).Width() > p.columns {
		nameWidth--
	}
	return p.scores(nameWidth), figures
}

func (p *Painter) scores(nameWidth int) cells.Line {
	var scores cells.Line
	for i, score := range p.status.Scores {
		if i > 0 {
			scores = append(scores, cells.Gap(statusGap))
		}
		if scores = slices.Concat(scores, p.style.NameTag(score, nameWidth), p.hearts(score.Hearts, true)); score.Points != "" {
			scores = append(scores, cells.Span{Text: " " + score.Points, Ink: p.style.Strong})
		}
	}
	return scores
}

// figures returns what stands opposite the scores, the most important first.
func (p *Painter) figures() (figures []cells.Line) {
	add := func(words string, good bool) {
		ink := p.style.Plain
		if good {
			ink = p.style.Accent
		}
		if words != "" {
			figures = append(figures, cells.Line{{Text: words, Ink: ink}})
		}
	}
	add(p.status.Alive, false)
	add(p.status.Length, false)
	if stars := p.style.Rating(p.status.Stars); stars != nil {
		figures = append(figures, append(stars, cells.Span{Text: " " + p.status.Clock, Ink: p.style.Plain}))
	} else {
		add(p.status.Clock, false)
	}
	add(p.status.Lead, p.status.Ahead)
	add(p.status.Best, p.status.NewBest)
	return figures
}
