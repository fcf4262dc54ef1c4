package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// paintFooter has the powers, the details, the bonus's time and the figures that had no room above.
// It grows to the screen's width, and then the details give way first.
func (p *Painter) paintFooter(width int, figures []cells.Line) {
	left, rights := p.powers(p.columns), figures
	if meter := p.bonusMeter(); meter != nil {
		rights = append([]cells.Line{meter}, figures...)
	}
	taken, details := left.Width()+spread(rights), p.status.Details
	for len(details) > 0 && taken+cells.Width(locale.List(details...)) > p.columns {
		details = details[:len(details)-1]
	}
	words := cells.Span{Text: locale.List(details...), Ink: p.style.Faint}
	p.paintBar(p.layout.FooterRow, min(max(width, taken+cells.Width(words.Text)), p.columns), append(left, words), rights)
}

func (p *Painter) bonusMeter() cells.Line {
	bonus := p.board.Scene.Bonus()
	if bonus == nil {
		return nil
	}
	left := view.LifeLeft(bonus, meterLength)
	return cells.Line{
		{Text: fmt.Sprintf("%s +%s %s", board.BonusSign(p.style), locale.Number(p.board.Scene.Worth(bonus)), strings.Repeat(p.style.Glyphs.MeterFull, left)), Ink: p.style.Gold},
		{Text: strings.Repeat(p.style.Glyphs.MeterEmpty, meterLength-left), Ink: p.style.Faint},
	}
}

// powers lists the powers at work. Short of room they lose their names, and then the last of them go.
func (p *Painter) powers(width int) cells.Line {
	list := p.powerList(p.status.Powers, true)
	for count := len(p.status.Powers); count >= 0 && list.Width() > width; count-- {
		list = p.powerList(p.status.Powers[:count], false)
	}
	return list
}

func (p *Painter) powerList(powers []view.Power, named bool) (list cells.Line) {
	for _, power := range powers {
		if p.board.Scene.Rules.Players > 1 {
			list = append(list, p.style.Body(p.board.Seat(power.Snake).Look, 0))
		}
		seconds := locale.Text("seconds", cells.PadLeft(locale.Number(power.Seconds), 2))
		words := locale.T("{seconds}s", seconds)
		if named {
			words = locale.T("{power} {seconds}s", locale.Text("power", power.Name), seconds) + " "
		}
		list = slices.Concat(list, board.Sample(p.style, power.Picture), cells.Line{{Text: " " + words + " ", Ink: p.style.Strong}})
	}
	return list
}

// PaintHint puts any hint between a picture of what it is about and the powers at work, as far as there is room.
// A long one goes on in the rows below, or else begins on the board's border.
func (p *Painter) PaintHint() {
	if p.hint == nil {
		return
	}
	pieces := cells.Wrap(p.hint.Label, p.columns-2)
	top := min(p.layout.FooterRow, p.canvas.Size().Rows-len(pieces))
	for i, piece := range pieces {
		words := cells.Line{{Text: " " + piece + " ", Ink: p.style.Highlight}}
		if picture := p.picture(p.hint.Picture); i == 0 && picture.Width()+words.Width() <= p.columns {
			words = append(picture, words...)
		}
		if p.status != nil && i == len(pieces)-1 {
			if powers := p.powers(p.columns - words.Width() - 1); powers != nil {
				words = slices.Concat(words, cells.Line{{Text: " "}}, powers)
			}
		}
		words.Draw(p.canvas, (p.columns-words.Width())/2, top+i)
	}
}

// picture returns a strip of floor with a thing on it, or nil for one that is not on the board.
func (p *Painter) picture(name view.Picture) cells.Line {
	sample := board.Sample(p.style, name)
	if sample == nil {
		return nil
	}
	strip := slices.Concat(cells.Line{{Text: " "}}, sample, cells.Line{{Text: " "}})
	for i := range strip {
		strip[i].Ink.Back = cmp.Or(strip[i].Ink.Back, p.style.Palette.Floor[0])
	}
	return strip
}
