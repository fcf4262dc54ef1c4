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
func (p *painter) box(item view.Item, left, right string, width int) []cells.Line {
	marker, ink := p.marker(item)
	box := cells.Span{Text: left + " " + right + " ", Ink: p.style.Faint}
	if item.On {
		box = cells.Span{Text: left + p.style.Glyphs.Won + right + " ", Ink: p.style.Accent}
	} else if !item.Focused {
		ink = p.style.Plain
	}
	return cells.Join([]cells.Line{{marker, box}}, cells.Paragraph(item.Label, width-boxColumns, ink))
}

// toggles are boxes to tick.
func (p *painter) toggles(items []view.Item, first, width int) []cells.Line {
	widths := cells.Share(width, p.boxNeeds(view.Toggle, p.page.Columns(view.Toggle), false))
	var boxes [][]cells.Line
	for i, item := range items {
		boxes = append(boxes, p.box(item, "[", "]", widths[i]))
	}
	return inColumns(boxes, widths, first, width)
}

// options are radio buttons. Each grade of the rival has a longer snake than the last, if all of them have room for one.
func (p *painter) options(items []view.Item, first, width int) []cells.Line {
	const leastColumns = 4
	columns := max(leastColumns, p.page.Columns(view.Option))
	pictured := sum(p.boxNeeds(view.Option, columns, true)) <= width
	widths := cells.Share(width, p.boxNeeds(view.Option, columns, pictured))
	var boxes [][]cells.Line
	for i, item := range items {
		box := p.box(item, "(", ")", widths[i])
		if pictured {
			box[0] = append(box[0], p.picture(item.Picture)...)
		}
		boxes = append(boxes, box)
	}
	return inColumns(boxes, widths, first, width)
}

func (p *painter) picture(picture view.Picture) cells.Line {
	if grade := slices.Index([]view.Picture{view.EasyRival, view.NormalRival, view.HardRival}, picture); grade >= 0 {
		return append(cells.Line{cells.Gap(1)}, p.style.Portrait(look.Rival, grade+2)...)
	}
	return nil
}

// inColumns sets each control at the left of its column, and the row at the left of a width.
func inColumns(controls [][]cells.Line, widths []int, first, width int) (lines []cells.Line) {
	for i, control := range controls {
		control[0] = control[0].Padded(widths[i])
		lines = cells.Join(lines, clickable(first+i, control...))
	}
	lines[0] = lines[0].Padded(width)
	return cells.Aligned(lines)
}

func sum(widths []int) (total int) {
	for _, width := range widths {
		total += width
	}
	return total
}
