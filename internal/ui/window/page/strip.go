package page

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	stripPadding                         = 8
	titleLine, sentenceLine              = 28, 17
	firstButtonRoom, titleRoom, keysRoom = 160, 200, 420
)

// drawStrip draws a page in a slim room beside the board: its buttons, and as many of its words as fit.
func (p *Painter) drawStrip(room image.Rectangle) {
	t, paper := &p.dc.Palette, room.Inset(p.dc.Px(2))
	p.dc.Cover(room)
	p.dc.RoundRect(room, p.dc.Px(14), t.Rim())
	p.dc.RoundRect(paper, p.dc.Px(12), t.Card)
	left := p.drawStripButtons(paper.Inset(p.dc.Px(1)))
	left.Min.X, left.Max.X = left.Min.X+p.dc.Px(stripPadding), left.Max.X-p.dc.Px(stripPadding)
	words := p.stripWords(left.Size())
	p.dc.Canvas.Clip(paper)
	words.Draw(paint.Centred(image.Pt(left.Dx(), words.Height), paint.Middle(left)))
	p.dc.Canvas.Unclip()
}

// drawStripButtons sets them at the right of an area, or else at its foot, and returns the room that is left.
func (p *Painter) drawStripButtons(area image.Rectangle) image.Rectangle {
	side := max(p.dc.Px(buttonHeight+4), p.dc.LeastTarget())
	items, widths := p.stripButtons(area.Dx(), side)
	if area.Dy() <= area.Dx() && (items[0].Label != "" || sum(widths) <= area.Dx()/2) {
		area.Max.X -= sum(widths)
		corner := image.Pt(area.Max.X, paint.Middle(area).Y-side/2)
		for i, width := range widths {
			p.drawStripButton(items[i], i, image.Rect(0, 0, width, side).Add(corner))
			corner.X += width
		}
		return area
	}
	grid := func(first, count int) paint.Block {
		return paint.Grid(count, area.Dx(), max(p.dc.Px(40), p.dc.LeastTarget()), 3*side, side, func(i int, place image.Rectangle) {
			p.drawStripButton(items[first+i], first+i, place)
		})
	}
	buttons := grid(0, len(items))
	if buttons.Height > side { // those after the first come in pairs
		buttons = paint.Stack(grid(0, 1), grid(1, len(items)-1))
	}
	area.Max.Y -= buttons.Height
	buttons.Draw(image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+buttons.Height))
	return area
}

// stripButtons returns the fullest form of the buttons that leaves the words their room, and the width of each.
// The least is a picture alone. The first button may change its label, and so has no say.
func (p *Painter) stripButtons(width, side int) (items []view.Item, widths []int) {
	room := width - p.dc.Px(firstButtonRoom+titleRoom)
	if len(p.page.Keys) > 0 {
		room -= p.dc.Px(keysRoom)
	}
	items = slices.Clone(p.page.Rows[0])
	for _, shorten := range []func(*view.Item){func(*view.Item) {}, func(b *view.Item) { b.Picture = "" }, func(b *view.Item) { b.Key = "" }} {
		widths = widths[:0]
		for i := range items {
			shorten(&items[i])
			face, _ := p.items.buttonFace(items[i], width)
			widths = append(widths, face.Width+2*p.dc.Px(buttonMargin)+p.dc.Px(rowGap))
		}
		if sum(widths[1:]) <= room {
			return items, widths
		}
	}
	for i, item := range p.page.Rows[0] {
		items[i], widths[i] = view.Item{Picture: item.Picture, Focused: item.Focused}, side
	}
	return items, widths
}

func (p *Painter) drawStripButton(item view.Item, index int, place image.Rectangle) {
	face := place.Inset(p.dc.Px(rowGap) / 2)
	if item.Label != "" {
		p.items.button(item, face.Dx()).draw(face)
	} else {
		_, ink := p.items.inks(item)
		p.items.button(view.Item{Focused: item.Focused}, face.Dx()).draw(face)
		p.icons.Draw(item.Picture, paint.Middle(face).Sub(image.Pt(0, p.dc.Px(1))), p.dc.Px(26), ink)
	}
	p.dc.AddTarget(place, input.Input{Action: input.Click, Item: index})
}

// stripWords is the title and the keys, and then each whole sentence that still fits.
func (p *Painter) stripWords(room image.Point) paint.Block {
	t := &p.dc.Palette
	title := paint.Style{Points: 20, Color: t.CardText, MaxWidth: room.X}
	parts := []paint.Span{p.dc.Fitted(p.page.Title, title)}
	if room.Y > room.X {
		parts = parts[:0]
		for _, line := range p.dc.Wrap(p.page.Title, title) {
			parts = append(parts, p.dc.Fitted(line, title))
		}
	}
	lines := flow(append(slices.Clone(parts), p.stripKeys(false, room.X)...), p.dc.Px(16), room.X)
	if len(lines) > 1 {
		keys := flow(p.stripKeys(true, room.X), p.dc.Px(12), room.X) // which share the title's line only if they all can
		lines = flow(append(parts, keys...), p.dc.Px(16), room.X)
	}
	var head []paint.Block
	for _, line := range lines[:min(len(lines), max(1, room.Y/p.dc.Px(titleLine-4)))] {
		head = append(head, line.Block(min(p.dc.Px(titleLine), room.Y/min(len(lines), 2))))
	}
	heading := paint.Stack(head...)
	return paint.Stack(heading, p.stripSentences(image.Pt(room.X, room.Y-heading.Height)))
}

// stripKeys returns each group of keys, with a picture of each key or one of them all.
func (p *Painter) stripKeys(together bool, width int) (groups []paint.Span) {
	for _, help := range p.page.Keys {
		if together {
			help.Keys = []string{help.Together(input.Sign)}
		}
		keys := keyHelp(p.dc, []view.KeyHelp{help}, width)
		groups = append(groups, paint.Span{Width: keys.Width, Draw: func(left image.Point) {
			keys.Draw(image.Rect(0, -keys.Height/2, keys.Width, keys.Height/2).Add(left))
		}})
	}
	return groups
}

func (p *Painter) stripSentences(room image.Point) paint.Block {
	t, most := &p.dc.Palette, room.Y/p.dc.Px(sentenceLine)
	style := paint.Style{Points: 14, Color: t.CardText.Mix(t.Card, 0.1), MaxWidth: room.X}
	if p.page.Problem != "" {
		style.Color = t.Danger
	}
	var blocks []paint.Block
	for _, line := range p.page.Brief(most, func(words string) []string { return p.dc.Wrap(words, style) }) {
		blocks = append(blocks, p.dc.TextSpan(line, style).Block(p.dc.Px(sentenceLine)))
	}
	return paint.Stack(blocks...)
}

// flow sets spans side by side, on as few lines as a width allows.
func flow(spans []paint.Span, gap, width int) (lines []paint.Span) {
	for _, span := range spans {
		if last := len(lines) - 1; last >= 0 && lines[last].Width+gap+span.Width <= width {
			lines[last] = paint.Join(gap, lines[last], span)
		} else {
			lines = append(lines, span)
		}
	}
	return lines
}
