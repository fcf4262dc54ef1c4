package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/view"
)

const (
	podiumSteps = 3
	widestStep  = 22
	leastStep   = 14
)

// podium stands the best three ranks on steps, the first in the middle, and lists the others beneath.
func (p *painter) podium(scores []view.Score, width int) []line {
	each := min(widestStep, width/podiumSteps)
	if each < leastStep {
		return p.standings(scores, width, 1)
	}
	var steps [][]line
	height := 0
	for _, rank := range [podiumSteps]int{2, 1, 3} {
		if step := p.step(scores, rank, each-1); step != nil {
			steps, height = append(steps, step), max(height, len(step))
		}
	}
	lines := make([]line, height)
	for _, step := range steps {
		for row, l := range append(make([]line, height-len(step)), step...) {
			lines[row] = append(lines[row], l.centred(each)...)
		}
	}
	others := slices.DeleteFunc(byRank(scores), func(i int) bool { return scores[i].Rank <= podiumSteps })
	if len(others) == 0 {
		return lines
	}
	return slices.Concat(lines, []line{nil}, aligned(flow(p.table(scores, others, false), 3, width)))
}

// step returns a step under those who share a rank, or nil if nobody has it.
func (p *painter) step(scores []view.Score, rank, width int) (lines []line) {
	sharers := slices.DeleteFunc(byRank(scores), func(i int) bool { return scores[i].Rank != rank })
	result := func(score view.Score, pips bool) line {
		if tallied(score) {
			return p.roundsWon(score, pips)
		}
		return line{{text: score.Points, ink: p.accent()}}
	}
	switch len(sharers) {
	case 0:
		return nil
	case 1:
		score := scores[sharers[0]]
		lines = []line{{{text: shorten(score.Name, width-2), ink: p.strong()}}, result(score, true), p.portrait(p.role(sharers[0]), 5)}
	default:
		for _, i := range sharers {
			won := result(scores[i], false)
			name := span{text: " " + fit(scores[i].Name, min(8, width-won.width()-7)) + " ", ink: p.strong()}
			lines = append(lines, slices.Concat(p.portrait(p.role(i), 2), line{name}, won))
		}
		lines = aligned(lines)
	}
	return append(lines, p.plinth(rank, width)...)
}

// plinth is gold, silver or bronze. With few colours it is shaded, so that it does not merge with the snakes on it.
func (p *painter) plinth(rank, width int) []line {
	stone, ink := p.glyphs.stone, p.faint()
	if p.able.colors >= richColors && !pale(p.palette.panel) {
		metal := [podiumSteps]tcell.Color{rgb(0xe8c040), rgb(0xb8c0c8), rgb(0xc08050)}[rank-1]
		stone, ink = " ", Ink{Fore: metal, Back: p.palette.panel, Bold: true, solid: true}
	}
	number := fmt.Sprintf(" %d ", rank)
	side := width - len(number)
	top := line{{text: strings.Repeat(stone, side/2) + number + strings.Repeat(stone, side-side/2), ink: ink}}
	return append([]line{top}, slices.Repeat([]line{{{text: strings.Repeat(stone, width), ink: ink}}}, podiumSteps-rank)...)
}

// portrait returns a snake of so many cells, going right.
func (p *painter) portrait(role role, cells int) (snake line) {
	for i := range cells - 1 {
		snake = append(snake, span{text: p.glyphs.snakes[role].body, ink: p.bodyInk(role, i/2%2)})
	}
	return append(snake, span{text: p.glyphs.snakes[role].heads[entities.Right], ink: p.headInk(role)})
}
