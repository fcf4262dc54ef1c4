package window

import (
	"image"
	"strconv"

	"snakegame/internal/app/view"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
)

const (
	rowGap       = 6
	entryHeight  = 52
	recordHeight = 34
	noteHeight   = 16
	pictureRoom  = 58
	valueWidth   = 190
	arrowWidth   = 40
	// In a narrower row than this, a note runs on under the value.
	roomyRow = 490
)

// rows lays a page's rows out for a width. Their items count as targets from first.
func (p *pagePainter) rows(rows [][]view.Item, first, width int) (blocks []block) {
	for _, items := range rows {
		blocks = append(blocks, p.row(items, first, width))
		first += len(items)
	}
	return blocks
}

// row shares its width among its items: buttons by what they say, and all others evenly.
func (p *pagePainter) row(items []view.Item, first, width int) block {
	gap, shares := p.px(rowGap), make([]int, len(items))
	wanted := 0
	for i, item := range items {
		if shares[i] = 1; item.Kind == view.Button && p.page.Layout == view.Card {
			shares[i] = p.buttonFace(item, width).width + 2*p.px(buttonMargin)
		}
		wanted += shares[i]
	}
	if kind := items[0].Kind; kind.InGrid() {
		wanted = p.page.Columns(kind)
	}
	gaps := (len(items) - 1) * gap
	height := p.heightOf(items[0], width*shares[0]/wanted)
	return block{min(width, wanted+gaps), height + gap, func(area image.Rectangle) {
		if !area.Overlaps(p.visible) {
			return
		}
		left, before := area.Min.X, 0
		for i, item := range items {
			before += shares[i]
			right := area.Min.X + (area.Dx()+gap)*before/wanted
			p.drawItem(item, first+i, image.Rect(left, area.Min.Y+gap/2, right-gap, area.Min.Y+gap/2+height))
			left = right
		}
	}}
}

func (p *pagePainter) heightOf(item view.Item, width int) int {
	switch {
	case item.Kind == view.Record:
		return p.px(recordHeight)
	case item.Kind == view.Tile:
		return width*3/5 + p.px(48)
	case item.Kind == view.Seat:
		return p.px(seatHeight)
	case item.Kind == view.Toggle:
		return p.px(entryHeight)
	case item.Kind == view.Month:
		return p.px(monthHeight + weekdaysHeight)
	case item.Kind == view.Day:
		return p.px(dayHeight)
	case item.Kind == view.Heading:
		return p.px(sectionHeight) + len(p.sectionNote(item, width))*p.px(noteHeight)
	case item.Kind == view.Entry || item.Kind == view.Choice:
		height := 28 + noteHeight*len(p.noteLines(item, width))
		if !p.roomy(width) {
			height += 15
		}
		return p.px(float64(max(entryHeight, height)))
	case p.page.Layout == view.Cover:
		return p.px(buttonHeight + 6)
	}
	return p.px(buttonHeight)
}

func (p *pagePainter) drawItem(item view.Item, index int, area image.Rectangle) {
	switch item.Kind {
	case view.Button, view.Letter:
		p.drawButton(item, area)
	case view.Record:
		p.drawRecord(item, area)
	case view.Tile:
		p.drawTile(item, area)
	case view.Seat:
		p.drawSeat(item, area)
	case view.Toggle:
		p.drawToggle(item, area)
	case view.Heading:
		p.drawSection(item, area)
	case view.Month:
		p.drawMonth(item, index, area)
	case view.Day:
		p.drawDay(item, area)
	default:
		p.drawEntry(item, index, area)
	}
	if item.Pressable() {
		p.addTarget(area.Intersect(p.visible), input.Input{Action: input.Click, Item: index})
	}
}

func (p *pagePainter) roomy(width int) bool { return width >= p.px(roomyRow) }

func (p *pagePainter) valueRoom(item view.Item, width int) int {
	if item.Kind == view.Choice {
		return min(p.px(valueWidth), width*11/20)
	}
	return min(p.measure(item.Value, 17)+p.px(20), width*2/5) + p.rating(item.Stars).width
}

func (p *pagePainter) pictureRoom(item view.Item) int {
	if item.Map != nil {
		return p.px(pictureRoom + 22)
	}
	return p.px(pictureRoom)
}

func (p *pagePainter) noteLines(item view.Item, width int) []string {
	room := width - p.pictureRoom(item) - p.px(8)
	if p.roomy(width) {
		room -= p.valueRoom(item, width)
	}
	return p.wrap(item.Note, style{points: 13, maxWidth: room})
}

// drawGround gives a row of a list its ground, with a ring round it if it has the focus.
func (p *pagePainter) drawGround(item view.Item, area image.Rectangle, radius int) {
	if item.Focused {
		p.roundRect(area, radius, p.palette.accent)
		area, radius = area.Inset(p.px(3)), radius-p.px(3)
	}
	p.roundRect(area, radius, p.groundOf(item))
}

func (p *pagePainter) groundOf(item view.Item) canvas.Color {
	switch t := &p.palette; {
	case item.Kind == view.Day && item.Marked:
		return t.card.Mix(t.gold, 0.36)
	case item.Kind == view.Toggle && item.Marked || item.Played:
		return t.card.Mix(t.accent, 0.26)
	case item.Focused:
		return t.card.Mix(t.accent, 0.1)
	default:
		return t.cardRow
	}
}

func (p *pagePainter) drawEntry(item view.Item, index int, area image.Rectangle) {
	t, left := &p.palette, area.Min.X+p.pictureRoom(item)
	p.drawGround(item, area, p.px(12))
	if picture := image.Rect(area.Min.X, area.Min.Y, left, area.Max.Y); item.Map != nil {
		p.drawMap(item.Map, centred(image.Pt(p.px(60), p.px(40)), middle(picture)))
	} else {
		p.drawPicture(item.Picture, middle(picture), p.px(36), t.cardText.Mix(t.accent, 0.35))
	}

	notes, room := p.noteLines(item, area.Dx()), p.valueRoom(item, area.Dx())
	labelY, drop := middle(area).Y-len(notes)*p.px(noteHeight)/2-p.px(1), p.px(19)
	valueY := middle(area).Y
	if !p.roomy(area.Dx()) && len(notes) > 0 {
		labelY, drop = labelY-p.px(2), p.px(26)
		valueY = labelY
	}
	p.textSpan(item.Label, style{17, t.cardText, max(1, area.Max.X-room-left)}).draw(image.Pt(left, labelY))
	for i, note := range notes {
		p.write(note, image.Pt(left, labelY+drop+i*p.px(noteHeight)), alignLeft, style{points: 13, color: t.faint()})
	}

	value := style{17, t.accentInk(), room - p.px(20)}
	if item.Kind != view.Choice {
		stars := p.rating(item.Stars)
		stars.draw(image.Pt(area.Max.X-p.px(10)-stars.width, valueY))
		value.maxWidth -= stars.width
		p.write(item.Value, image.Pt(area.Max.X-p.px(16)-stars.width, valueY), alignRight, value)
		return
	}
	box, arrow := image.Rect(area.Max.X-room, area.Min.Y, area.Max.X-p.px(2), area.Max.Y), p.px(arrowWidth)
	value.maxWidth = box.Dx() - 2*arrow + p.px(8)
	p.write(item.Value, image.Pt(middle(box).X, valueY), alignCentre, value)
	p.drawArrow(item, image.Pt(box.Min.X+arrow/2, valueY), -1)
	p.drawArrow(item, image.Pt(box.Max.X-arrow/2, valueY), 1)
	less := image.Rect(box.Min.X-p.px(8), box.Min.Y, box.Min.X+arrow+p.px(12), box.Max.Y)
	p.addTarget(less.Intersect(p.visible), input.Input{Action: input.ClickLess, Item: index})
}

func (p *pagePainter) drawArrow(item view.Item, centre image.Point, way int) {
	fill, ink := p.palette.card, p.palette.cardText
	if item.Focused {
		fill, ink = p.inks(item)
	}
	p.canvas.Put(p.shape(shapeKey{"arrow", p.px(14), way, fill}, 1, func(s *canvas.Sketch) {
		x := float64(way)
		s.Fill(canvas.Circle(0, 0, 1), fill)
		s.Fill(canvas.Line(-0.14*x, 0.38, 0.22*x, 0, 0.12).Mirrored(), ink)
	}), centre)
}

// medals are the colours of the first three ranks.
var medals = [...]canvas.Color{hex(0xffd23e), hex(0xcfd6de), hex(0xe0a370)}

func (p *pagePainter) drawRecord(item view.Item, area image.Rectangle) {
	t, y, left, right := &p.palette, middle(area).Y, area.Min.X+p.px(16), area.Max.X-p.px(16)
	p.drawGround(item, area, p.px(9))
	if item.Rank > 0 {
		rank, ink := image.Pt(area.Min.X+p.px(pictureRoom/2), y), t.faint()
		if item.Rank <= len(medals) {
			ink = t.pupil
			p.canvas.Put(p.disc(p.px(12), t.medal(item.Rank)), rank)
		}
		p.write(strconv.Itoa(item.Rank), rank, alignCentre, style{points: 14, color: ink})
		left = area.Min.X + p.px(pictureRoom)
	}
	right -= max(p.px(64), p.write(item.Value, image.Pt(right, y), alignRight, style{17, t.accentInk(), area.Dx() / 2})) + p.px(12)
	if item.Note != "" && p.roomy(area.Dx()) {
		right -= p.write(item.Note, image.Pt(right, y), alignRight, style{13, t.faint(), area.Dx() / 3}) + p.px(12)
	}
	p.textSpan(item.Label, style{16, t.cardText, max(1, right-left)}).draw(image.Pt(left, y))
}
