package page

import (
	"slices"
	"strings"

	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// features sets each label and value over its note, in a frame. A snake lies before the label.
func (p *painter) features(items []view.Item, first, width int) (lines []cells.Line) {
	const prizeColumns = 50
	each := width / p.page.Columns(view.Feature)
	if p.page.Layout == view.Card {
		each = min(each, prizeColumns)
	}
	for i, item := range items {
		lines = cells.Beside(lines, clickable(first+i, p.framed(item, p.feature(item, each-2))...), each)
	}
	return lines
}

func (p *painter) feature(item view.Item, width int) []cells.Line {
	marker, ink := p.marker(item)
	before, value := cells.Line{marker}, cells.Line{{Text: " " + item.Value + " ", Ink: p.style.Accent}}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, p.style.Rating(item.Stars), cells.Line{cells.Gap(1)})
	}
	switch {
	case item.Locked:
		before = slices.Concat(before, p.style.Silhouette(3), cells.Line{cells.Gap(1)})
	case item.Picture == "":
		before = slices.Concat(before, p.style.Portrait(item.Look, 3), cells.Line{cells.Gap(1)})
	case item.Won:
		before = append(before, cells.Span{Text: p.style.Glyphs.Won + " ", Ink: p.style.Gold})
	}
	if before.Width()+cells.Width(item.Label)+value.Width() > width {
		before = before[:1]
	}
	label := cells.Span{Text: cells.Fit(item.Label, max(1, width-before.Width()-value.Width())), Ink: ink}
	return []cells.Line{slices.Concat(before, cells.Line{label}, value), {{Text: cells.Fit("  "+item.Note, width), Ink: p.style.Faint}}}
}

// framed puts a frame round lines of one width. It is gold for something won, unless it shows the focus.
func (p *painter) framed(item view.Item, inside []cells.Line) []cells.Line {
	edge, ink, width := p.style.Glyphs.PanelEdge, p.style.Faint, inside[0].Width()
	if item.Focused {
		ink = p.style.Accent
	} else if item.Won {
		ink = p.style.Gold
	}
	lines := []cells.Line{{{Text: edge.TopLeft + strings.Repeat(edge.Top, width) + edge.TopRight, Ink: ink}}}
	for _, l := range inside {
		lines = append(lines, slices.Concat(cells.Line{{Text: edge.Left, Ink: ink}}, l, cells.Line{{Text: edge.Right, Ink: ink}}))
	}
	return append(lines, cells.Line{{Text: edge.BottomLeft + strings.Repeat(edge.Bottom, width) + edge.BottomRight, Ink: ink}})
}

// options are radio buttons. Each grade of the rival has a longer snake than the last.
func (p *painter) options(items []view.Item, first, width int) (row cells.Line) {
	const most = 4 // so that the rows line up
	each := width / max(most, len(items))
	for i, item := range items {
		marker, ink := p.marker(item)
		dot := cells.Span{Text: "( ) ", Ink: p.style.Faint}
		if item.On {
			dot = cells.Span{Text: "(" + p.style.Glyphs.Won + ") ", Ink: p.style.Accent}
		} else if !item.Focused {
			ink = p.style.Plain
		}
		option := cells.Line{marker, dot, {Text: cells.Shorten(item.Label, each-6), Ink: ink}}
		if picture := p.picture(item.Picture); option.Width()+1+picture.Width() <= each {
			option = slices.Concat(option, cells.Line{cells.Gap(1)}, picture)
		}
		row = append(row, clickable(first+i, option.Padded(each))[0]...)
	}
	return row.Padded(width)
}

func (p *painter) picture(picture view.Picture) cells.Line {
	if grade := slices.Index([]view.Picture{view.EasyRival, view.NormalRival, view.HardRival}, picture); grade >= 0 {
		return p.style.Portrait(look.Rival, grade+2)
	}
	return nil
}

// parade sets the snakes in rows, under a crown for the first.
func (p *painter) parade(width int) []cells.Line {
	if len(p.page.Parade) == 0 {
		return nil
	}
	var others []cells.Line
	for _, l := range p.page.Parade[1:] {
		others = append(others, p.style.Portrait(l, 4))
	}
	crown := []cells.Line{nil, {{Text: `\^/\^/\^/`, Ink: p.style.Gold}}}
	if p.style.Unicode {
		crown = []cells.Line{nil, {{Text: "█▄ ▄█▄ ▄█", Ink: p.style.Gold}}, {{Text: "█████████", Ink: p.style.Gold}}}
	}
	return slices.Concat(crown, []cells.Line{p.style.Portrait(p.page.Parade[0], 8), nil}, cells.Flow(others, itemGap, width), []cells.Line{nil})
}
