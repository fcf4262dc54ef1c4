package terminal

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/text"
	"snakegame/internal/view"
)

const (
	// Over a small board the status spreads to this width, if the screen allows.
	statusWidth = 60
	statusGap   = 2
	meterLength = 8
	// Names are cut to no less than this before other things are left out.
	shortestName = 6
)

// paintStatus draws the scores above the board and the rest below it.
func (p *painter) paintStatus() {
	const roomy = 32
	figures := p.figures()
	if party(p.Status.Scores) {
		p.paintTally(figures)
		return
	}
	width := min(max(p.layout.field.Dx(), statusWidth), p.canvas.size.Columns)
	if p.headerWidth(roomy, figures) > width {
		width = min(p.headerWidth(roomy, figures), p.canvas.size.Columns)
	}
	nameWidth := roomy
	for nameWidth > shortestName && p.headerWidth(nameWidth, figures) > width {
		nameWidth--
	}
	for nameWidth > 1 && p.headerWidth(nameWidth, nil) > width {
		nameWidth--
	}
	p.paintBar(p.layout.statusRow, width, p.scores(nameWidth), figures)
	p.paintFooter(width)
}

func (p *painter) headerWidth(nameWidth int, figures []line) int {
	width := p.scores(nameWidth).width()
	for _, figure := range figures {
		width += statusGap + figure.width()
	}
	return width
}

// paintBar draws left at the left and, from the right, as many of rights as fit.
func (p *painter) paintBar(row, width int, left line, rights []line) {
	start := (p.canvas.size.Columns - width) / 2
	// A space beside each part sets it off from a border that it lies on.
	space := line{{text: " "}}
	slices.Concat(left, space).draw(p.canvas, start, row)
	end := start + width
	for _, right := range rights {
		x := end - right.width()
		if right == nil || x < start+left.width()+statusGap {
			return
		}
		slices.Concat(space, right, space).draw(p.canvas, x-1, row)
		end = x - statusGap
	}
}

func (p *painter) scores(nameWidth int) line {
	var scores line
	for i, score := range p.Status.Scores {
		if i > 0 {
			scores = append(scores, span{text: strings.Repeat(" ", statusGap)})
		}
		scores = append(append(scores, p.nameTag(i, score, nameWidth)...), span{text: " " + score.Points, ink: p.strong()})
	}
	return scores
}

// figures returns what stands opposite the scores, the most important first.
func (p *painter) figures() (figures []line) {
	add := func(words string, good bool) {
		ink := p.plain()
		if good {
			ink = p.accent()
		}
		if words != "" {
			figures = append(figures, line{{text: words, ink: ink}})
		}
	}
	add(p.Status.Length, false)
	if stars := p.rating(p.Status.Stars); stars != nil {
		figures = append(figures, append(stars, span{text: " " + p.Status.Clock, ink: p.plain()}))
	} else {
		add(p.Status.Clock, false)
	}
	add(p.Status.Lead, p.Status.Ahead)
	add(p.Status.Best, p.Status.NewBest)
	return figures
}

// paintFooter has the powers, the details and the bonus's time, unless a hint takes its place. The details give way first.
func (p *painter) paintFooter(width int) {
	if p.Hint != nil {
		return
	}
	left, meter := p.powers(width), p.bonusMeter()
	room := width - left.width()
	if meter != nil {
		room -= statusGap + meter.width()
	}
	details := p.Status.Details
	for len(details) > 1 && textWidth(strings.Join(details, ", ")) > room {
		details = details[:len(details)-1]
	}
	if room >= shortestName {
		left = append(left, span{text: shorten(strings.Join(details, ", "), room), ink: p.faint()})
	}
	p.paintBar(p.layout.footerRow, width, left, []line{meter})
}

func (p *painter) bonusMeter() line {
	bonus := p.board.Scene.Bonus
	if bonus == nil {
		return nil
	}
	left := lifeLeft(bonus, meterLength)
	return line{
		{text: fmt.Sprintf("%s +%s %s", p.glyphs.bonus, text.Score(p.scene.Worth(bonus)), strings.Repeat(p.glyphs.meterFull, left)), ink: Ink{Fore: p.palette.bonus, Bold: true}},
		{text: strings.Repeat(p.glyphs.meterEmpty, meterLength-left), ink: p.faint()},
	}
}

// paintHint puts a hint between a picture of what it is about and the powers at work, as far as there is room.
func (p *painter) paintHint(hint *view.Item) {
	words := line{{text: " " + shorten(hint.Label, p.canvas.size.Columns-2) + " ", ink: p.highlight()}}
	if picture := p.picture(hint.Picture); picture.width()+words.width() <= p.canvas.size.Columns {
		words = append(picture, words...)
	}
	if p.Status != nil {
		if powers := p.powers(p.canvas.size.Columns - words.width() - 1); powers != nil {
			words = slices.Concat(words, line{{text: " "}}, powers)
		}
	}
	words.draw(p.canvas, (p.canvas.size.Columns-words.width())/2, p.layout.footerRow)
}
