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
	lowest := h.dc.Px(lowestStep)
	for _, snake := range slices.Concat(steps[:]...) {
		lowest = max(lowest, h.dc.Px(lowestStep-16)+h.winnings(snake, column-h.dc.Px(8), canvas.Black, canvas.Black).Height)
	}
	stand := paint.Block{Width: column * standing, Height: lowest + h.dc.Px(2*stepRise+8) + 4*cell, Draw: func(area image.Rectangle) {
		left, floor := paint.Middle(area).X-column*standing/2, area.Max.Y-h.dc.Px(6)
		for _, rank := range [...]int{2, 1, 3} {
			if sharing := steps[rank-1]; len(sharing) > 0 {
				top := floor - lowest - (len(medals)-rank)*h.dc.Px(stepRise)
				h.drawStep(rank, sharing, image.Rect(left, top, left+column*len(sharing), floor), cell, lowest)
				left += column * len(sharing)
			}
		}
	}}
	return []paint.Block{stand, h.runnersUp(others, width)}
}

// runnersUp is a plate for each, with a rank and a portrait before the words.
func (h *header) runnersUp(others []int, width int) paint.Block {
	t, narrowest, widest := &h.dc.Palette, h.dc.Px(runnerWidth), h.dc.Px(runnerWidth+60)
	each, _ := paint.GridColumns(len(others), width, narrowest, widest)
	indent, height := h.dc.Px(56), h.dc.Px(46)
	room := max(1, each-indent-h.dc.Px(8))
	for _, snake := range others {
		height = max(height, h.winnings(snake, room, t.CardText, t.Gold).Height+h.dc.Px(28))
	}
	return paint.Grid(len(others), width, narrowest, widest, height, func(i int, area image.Rectangle) {
		area = area.Inset(h.dc.Px(2))
		score, won, y := h.page.Scores[others[i]], h.winnings(others[i], room, t.CardText, t.Gold), paint.Middle(area).Y
		h.dc.RoundRect(area, h.dc.Px(10), t.CardRow)
		h.dc.Write(locale.Number(score.Rank), image.Pt(area.Min.X+h.dc.Px(12), y), paint.AlignCentre, paint.Style{Points: 15, Color: t.Faint()})
		h.snakes.DrawPortrait(score.Look, false, image.Pt(area.Min.X+h.dc.Px(37), y), h.dc.Px(16))
		name := image.Pt(area.Min.X+indent, y-won.Height/2)
		h.dc.Name(score.Name, paint.Style{Points: 14, Color: t.CardText, MaxWidth: room}).Draw(name)
		won.Draw(image.Rect(0, 0, won.Width, won.Height).Add(name.Add(image.Pt(0, h.dc.Px(10)))))
	})
}

// medal returns the colour of one of the first three ranks.
func medal(t *paint.Palette, rank int) canvas.Color {
	if t.Monochrome() {
		return t.Sprites.Recolor(medals[rank-1]).Mix(canvas.White, 0.25)
	}
	return medals[rank-1]
}

// drawStep draws one step, which all of a rank share.
func (h *header) drawStep(rank int, sharing []int, area image.Rectangle, cell, lowest int) {
	t, column := &h.dc.Palette, area.Dx()/len(sharing)
	color, step := medal(t, rank), image.Rect(area.Min.X+h.dc.Px(1), area.Min.Y, area.Max.X-h.dc.Px(1), area.Max.Y)
	nameY := area.Max.Y - lowest + h.dc.Px(lowestStep-32)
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
		h.dc.Name(score.Name, paint.Style{Points: 15, Color: t.Pupil, MaxWidth: room}).DrawAt(image.Pt(foot.X, nameY))
		won := h.winnings(snake, room, t.Pupil, t.Pupil)
		won.Draw(paint.Centred(image.Pt(room, won.Height), image.Pt(foot.X, nameY+h.dc.Px(10)+won.Height/2)))
	}
	figure := image.Pt(paint.Middle(area).X, (area.Min.Y+nameY+h.dc.Px(4))/2)
	h.dc.Write(locale.Number(rank), figure, paint.AlignCentre, paint.Style{Points: float64(18 + 13*(len(medals)-rank)), Color: color.Mix(t.Pupil, 0.72)})
}

// winnings is a snake's rounds, or what placed it in a match that has none.
func (h *header) winnings(snake, room int, ink, gold canvas.Color) paint.Block {
	score := h.page.Scores[snake]
	if icons.HasTally(score.Rounds) {
		return icons.Tally(h.dc, score.Rounds, room, ink, gold).Block(h.dc.Px(16))
	}
	return h.dc.Label(score.Points, paint.Style{Points: 13, Color: ink, MaxWidth: room}).Block()
}
