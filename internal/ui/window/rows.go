package window

import (
	"image"
	"slices"
	"strconv"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	rowGap       = 6
	entryHeight  = 52
	recordHeight = 34
	noteHeight   = 16
	labelHeight  = 20
)

// rows lays a page's rows out for a width. Their items count as targets from first.
func (p *pagePainter) rows(rows [][]view.Item, first, width int) (blocks []block) {
	for _, items := range rows {
		blocks = append(blocks, p.row(items, first, width))
		first += len(items)
	}
	return blocks
}

// row shares its width among its items. Buttons that are too many for a phone go on to another line.
func (p *pagePainter) row(items []view.Item, first, width int) block {
	gap, shares := p.px(rowGap), p.shares(items, width)
	wanted := sum(shares)
	if half := (len(items) + 1) / 2; p.Touchscreen && len(items) > 1 && wanted+(len(items)-1)*gap > width {
		return stack(p.row(items[:half], first, width), p.row(items[half:], first+half, width))
	}
	if kind := items[0].Kind; kind.InGrid() {
		wanted = p.page.Columns(kind)
	}
	gaps := (len(items) - 1) * gap
	height := max(p.heightOf(items[0], width*shares[0]/wanted), p.thumb()-gap)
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

// shares divides a row: among a card's buttons by what they say, and otherwise evenly.
// On a phone, buttons that would not fit so have room for their labels alone.
func (p *pagePainter) shares(items []view.Item, width int) []int {
	even := slices.Repeat([]int{1}, len(items))
	if items[0].Kind != view.Button {
		return even
	}
	var faces, labels []int
	for _, item := range items {
		faces = append(faces, p.buttonFace(item, width).width+2*p.px(buttonMargin))
		labels = append(labels, max(p.thumb(), p.measure(item.Label, p.buttonPoints())+2*p.px(buttonMargin)))
	}
	room := width - (len(items)-1)*p.px(rowGap)
	switch card := p.page.Layout == view.Card; {
	case !card && (!p.Touchscreen || slices.Max(labels)*len(items) <= room):
		return even
	case !p.Touchscreen || sum(faces) <= room:
		return faces
	}
	return labels
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (p *pagePainter) heightOf(item view.Item, width int) int {
	switch {
	case item.Kind == view.Record:
		return p.px(recordHeight)
	case item.Kind == view.Tile:
		return width*3/5 + p.px(48)
	case item.Kind == view.SeatTile:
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
		height := 28 + noteHeight*len(p.noteLines(item, width)) + labelHeight*(len(p.labelLines(item, width))-1)
		if !p.roomy(width) {
			height += 15
		}
		return p.px(float64(max(entryHeight, height)))
	case p.page.Layout == view.TitleScreen:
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
	case view.SeatTile:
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
		p.addItemTarget(area, input.Input{Action: input.Click, Item: index})
	}
}

// addItemTarget lets a thumb that lands between two items press the nearer.
func (p *pagePainter) addItemTarget(area image.Rectangle, in input.Input) {
	if gap := p.px(rowGap); p.Touchscreen {
		area = image.Rectangle{area.Min, area.Max.Add(image.Pt(gap, gap))}.Sub(image.Pt(gap/2, gap/2))
	}
	if seen := area.Intersect(p.visible); !seen.Empty() {
		area.Min.Y, area.Max.Y = seen.Min.Y, seen.Max.Y
		p.addTarget(area, in)
	}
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
	case item.Kind == view.Day && item.Won:
		return t.card.Mix(t.gold, 0.36)
	case item.Kind == view.Toggle && item.On || item.Played:
		return t.card.Mix(t.accent, 0.26)
	case item.Focused:
		return t.card.Mix(t.accent, 0.1)
	default:
		return t.cardRow
	}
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
