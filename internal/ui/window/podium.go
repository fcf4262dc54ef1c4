package window

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"snakegame/internal/ui/canvas"
)

const (
	podiumColumn = 128
	// The lowest step has room for a name and what it won, and each is this much higher than the next.
	lowestStep, stepRise = 70, 24
	runnerWidth          = 128
)

// podium stands the first three ranks on steps, with the winners in the middle, and lists the others below.
func (p *pagePainter) podium(width int) []block {
	scores := p.page.Scores
	var steps [len(medals)][]int
	var others []int
	for snake, score := range scores {
		if score.Rank > len(medals) {
			others = append(others, snake)
		} else if score.Rank > 0 {
			steps[score.Rank-1] = append(steps[score.Rank-1], snake)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(scores[a].Rank, scores[b].Rank) })

	standing := len(slices.Concat(steps[:]...))
	column := min(p.px(podiumColumn), width/max(standing, 1))
	cell := min(p.px(25), column/4)
	stand := block{column * standing, p.px(lowestStep+2*stepRise+8) + 4*cell, func(area image.Rectangle) {
		left, floor := middle(area).X-column*standing/2, area.Max.Y-p.px(6)
		for _, rank := range [...]int{2, 1, 3} {
			if snakes := steps[rank-1]; len(snakes) > 0 {
				top := floor - p.px(float64(lowestStep+(len(medals)-rank)*stepRise))
				p.drawStep(rank, snakes, image.Rect(left, top, left+column*len(snakes), floor), cell)
				left += column * len(snakes)
			}
		}
	}}
	return []block{stand, grid(len(others), width, p.px(runnerWidth), p.px(runnerWidth+16), p.px(46), func(i int, area image.Rectangle) {
		p.drawRunnerUp(others[i], area.Inset(p.px(2)))
	})}
}

// medal returns the colour of one of the first three ranks.
func (t *palette) medal(rank int) canvas.Color {
	if recolor := t.sprites.recolor(); recolor != nil {
		return recolor(medals[rank-1]).Mix(canvas.White, 0.25)
	}
	return medals[rank-1]
}

// drawStep draws one step, which all of a rank share.
func (p *pagePainter) drawStep(rank int, snakes []int, area image.Rectangle, cell int) {
	t, column := &p.palette, area.Dx()/len(snakes)
	color, step := t.medal(rank), image.Rect(area.Min.X+p.px(1), area.Min.Y, area.Max.X-p.px(1), area.Max.Y)
	edge := color.Mix(t.pupil, 0.4)
	p.roundRect(step, p.px(8), edge)
	p.roundRect(step.Inset(p.px(2)), p.px(6), color.Mix(canvas.White, 0.3))
	p.roundRect(image.Rect(step.Min.X, step.Min.Y, step.Max.X, step.Min.Y+p.px(14)).Inset(p.px(2)), p.px(5), color)
	for i, snake := range snakes {
		score, foot := p.page.Scores[snake], image.Pt(area.Min.X+i*column+column/2, area.Min.Y)
		if p.drawSitter(markingOf(p.scene, snake), foot.Add(image.Pt(cell/8, 0)), cell); rank == 1 {
			p.drawCrown(sitterHead(foot, cell).Add(image.Pt(cell/8, -cell)), cell*4/5)
		}
		room := column - p.px(8)
		p.fitted(score.Name, style{15, t.pupil, room}).drawAt(image.Pt(foot.X, area.Max.Y-p.px(32)))
		p.winnings(snake, room, t.pupil, t.pupil).drawAt(image.Pt(foot.X, area.Max.Y-p.px(14)))
	}
	figure := image.Pt(middle(area).X, (area.Min.Y+area.Max.Y-p.px(28))/2)
	p.write(strconv.Itoa(rank), figure, alignCentre, style{points: float64(18 + 13*(len(medals)-rank)), color: color.Mix(t.pupil, 0.62)})
}

// winnings is a snake's rounds, or its points in a match that has none.
func (p *pagePainter) winnings(snake, room int, ink, gold canvas.Color) span {
	score := p.page.Scores[snake]
	if hasTally(score.Rounds) {
		return p.tally(score.Rounds, room, ink, gold)
	}
	return p.fitted(score.Points, style{14, ink, room})
}

func (p *pagePainter) drawRunnerUp(snake int, area image.Rectangle) {
	t, score, y := &p.palette, p.page.Scores[snake], middle(area).Y
	p.roundRect(area, p.px(10), t.cardRow)
	p.write(strconv.Itoa(score.Rank), image.Pt(area.Min.X+p.px(12), y), alignCentre, style{points: 15, color: t.faint()})
	p.canvas.Put(p.head(face{marking: markingOf(p.scene, snake), pixels: p.px(21), angle: headAngles / 4}), image.Pt(area.Min.X+p.px(37), y+p.px(1)))
	left := area.Min.X + p.px(56)
	room := max(1, area.Max.X-p.px(5)-left)
	p.textSpan(score.Name, p.snug(score.Name, style{13, t.cardText, room})).draw(image.Pt(left, y-p.px(8)))
	p.winnings(snake, room, t.cardText, t.gold).draw(image.Pt(left, y+p.px(10)))
}
