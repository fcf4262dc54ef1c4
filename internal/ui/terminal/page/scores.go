package page

import (
	"slices"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// largeScores sets the snakes side by side, each over its points.
func (p *painter) largeScores(scores []view.Score, width int) (lines []cells.Line) {
	if len(scores) > 3 {
		return p.standings(scores, width, 1)
	}
	for _, score := range scores {
		each := min(22, width/len(scores))
		column := append([]cells.Line{p.style.NameTag(score, each-6)}, p.largeFigure(score.Points)...)
		if slices.ContainsFunc(scores, view.Score.CountsRounds) {
			column = append(column, p.style.RoundsWon(score, true))
		}
		if slices.ContainsFunc(scores, func(score view.Score) bool { return score.Note != "" }) {
			column = append(column, cells.Line{{Text: score.Note, Ink: p.style.Faint}})
		}
		lines = cells.Beside(lines, column, each)
	}
	return lines
}

// smallScores gives each snake a line, or a part of one at a party.
func (p *painter) smallScores(scores []view.Score, width int) (lines []cells.Line) {
	if view.IsParty(scores) {
		return p.standings(scores, width, 3)
	}
	for _, score := range scores {
		l := append(p.style.NameTag(score, width/2), cells.Span{Text: "  " + score.Points, Ink: p.style.Accent})
		if note := "  " + score.Note; score.Note != "" && l.Width()+cells.Width(note) <= width {
			l = append(l, cells.Span{Text: note, Ink: p.style.Faint})
		}
		lines = append(lines, l)
	}
	return lines
}
