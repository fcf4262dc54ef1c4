package page

import (
	"cmp"
	"image"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const (
	podiumColumn = 128
	// The lowest step has room for a name and what it won, and each is this much higher than the next.
	lowestStep, stepRise = 70, 24
	runnerWidth          = 128
)

// podium stands the first three ranks on steps, with the winners in the middle, and lists the others below.
func (h *header) podium(width int) []paint.Block {
	scores := h.page.Scores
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
	column := min(h.dc.Px(podiumColumn), width/max(standing, 1))
	cell := min(h.dc.Px(25), column/4)
	stand := paint.Block{Width: column * standing, Height: h.dc.Px(lowestStep+2*stepRise+8) + 4*cell, Draw: func(area image.Rectangle) {
		left, floor := paint.Middle(area).X-column*standing/2, area.Max.Y-h.dc.Px(6)
		for _, rank := range [...]int{2, 1, 3} {
			if sharing := steps[rank-1]; len(sharing) > 0 {
				top := floor - h.dc.Px(float64(lowestStep+(len(medals)-rank)*stepRise))
				h.drawStep(rank, sharing, image.Rect(left, top, left+column*len(sharing), floor), cell)
				left += column * len(sharing)
			}
		}
	}}
	return []paint.Block{stand, paint.Grid(len(others), width, h.dc.Px(runnerWidth), h.dc.Px(runnerWidth+60), h.dc.Px(46), func(i int, area image.Rectangle) {
		h.drawRunnerUp(others[i], area.Inset(h.dc.Px(2)))
	})}
}

// medal returns the colour of one of the first three ranks.
func medal(t *paint.Palette, rank int) canvas.Color {
	if t.Monochrome() {
		return t.Sprites.Recolor(medals[rank-1]).Mix(canvas.White, 0.25)
	}
	return medals[rank-1]
}

// drawStep draws one step, which all of a rank share.
func (h *header) drawStep(rank int, sharing []int, area image.Rectangle, cell int) {
	t, column := &h.dc.Palette, area.Dx()/len(sharing)
	color, step := medal(t, rank), image.Rect(area.Min.X+h.dc.Px(1), area.Min.Y, area.Max.X-h.dc.Px(1), area.Max.Y)
	edge := color.Mix(t.Pupil, 0.4)
	h.dc.RoundRect(step, h.dc.Px(8), edge)
	h.dc.RoundRect(step.Inset(h.dc.Px(2)), h.dc.Px(6), color.Mix(canvas.White, 0.3))
	h.dc.RoundRect(image.Rect(step.Min.X, step.Min.Y, step.Max.X, step.Min.Y+h.dc.Px(14)).Inset(h.dc.Px(2)), h.dc.Px(5), color)
	for i, snake := range sharing {
		score, foot := h.page.Scores[snake], image.Pt(area.Min.X+i*column+column/2, area.Min.Y)
		if h.snakes.DrawCoiled(score.Look, foot, cell); rank == 1 {
			icons.DrawCrown(h.dc, snakes.CoiledHead(foot, cell).Sub(image.Pt(0, cell)), cell*4/5)
		}
		room := column - h.dc.Px(8)
		h.dc.Name(score.Name, paint.Style{Points: 15, Color: t.Pupil, MaxWidth: room}).DrawAt(image.Pt(foot.X, area.Max.Y-h.dc.Px(32)))
		h.winnings(snake, room, t.Pupil, t.Pupil).DrawAt(image.Pt(foot.X, area.Max.Y-h.dc.Px(14)))
	}
	figure := image.Pt(paint.Middle(area).X, (area.Min.Y+area.Max.Y-h.dc.Px(28))/2)
	h.dc.Write(locale.Number(rank), figure, paint.AlignCentre, paint.Style{Points: float64(18 + 13*(len(medals)-rank)), Color: color.Mix(t.Pupil, 0.62)})
}

// winnings is a snake's rounds, or what placed it in a match that has none.
func (h *header) winnings(snake, room int, ink, gold canvas.Color) paint.Span {
	score := h.page.Scores[snake]
	if icons.HasTally(score.Rounds) {
		return icons.Tally(h.dc, score.Rounds, room, ink, gold)
	}
	return h.dc.Fitted(score.Points, paint.Style{Points: 12, Color: ink, MaxWidth: room})
}

func (h *header) drawRunnerUp(snake int, area image.Rectangle) {
	t, score, y := &h.dc.Palette, h.page.Scores[snake], paint.Middle(area).Y
	h.dc.RoundRect(area, h.dc.Px(10), t.CardRow)
	h.dc.Write(locale.Number(score.Rank), image.Pt(area.Min.X+h.dc.Px(12), y), paint.AlignCentre, paint.Style{Points: 15, Color: t.Faint()})
	h.snakes.DrawPortrait(score.Look, false, image.Pt(area.Min.X+h.dc.Px(37), y), h.dc.Px(16))
	left := area.Min.X + h.dc.Px(56)
	room := max(1, area.Max.X-h.dc.Px(5)-left)
	h.dc.Name(score.Name, paint.Style{Points: 14, Color: t.CardText, MaxWidth: room}).Draw(image.Pt(left, y-h.dc.Px(8)))
	h.winnings(snake, room, t.CardText, t.Gold).Draw(image.Pt(left, y+h.dc.Px(10)))
}
