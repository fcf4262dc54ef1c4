package page

import (
	"cmp"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// largeScores sets the snakes side by side, each over its points.
func (p *painter) largeScores(scores []view.Score, width int) (lines []cells.Line) {
	if len(scores) > 3 {
		return p.standings(scores, width, 1)
	}
	each := 22
	for _, score := range scores {
		each = min(max(each, cells.Width(score.Name)+6), width/len(scores))
	}
	for _, score := range scores {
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

// byRank returns scores with the best first. Those with no rank stay in their order.
func byRank(scores []view.Score) []view.Score {
	return slices.SortedStableFunc(slices.Values(scores), func(a, b view.Score) int { return cmp.Compare(a.Rank, b.Rank) })
}

// standings is a table of a party's scores, in up to so many columns. One column has room for long names and a star for each round.
func (p *painter) standings(scores []view.Score, width, columns int) []cells.Line {
	const gap = 3
	rows := p.table(scores, byRank(scores), columns == 1)
	if rows[0].Width() > width {
		rows = p.table(scores, byRank(scores), false)
	}
	columns = max(1, min(columns, (width+gap)/(rows[0].Width()+gap)))
	lines := make([]cells.Line, (len(rows)+columns-1)/columns)
	for i, row := range rows {
		if i >= len(lines) {
			row = append(cells.Line{cells.Gap(gap)}, row...)
		}
		lines[i%len(lines)] = append(lines[i%len(lines)], row...)
	}
	return cells.Aligned(lines)
}

// table returns a row for each of some of the scores, all equally wide.
func (p *painter) table(scores, listed []view.Score, full bool) []cells.Line {
	nameWidth, pointsWidth := 14, 0
	if full {
		nameWidth = 24
	}
	for _, score := range listed {
		pointsWidth = max(pointsWidth, cells.Width(score.Points))
	}
	// Points that only count the rounds would say the same twice, so the notes have their place.
	echoes := !slices.ContainsFunc(scores, func(score view.Score) bool {
		return !score.CountsRounds() || score.Points != locale.Number(score.Rounds.Won)
	})
	rows := make([]cells.Line, len(listed))
	column := func(part func(score view.Score) cells.Line) {
		for row, score := range listed {
			rows[row] = append(rows[row], part(score)...)
		}
		rows = cells.Aligned(rows)
	}
	spaced := func(l cells.Line) cells.Line {
		if l.Width() == 0 {
			return nil
		}
		return append(cells.Line{{Text: "  "}}, l...)
	}
	column(func(score view.Score) cells.Line {
		ink := p.style.Plain
		if score.Winner {
			ink = p.style.Gold
		}
		name := cells.Line{p.style.Body(score.Look, 0), {Text: " " + cells.Name(score.Name, nameWidth), Ink: ink}}
		if score.Winner {
			name = append(name, cells.Span{Text: " " + p.style.Glyphs.Less, Ink: ink})
		}
		if score.Rank > 0 {
			name = append(cells.Line{{Text: locale.Number(score.Rank) + " ", Ink: p.style.Faint}}, name...)
		}
		return name
	})
	column(func(score view.Score) cells.Line { return spaced(p.style.RoundsWon(score, full)) })
	if !echoes {
		column(func(score view.Score) cells.Line {
			return spaced(cells.Line{{Text: cells.PadLeft(score.Points, pointsWidth), Ink: p.style.Accent}})
		})
	}
	if full || echoes {
		column(func(score view.Score) cells.Line { return spaced(cells.Line{{Text: score.Note, Ink: p.style.Faint}}) })
	}
	return rows
}
