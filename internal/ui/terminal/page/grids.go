package page

import (
	"slices"

	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// tiles sets maps side by side, each over its name.
func (p *painter) tiles(items []view.Item, first, width int) (lines []cells.Line) {
	each := width / p.page.Columns(view.Tile)
	rated := slices.ContainsFunc(items, func(item view.Item) bool { return item.Stars.Of > 0 })
	height := 0
	for _, item := range items {
		height = max(height, len(p.tileName(item, each)))
	}
	for i, item := range items {
		tile := append(board.Thumbnail(p.style, item.Map, each-1, item.Focused), cells.Heightened(p.tileName(item, each), height)...)
		if rated {
			tile = append(tile, p.style.Rating(item.Stars))
		}
		lines = cells.Beside(lines, clickable(first+i, tile...), each)
	}
	for row, l := range lines {
		lines[row] = l.Padded(width)
	}
	return lines
}

func (p *painter) tileName(item view.Item, width int) (lines []cells.Line) {
	name, ink := item.Label, p.style.Plain
	if item.Won && item.Stars.Won == 0 {
		name = p.style.Glyphs.Won + " " + name
	}
	if item.Focused {
		ink = p.style.Highlight
	}
	for _, piece := range bracketed(name, width, item.Focused) {
		lines = append(lines, cells.Line{{Text: piece, Ink: ink}})
	}
	return lines
}

// boxColumns is the width of a pointer and a box to tick, before a label.
const boxColumns = 6

// boxNeeds returns what each of so many columns of boxes needs in any row of their kind, so that the rows line up.
func (p *painter) boxNeeds(kind view.Kind, columns int, pictured bool) []int {
	needs := make([]int, columns)
	for _, items := range p.page.Rows {
		for i, item := range items {
			if item.Kind != kind {
				continue
			}
			need := boxColumns + cells.Width(item.Label)
			if pictured {
				need += p.picture(item.Picture).Width()
			}
			needs[i] = max(needs[i], need)
		}
	}
	return needs
}

// box is a label after two brackets, which hold a tick if it is on.
func (p *painter) box(item view.Item, left, right string, width int) cells.Line {
	marker, ink := p.marker(item)
	box := cells.Span{Text: left + " " + right + " ", Ink: p.style.Faint}
	if item.On {
		box = cells.Span{Text: left + p.style.Glyphs.Won + right + " ", Ink: p.style.Accent}
	} else if !item.Focused {
		ink = p.style.Plain
	}
	return cells.Line{marker, box, {Text: cells.Shorten(item.Label, width-boxColumns), Ink: ink}}
}

// toggles are boxes to tick.
func (p *painter) toggles(items []view.Item, first, width int) []cells.Line {
	var boxes []cells.Line
	for _, item := range items {
		if item.Exclusive {
			boxes = append(boxes, p.box(item, "(", ")", width))
		} else {
			boxes = append(boxes, p.box(item, "[", "]", width))
		}
	}
	return inColumns(boxes, p.boxNeeds(view.Toggle, p.page.Columns(view.Toggle), false), first, width)
}

// options are radio buttons. Each grade of the rival has a longer snake than the last, if all of them have room for one.
func (p *painter) options(items []view.Item, first, width int) []cells.Line {
	const leastColumns = 4
	columns := max(leastColumns, p.page.Columns(view.Option))
	pictured := sum(p.boxNeeds(view.Option, columns, true)) <= width
	var boxes []cells.Line
	for _, item := range items {
		box := p.box(item, "(", ")", width)
		if pictured {
			box = append(box, p.picture(item.Picture)...)
		}
		boxes = append(boxes, box)
	}
	return inColumns(boxes, p.boxNeeds(view.Option, columns, pictured), first, width)
}

func (p *painter) picture(picture view.Picture) cells.Line {
	if grade := slices.Index([]view.Picture{view.EasyRival, view.NormalRival, view.HardRival}, picture); grade >= 0 {
		return append(cells.Line{cells.Gap(1)}, p.style.Portrait(look.Rival, grade+2)...)
	}
	return nil
}

// inColumns sets each control at the left of its column. If the columns need more than the width, the controls flow on to more lines.
func inColumns(controls []cells.Line, needs []int, first, width int) []cells.Line {
	widths := cells.Share(width, needs)
	for i := range controls {
		if sum(needs) <= width {
			controls[i] = controls[i].Padded(widths[i])
		}
		clickable(first+i, controls[i])
	}
	lines := cells.Flow(controls, 0, width)
	lines[0] = lines[0].Padded(width)
	return cells.Aligned(lines)
}

func sum(widths []int) (total int) {
	for _, width := range widths {
		total += width
	}
	return total
}
