package page

import (
	"image"
	"slices"

	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	listWidth        = 600
	listPadding      = 12
	galleryWidth     = 800 // for a list of tiles
	narrowestPreview = 250
	previewWidth     = 370
	leastListHeight  = 110
	previewHeight    = 200 // at least, where it lies under the rows
)

// drawList draws a list under its heading, and its last row under that. They shrink until they leave the list some room.
func (p *Painter) drawList(whole image.Rectangle) {
	usual := p.dc.Scale
	if p.shrunk.from == usual && p.shrunk.in == whole {
		p.dc.Scale = p.shrunk.to
	}
	for mayShrink := true; !p.drawListIfRoom(whole, mayShrink); {
		mayShrink = p.shrink()
	}
	p.shrunk = shrinkage{whole, usual, p.dc.Scale}
}

// shrinkage is the scale that a list came down to. It stays there, and does not swell and shrink as its words change.
type shrinkage struct {
	in       image.Rectangle
	from, to float64
}

// leastRoom returns the height in which some rows are fit to scroll: each can show whole, with a glimpse of the next.
func (p *Painter) leastRoom(rows []paint.Block) int {
	least := p.dc.Px(leastListHeight)
	for _, row := range rows {
		least = max(least, row.Height)
	}
	return min(least, paint.Stack(rows...).Height)
}

func (p *Painter) drawListIfRoom(whole image.Rectangle, mayShrink bool) (drawn bool) {
	page, padding := p.page, p.dc.Px(listPadding)
	room := whole.Inset(min(p.dc.Px(22), min(whole.Dx(), whole.Dy())/50)).Inset(padding)
	if p.drawRailedList(whole, room) {
		return true
	}
	list, last := page.Rows[:len(page.Rows)-1], page.Rows[len(page.Rows)-1]
	width, beside := min(room.Dx(), p.dc.Px(listWidth)), 0
	inRoom := page.Invite != nil && page.Columns(view.SeatTile) > 0
	if page.Columns(view.Tile) > 0 || page.Columns(view.SeatTile) > 0 && !page.HasPreview && !inRoom {
		width = min(room.Dx(), p.dc.Px(galleryWidth))
	}
	if (page.HasPreview || inRoom) && room.Dx() >= p.dc.Px(roomyRow+narrowestPreview) {
		beside = min(p.dc.Px(previewWidth), room.Dx()-p.dc.Px(roomyRow))
		width = min(width, room.Dx()-beside)
	}

	rows := p.items.rows(list, 0, width)
	if page.Calendar() >= 0 && room.Dx() >= p.dc.Px(besideCalendar) {
		// Side by side it is one row, so only where that needs no scrolling.
		wide := min(room.Dx(), p.dc.Px(calendarListWidth))
		if both := p.withCalendar(list, wide); both.Height <= room.Dy()-p.header.heading(wide).Height-p.dc.Px(footingRoom) {
			width, rows = wide, []paint.Block{both}
		}
	}
	previewed := false
	if page.Columns(view.SeatTile) > 0 && beside > 0 {
		p.header.invitesAside = true
		if both := p.withSeats(list, width+beside); both.Height <= room.Dy()-p.header.heading(width+beside).Height-p.dc.Px(footingRoom) {
			width, beside, rows, previewed = width+beside, 0, []paint.Block{both}, true
		} else if inRoom {
			width, beside, p.header.invitesAside = min(room.Dx(), p.dc.Px(listWidth)), 0, false
			rows = p.items.rows(list, 0, width)
		}
	}
	heading := paint.Stack(p.header.heading(width+beside), p.dc.Gap(2))
	footing := paint.Stack(p.dc.Gap(2), p.footing(width+beside), p.dc.Gap(2), p.items.row(last, len(slices.Concat(list...)), width+beside))
	listHeight, below := min(paint.Stack(rows...).Height, room.Dy()-heading.Height-footing.Height), 0
	if listHeight < p.leastRoom(rows) && mayShrink {
		return false
	}
	if spare := room.Dy() - heading.Height - footing.Height - listHeight; page.HasPreview && !previewed && beside == 0 && spare >= p.dc.Px(previewHeight) {
		below = min(spare, width*3/4)
	}
	paper := p.anchor(image.Pt(width+beside, heading.Height+listHeight+below+footing.Height), room)
	p.drawPaper(paper.Inset(-padding), whole, 0.4)

	heading.Draw(paper)
	listArea := image.Rect(0, 0, width, listHeight).Add(paper.Min.Add(image.Pt(0, heading.Height)))
	if beside > 0 {
		p.drawPreview(image.Rect(listArea.Max.X+padding, listArea.Min.Y+p.dc.Px(3), paper.Max.X, listArea.Max.Y-p.dc.Px(3)))
	} else if below > 0 {
		p.drawPreview(image.Rect(paper.Min.X, listArea.Max.Y+p.dc.Px(3), paper.Max.X, listArea.Max.Y+below-p.dc.Px(3)))
	}
	p.drawScrolled(rows, listArea)
	footing.Draw(image.Rect(paper.Min.X, paper.Max.Y-footing.Height, paper.Max.X, paper.Max.Y))
	return true
}

// drawScrolled draws as much of the rows as shows in an area.
func (p *Painter) drawScrolled(rows []paint.Block, area image.Rectangle) {
	whole := p.items.visible
	p.items.visible = area
	p.scroller.draw(p.dc, p.page, rows, area)
	p.items.visible = whole
}

// anchor places a list in the middle when it opens, and keeps its top there,
// so that nothing moves away from under a pointer when it changes length.
func (p *Painter) anchor(size image.Point, room image.Rectangle) image.Rectangle {
	paper := paint.Centred(size, paint.Middle(room))
	if p.anchoredIn != room {
		p.anchoredIn, p.top = room, paper.Min.Y
	}
	p.top = max(room.Min.Y, min(p.top, room.Max.Y-paper.Dy()))
	return paper.Add(image.Pt(0, p.top-paper.Min.Y))
}

func (p *Painter) drawPreview(area image.Rectangle) {
	p.dc.RoundRect(area, p.dc.Px(12), p.dc.Palette.Surround)
	if p.page.Preview != nil {
		// Half the scale lets a large board show whole, in cells too small to play on.
		p.preview.Draw(p.page.Preview, frame.Fit(area.Inset(p.dc.Px(4)), p.page.Preview, p.dc.Scale/2), nil)
	}
}

// withCalendar sets a list's calendar to the right of the rows before it.
func (p *Painter) withCalendar(list [][]view.Item, width int) paint.Block {
	split, leftWidth, rightWidth := p.page.Calendar(), width*52/100, width*46/100
	left := paint.Stack(p.items.rows(list[:split], 0, leftWidth)...)
	right := paint.Stack(p.items.rows(list[split:], len(slices.Concat(list[:split]...)), rightWidth)...)
	return paint.Block{Width: width, Height: max(left.Height, right.Height), Draw: func(area image.Rectangle) {
		left.Draw(image.Rect(area.Min.X, area.Min.Y, area.Min.X+leftWidth, area.Max.Y))
		right.Draw(image.Rect(area.Max.X-rightWidth, area.Min.Y, area.Max.X, area.Max.Y))
	}}
}

// withSeats sets the seats over the preview or the invitation, and the rows that follow them alongside.
func (p *Painter) withSeats(list [][]view.Item, width int) paint.Block {
	split := slices.IndexFunc(list, func(items []view.Item) bool { return items[0].Kind != view.SeatTile })
	if split < 0 {
		split = len(list)
	}
	gap, right := p.dc.Px(12), max(width/2, p.dc.Px(roomyRow))
	left := width - right - gap
	seats := paint.Stack(p.items.rows(list[:split], 0, left)...)
	choices := paint.Stack(p.items.rows(list[split:], len(slices.Concat(list[:split]...)), right)...)
	return paint.Block{Width: width, Height: max(choices.Height, seats.Height+left/2), Draw: func(area image.Rectangle) {
		choices.Draw(image.Rect(area.Max.X-right, area.Min.Y, area.Max.X, area.Max.Y))
		area.Max.X = area.Min.X + left
		seats.Draw(area)
		area.Min.Y += seats.Height
		if p.page.Invite != nil {
			p.header.invite(left, area.Dy()-p.dc.Px(rowGap)).Draw(area)
		} else {
			p.drawPreview(image.Rect(area.Min.X, area.Min.Y+p.dc.Px(rowGap/2), area.Max.X, area.Max.Y-p.dc.Px(rowGap/2)))
		}
	}}
}

const (
	lowList                   = 480 // with less height than this, a heading and buttons would leave little for the list
	narrowestRail, widestRail = 190, 330
	plainRail                 = 250 // with only words in it
	besideRail                = 560 // the list's width, where there is room
	railPreviewHeight         = 90  // at least
)

// drawRailedList is for a phone on its side: the list has the whole height, and all else stands
// in a rail beside it. It draws nothing, and reports false, where that does not suit.
func (p *Painter) drawRailedList(whole, room image.Rectangle) bool {
	page, padding := p.page, p.dc.Px(listPadding)
	list, last := page.Rows[:len(page.Rows)-1], page.Rows[len(page.Rows)-1]
	if !p.dc.Touchscreen || len(list) == 0 || room.Dy() >= p.dc.Px(lowList) || room.Dx() < p.dc.Px(narrowestRail+roomyRow*3/4) {
		return false
	}
	rail := min(max(room.Dx()-padding-p.dc.Px(besideRail), p.dc.Px(narrowestRail)), p.dc.Px(widestRail))
	if !page.HasPreview && page.Field == nil {
		rail = min(rail, p.dc.Px(plainRail))
	}
	width := min(room.Dx()-padding-rail, p.dc.Px(listWidth))
	heading := paint.Stack(p.header.title(rail), paint.Stack(p.header.explanation(rail)...))
	footing := paint.Stack(p.footing(rail), p.dc.Gap(2), p.items.row(last, len(slices.Concat(list...)), rail))
	if heading.Height+footing.Height > room.Dy() {
		return false
	}
	rows := p.items.rows(list, 0, width)
	if len(page.Figures) > 0 {
		rows[0] = paint.Stack(p.header.figures(width), rows[0])
	}

	paper := p.anchor(image.Pt(rail+padding+width, min(room.Dy(), max(paint.Stack(rows...).Height, heading.Height+footing.Height))), room)
	p.drawPaper(paper.Inset(-padding), whole, 0.4)
	between := image.Rect(paper.Min.X, paper.Min.Y+heading.Height, paper.Min.X+rail, paper.Max.Y-footing.Height)
	heading.Draw(image.Rect(between.Min.X, paper.Min.Y, between.Max.X, between.Min.Y))
	if page.HasPreview && between.Dy() >= p.dc.Px(railPreviewHeight) {
		p.drawPreview(paint.Centred(image.Pt(rail, min(between.Dy()-p.dc.Px(6), rail*3/4)), paint.Middle(between)))
	}
	p.drawScrolled(rows, image.Rect(paper.Max.X-width, paper.Min.Y, paper.Max.X, paper.Max.Y))
	footing.Draw(image.Rect(between.Min.X, between.Max.Y, between.Max.X, paper.Max.Y))
	return true
}
