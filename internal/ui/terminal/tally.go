package terminal

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/view"
)

// party reports whether scores need a denser form than those of two players and the rival.
func party(scores []view.Score) bool { return len(scores) > 3 || slices.ContainsFunc(scores, tallied) }

func tallied(score view.Score) bool { return score.Rounds.Of > 0 }

// tallyForm is how much is said of each snake in the bar.
type tallyForm struct {
	name, gap    int // columns
	points, pips bool
}

// tallyForms go from the fullest to the barest. The rounds that are won are in all of them.
var tallyForms = []tallyForm{
	{16, 3, true, true}, {8, 2, true, true}, {8, 2, true, false}, {8, 2, false, false}, {6, 2, false, false},
	{6, 1, false, false}, {5, 1, false, false}, {4, 1, false, false}, {3, 1, false, false}, {2, 1, false, false}, {0, 1, false, false},
}

// paintTally is the status of a party. It takes the screen's whole width if it must.
func (p *painter) paintTally(figures []line) {
	var tally line
	for _, form := range tallyForms {
		if tally = p.tally(form); tally.width() <= p.canvas.size.Columns {
			break
		}
	}
	width := min(max(p.layout.field.Dx(), statusWidth), p.canvas.size.Columns)
	wanted := tally.width()
	for _, figure := range figures {
		if wider := wanted + statusGap + figure.width(); wider <= p.canvas.size.Columns {
			wanted = wider
		}
	}
	p.paintBar(p.layout.statusRow, min(max(width, wanted), p.canvas.size.Columns), tally, figures)
	p.paintFooter(width)
}

func (p *painter) tally(form tallyForm) (bar line) {
	for i, score := range p.Status.Scores {
		if i > 0 {
			bar = append(bar, span{text: strings.Repeat(" ", form.gap)})
		}
		name, _ := split(score.Name, form.name)
		if number := score.Name[strings.LastIndex(score.Name, " ")+1:]; name != score.Name && len(number) == 1 && form.name > 1 {
			name, _ = split(score.Name, 1)
			name += number // which is all that tells "Player 2" from "Player 3"
		}
		words := line{{text: name, ink: p.plain()}}
		if form.gap > 1 {
			words[0].text = " " + name
		}
		if score.Points != "" && (form.points || !slices.ContainsFunc(p.Status.Scores, tallied)) {
			words = append(words, span{text: " " + score.Points, ink: p.strong()})
		}
		if score.Out {
			for i := range words {
				words[i].ink = Ink{Fore: p.palette.faint, dim: true}
			}
		}
		bar = slices.Concat(bar, line{p.swatch(i, score.Out)}, words)
		if tallied(score) && form.gap > 1 {
			bar = append(bar, span{text: " "})
		}
		bar = append(bar, p.roundsWon(score, form.pips)...)
	}
	return bar
}

// swatch is a piece of a snake, or a cross in its colour once it is out.
func (p *painter) swatch(snake int, out bool) span {
	role := p.role(snake)
	if out {
		return span{text: padRight(p.glyphs.out, p.layout.cellWidth), ink: Ink{Fore: p.nameInk(role).Fore}}
	}
	return span{text: p.glyphs.snakes[role].body, ink: p.bodyInk(role, 0)}
}

// roundsWon gives a star for each round of a short match if pips are wanted, and otherwise their number.
func (p *painter) roundsWon(score view.Score, pips bool) line {
	const mostPips = 5
	switch {
	case !tallied(score):
		return nil
	case pips && score.Rounds.Of <= mostPips:
		return p.rating(score.Rounds)
	case score.Rounds.Won == 0:
		return line{{text: p.glyphs.star + "0", ink: p.faint()}}
	}
	return line{{text: fmt.Sprint(p.glyphs.star, score.Rounds.Won), ink: p.wonInk()}}
}
