package status

import (
	"slices"

	"snakegame/internal/ui/terminal/cells"
)

// paintHeader draws the scores and the figures, and returns its width, which is more than it was given if they need that.
func (p *Painter) paintHeader(width int) int {
	const roomy = 32
	figures := p.figures()
	if p.headerWidth(roomy, figures) > width {
		width = min(p.headerWidth(roomy, figures), p.columns)
	}
	nameWidth := roomy
	for nameWidth > shortestName && p.headerWidth(nameWidth, figures) > width {
		nameWidth--
	}
	for nameWidth > 1 && p.headerWidth(nameWidth, nil) > width {
		nameWidth--
	}
	p.paintBar(p.layout.StatusRow, width, p.scores(nameWidth), figures)
	return width
}

func (p *Painter) headerWidth(nameWidth int, figures []cells.Line) int {
	width := p.scores(nameWidth).Width()
	for _, figure := range figures {
		width += statusGap + figure.Width()
	}
	return width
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
