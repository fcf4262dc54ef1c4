package page

import (
	"slices"
	"strings"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// features sets each label and value over its note, in a frame. A snake lies before the label.
func (p *painter) features(items []view.Item, first, width int) []cells.Line {
	const prizeColumns = 50
	each := width / p.page.Columns(view.Feature)
	if p.page.Layout == view.Card {
		head, value := p.featureHead(items[0])
		each = min(each, max(prizeColumns, head.Width()+cells.Width(items[0].Label)+value.Width()+2, cells.Width(items[0].Note)+5))
	}
	var insides [][]cells.Line
	for _, item := range items {
		insides = append(insides, p.feature(item, each-2))
	}
	return p.frames(items, first, insides)
}

// featureHead returns what stands before a feature's label, and after it.
func (p *painter) featureHead(item view.Item) (before, value cells.Line) {
	marker, _ := p.marker(item)
	before, value = cells.Line{marker}, cells.Line{{Text: " " + item.Value + " ", Ink: p.style.Accent}}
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
	return before, value
}

func (p *painter) feature(item view.Item, width int) []cells.Line {
	_, ink := p.marker(item)
	before, value := p.featureHead(item)
	if before.Width()+cells.Width(item.Label)+value.Width() > width {
		before = before[:1]
	}
	label := cells.Block(item.Label, max(1, width-before.Width()-value.Width()), ink)
	return append(cells.Join([]cells.Line{before}, label, []cells.Line{value}), indented(item.Note, 2, width, p.style.Faint)...)
}

// frames sets items side by side in frames of one height.
func (p *painter) frames(items []view.Item, first int, insides [][]cells.Line) (lines []cells.Line) {
	height := 2
	for _, inside := range insides {
		height = max(height, len(inside))
	}
	for i, item := range items {
		lines = cells.Join(lines, clickable(first+i, p.framed(item, cells.Aligned(cells.Heightened(insides[i], height)))...))
	}
	return lines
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
