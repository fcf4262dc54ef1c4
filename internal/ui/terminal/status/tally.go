package status

import (
	"slices"

	"snakegame/internal/text"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// tallyForm is how much is said of each snake in the bar.
type tallyForm struct {
	name, gap    int // columns
	points, pips bool
	noughts      bool // it is said that a snake has won no round
}

// tallyForms go from the fullest to the barest. The rounds that are won are in all of them.
var tallyForms = []tallyForm{
	{32, 3, true, true, true}, {16, 3, true, true, true}, {12, 2, true, true, true}, {12, 2, true, false, true}, {12, 2, true, false, false}, {8, 2, true, false, false},
	{8, 1, true, false, false}, {7, 1, true, false, false}, {6, 1, true, false, false}, {5, 1, true, false, false}, {4, 1, true, false, false},
	{3, 1, true, false, false}, {2, 1, true, false, false}, {2, 1, false, false, false}, {0, 1, false, false, false},
}

// fullestTally is the scores of a party. It takes the screen's whole width if it must.
func (p *Painter) fullestTally() (tally cells.Line) {
	for _, form := range tallyForms {
		if tally = p.tally(form); tally.Width() <= p.columns {
			break
		}
	}
	return tally
}

func (p *Painter) tally(form tallyForm) (bar cells.Line) {
	for i, score := range p.status.Scores {
		if i > 0 {
			bar = append(bar, cells.Gap(form.gap))
		}
		words := cells.Line{{Text: form.nameOf(score), Ink: p.style.Plain}}
		if score.Points != "" && (form.points || !slices.ContainsFunc(p.status.Scores, view.Score.CountsRounds)) {
			words = append(words, cells.Span{Text: " " + score.Points, Ink: p.style.Strong})
		}
		if score.Out {
			for i := range words {
				words[i].Ink = cells.Ink{Fore: p.style.Palette.Faint, Dim: true}
			}
		}
		bar = slices.Concat(bar, cells.Line{p.swatch(score)}, words)
		if score.CountsRounds() && (score.Rounds.Won > 0 || form.noughts) {
			bar = slices.Concat(bar, cells.Line{cells.Gap(min(1, form.gap-1))}, p.style.RoundsWon(score, form.pips))
		}
		if !score.Out {
			bar = append(bar, p.hearts(score.Hearts, form.pips)...)
		}
	}
	return bar
}

// nameOf marks a name that is cut, except in the tight forms, which need every column for letters.
func (form tallyForm) nameOf(score view.Score) string {
	if form.gap > 1 {
		return " " + cells.Name(score.Name, form.name)
	}
	name, _ := cells.Cut(text.ShortName(score.Name, func(name string) bool { return cells.Width(name) <= form.name }), form.name)
	return name
}

// swatch is a piece of a snake, or a cross in its colour once it is out.
func (p *Painter) swatch(score view.Score) cells.Span {
	if score.Out {
		return cells.Span{Text: cells.PadRight(p.style.Glyphs.Out, p.style.CellWidth), Ink: cells.Ink{Fore: p.style.NameInk(score.Look).Fore}}
	}
	return p.style.Body(score.Look, 0)
}
