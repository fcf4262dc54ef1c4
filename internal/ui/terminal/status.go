package terminal

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/text"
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
	figures := []line{p.sizeFigure(), p.bestFigure()}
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
	p.paintBar(p.layout.footerRow, width, p.setting(width/3), []line{p.bonusMeter(), p.note()})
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
		if x := end - right.width(); right != nil && x >= start+left.width()+statusGap {
			slices.Concat(space, right, space).draw(p.canvas, x-1, row)
			end = x - statusGap
		}
	}
}

// scores doubles as a key to which snake is whose.
func (p *painter) scores(nameWidth int) line {
	var scores line
	for i, snake := range p.scene.Snakes {
		if i > 0 {
			scores = append(scores, span{text: strings.Repeat(" ", statusGap)})
		}
		role := p.role(i)
		scores = append(scores,
			span{p.glyphs.snakes[role].body, p.bodyInk(role, 0)},
			span{" " + shorten(p.frame.Names[i], nameWidth) + " ", p.plain()},
			span{text.Score(snake.Score), p.strong()})
	}
	return scores
}

func (p *painter) sizeFigure() line {
	return line{{"size ", p.faint()}, {p.frame.Sizes(), p.strong()}, {fmt.Sprint("/", p.scene.Goal), p.faint()}}
}

func (p *painter) bestFigure() line {
	if p.frame.NewBest {
		return line{{"new best!", p.accent()}}
	}
	return line{{"best ", p.faint()}, {text.Score(p.frame.Best), p.strong()}}
}

// setting names the level or preset, and the speed.
func (p *painter) setting(titleWidth int) line {
	var setting line
	if p.frame.Title != "" {
		setting = line{{shorten(p.frame.Title, titleWidth) + "  ", p.plain()}}
	}
	return append(setting, span{p.frame.Speed(), p.faint()})
}

func (p *painter) bonusMeter() line {
	bonus := p.frame.Scene.Bonus
	if bonus == nil {
		return nil
	}
	left := lifeLeft(bonus, meterLength)
	return line{
		{fmt.Sprintf("%s +%s %s", p.glyphs.bonus, text.Score(p.scene.Worth(bonus)), strings.Repeat(p.glyphs.meterFull, left)), Ink{Fore: p.palette.bonus, Bold: true}},
		{strings.Repeat(p.glyphs.meterEmpty, meterLength-left), p.faint()},
	}
}

func (p *painter) note() line {
	if p.frame.Note == "" {
		return nil
	}
	return line{{p.frame.Note, p.accent()}}
}
