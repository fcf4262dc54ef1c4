package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

const (
	podiumSteps = 3
	widestStep  = 22
	leastStep   = 14
)

// podium stands the best three ranks on steps, the first in the middle, and lists the others beneath.
func (p *painter) podium(scores []view.Score, width int) []cells.Line {
	each := min(widestStep, width/podiumSteps)
	if each < leastStep {
		return p.standings(scores, width, 1)
	}
	var steps [][]cells.Line
	height := 0
	for _, rank := range [podiumSteps]int{2, 1, 3} {
		if step := p.step(scores, rank, each-1); step != nil {
			steps, height = append(steps, step), max(height, len(step))
		}
	}
	var lines []cells.Line
	for _, step := range steps {
		lines = cells.Beside(lines, append(make([]cells.Line, height-len(step)), step...), each)
	}
	others := slices.DeleteFunc(byRank(scores), func(score view.Score) bool { return score.Rank <= podiumSteps })
	if len(others) == 0 {
		return lines
	}
	return slices.Concat(lines, []cells.Line{nil}, cells.Aligned(cells.Flow(p.table(scores, others, false), 3, width)))
}

// step returns a step under those who share a rank, or nil if nobody has it.
func (p *painter) step(scores []view.Score, rank, width int) (lines []cells.Line) {
	sharers := slices.DeleteFunc(byRank(scores), func(score view.Score) bool { return score.Rank != rank })
	result := func(score view.Score, pips bool) cells.Line {
		if score.CountsRounds() {
			return p.style.RoundsWon(score, pips)
		}
		return cells.Line{{Text: score.Points, Ink: p.style.Accent}}
	}
	switch len(sharers) {
	case 0:
		return nil
	case 1:
		score := sharers[0]
		lines = []cells.Line{{{Text: cells.Name(score.Name, width-2), Ink: p.style.Strong}}, result(score, true), p.style.Portrait(score.Look, 5)}
	default:
		var results []cells.Line
		for _, score := range sharers {
			snake := p.style.Portrait(score.Look, 2)
			lines = append(lines, append(snake, cells.Span{Text: " " + cells.Name(score.Name, width-snake.Width()-1), Ink: p.style.Strong}))
			results = append(results, result(score, false))
		}
		if beside := cells.Join(lines, []cells.Line{{cells.Gap(1)}}, results); cells.Widest(beside) <= width {
			lines = beside
		} else { // what they share is said once, under their names
			lines = append(cells.Aligned(lines), slices.CompactFunc(results, slices.Equal)...)
		}
	}
	return append(lines, p.plinth(rank, width)...)
}

// plinth is gold, silver or bronze. With few colours it is shaded, so that it does not merge with the snakes on it.
func (p *painter) plinth(rank, width int) []cells.Line {
	stone, ink := p.style.Glyphs.Stone, p.style.Faint
	if p.style.Rich() && !cells.Pale(p.style.Palette.Panel) {
		metal := [podiumSteps]tcell.Color{cells.RGB(0xe8c040), cells.RGB(0xb8c0c8), cells.RGB(0xc08050)}[rank-1]
		stone, ink = " ", cells.Ink{Fore: metal, Back: p.style.Palette.Panel, Bold: true, Solid: true}
	}
	number := fmt.Sprintf(" %d ", rank)
	side := width - len(number)
	top := cells.Line{{Text: strings.Repeat(stone, side/2) + number + strings.Repeat(stone, side-side/2), Ink: ink}}
	return append([]cells.Line{top}, slices.Repeat([]cells.Line{{{Text: strings.Repeat(stone, width), Ink: ink}}}, podiumSteps-rank)...)
}
