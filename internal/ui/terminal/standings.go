package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/internal/view"
)

// byRank returns the indexes of scores, the best first. Those with no rank stay in their order.
func byRank(scores []view.Score) []int {
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[a].Rank, scores[b].Rank) })
	return order
}

// standings is a table of a party's scores, in up to so many columns. One column has room for notes and a star for each round.
func (p *painter) standings(scores []view.Score, width, columns int) []line {
	const gap = 3
	rows := p.table(scores, byRank(scores), columns == 1)
	if rows[0].width() > width {
		rows = p.table(scores, byRank(scores), false)
	}
	columns = max(1, min(columns, (width+gap)/(rows[0].width()+gap)))
	lines := make([]line, (len(rows)+columns-1)/columns)
	for i, row := range rows {
		if i >= len(lines) {
			row = append(line{{text: strings.Repeat(" ", gap)}}, row...)
		}
		lines[i%len(lines)] = append(lines[i%len(lines)], row...)
	}
	return aligned(lines)
}

// table returns a row for each of some snakes, all equally wide.
func (p *painter) table(scores []view.Score, snakes []int, full bool) []line {
	nameWidth, pointsWidth := 8, 0
	if full {
		nameWidth = 16
	}
	for _, i := range snakes {
		pointsWidth = max(pointsWidth, textWidth(scores[i].Points))
	}
	// Points and notes that only count the rounds would say the same twice.
	echoes := !slices.ContainsFunc(scores, func(score view.Score) bool { return !tallied(score) || score.Points != strconv.Itoa(score.Rounds.Won) })
	rows := make([]line, len(snakes))
	column := func(part func(snake int, score view.Score) line) {
		for row, i := range snakes {
			rows[row] = append(rows[row], part(i, scores[i])...)
		}
		rows = aligned(rows)
	}
	spaced := func(l line) line {
		if l.width() == 0 {
			return nil
		}
		return append(line{{text: "  "}}, l...)
	}
	column(func(i int, score view.Score) line {
		ink := p.plain()
		if score.Winner {
			ink = p.wonInk()
		}
		name := line{p.swatch(i, false), {text: " " + shorten(score.Name, nameWidth), ink: ink}}
		if score.Winner {
			name = append(name, span{text: " " + p.glyphs.less, ink: ink})
		}
		if score.Rank > 0 {
			name = append(line{{text: fmt.Sprint(score.Rank, " "), ink: p.faint()}}, name...)
		}
		return name
	})
	column(func(_ int, score view.Score) line { return spaced(p.roundsWon(score, full)) })
	if echoes {
		return rows
	}
	column(func(_ int, score view.Score) line {
		return spaced(line{{text: fmt.Sprintf("%*s", pointsWidth, score.Points), ink: p.accent()}})
	})
	if full {
		column(func(_ int, score view.Score) line { return spaced(line{{text: score.Note, ink: p.faint()}}) })
	}
	return rows
}

// aligned pads lines to one width, so that they keep their left edge when they are centred.
func aligned(lines []line) []line {
	width := 0
	for _, l := range lines {
		width = max(width, l.width())
	}
	for i, l := range lines {
		lines[i] = append(l, span{text: strings.Repeat(" ", width-l.width())})
	}
	return lines
}
