package window

import (
	"image"
	"slices"

	"snakegame/internal/view"
)

const (
	sheetWidth    = 600
	sheetPadding  = 12
	galleryWidth  = 800 // for a sheet of tiles
	previewWidth  = 370
	previewHeight = 200 // at least, where it lies under the rows
)

// drawSheet draws a list under its heading, and its last row under that.
func (p *pagePainter) drawSheet(whole image.Rectangle) {
	page, padding := p.page, p.px(sheetPadding)
	room := whole.Inset(min(p.px(22), min(whole.Dx(), whole.Dy())/50)).Inset(padding)
	if p.drawRailedSheet(whole, room) {
		return
	}
	list, last := page.Rows[:len(page.Rows)-1], page.Rows[len(page.Rows)-1]
	width, beside := min(room.Dx(), p.px(sheetWidth)), 0
	if page.Columns(view.Tile) > 0 {
		width = min(room.Dx(), p.px(galleryWidth))
	}
	if page.HasPreview && room.Dx() >= p.px(roomyRow+previewWidth) {
		beside = p.px(previewWidth)
		width = min(width, room.Dx()-beside)
	}

	rows := p.rows(list, 0, width)
	if page.Calendar() >= 0 && room.Dx() >= p.px(besideCalendar) {
		// Side by side it is one row, so only where that needs no scrolling.
		wide := min(room.Dx(), p.px(calendarSheetWidth))
		if both := p.withCalendar(list, wide); both.height <= room.Dy()-p.heading(wide).height-p.px(footingRoom) {
			width, rows = wide, []block{both}
		}
	}
	previewed := false
	if page.Columns(view.SeatTile) > 0 && beside > 0 {
		if both := p.withSeats(list, width+beside); both.height <= room.Dy()-p.heading(width+beside).height-p.px(footingRoom) {
			width, beside, rows, previewed = width+beside, 0, []block{both}, true
		}
	}
	heading := stack(p.heading(width+beside), p.gap(2))
	footing := stack(p.gap(2), p.footing(width+beside), p.gap(2), p.row(last, len(slices.Concat(list...)), width+beside))
	listHeight, below := min(stack(rows...).height, room.Dy()-heading.height-footing.height), 0
	if spare := room.Dy() - heading.height - footing.height - listHeight; page.HasPreview && !previewed && beside == 0 && spare >= p.px(previewHeight) {
		below = min(spare, width*3/4)
	}
	sheet := p.anchor(image.Pt(width+beside, heading.height+listHeight+below+footing.height), room)
	p.drawPaper(sheet.Inset(-padding), whole, 0.4)

	heading.draw(sheet)
	listArea := image.Rect(0, 0, width, listHeight).Add(sheet.Min.Add(image.Pt(0, heading.height)))
	if beside > 0 {
		p.drawPreview(image.Rect(listArea.Max.X+padding, listArea.Min.Y+p.px(3), sheet.Max.X, listArea.Max.Y-p.px(3)))
	} else if below > 0 {
		p.drawPreview(image.Rect(sheet.Min.X, listArea.Max.Y+p.px(3), sheet.Max.X, listArea.Max.Y+below-p.px(3)))
	}
	p.drawList(rows, listArea)
	footing.draw(image.Rect(sheet.Min.X, sheet.Max.Y-footing.height, sheet.Max.X, sheet.Max.Y))
}

// anchor places a sheet in the middle when it opens, and keeps its top there,
// so that nothing moves away from under a pointer when its list changes length.
func (p *pagePainter) anchor(size image.Point, room image.Rectangle) image.Rectangle {
	sheet := centred(size, middle(room))
	if p.anchoredIn != room {
		p.anchoredIn, p.top = room, sheet.Min.Y
	}
	p.top = max(room.Min.Y, min(p.top, room.Max.Y-sheet.Dy()))
	return sheet.Add(image.Pt(0, p.top-sheet.Min.Y))
}

func (p *pagePainter) drawPreview(area image.Rectangle) {
	p.roundRect(area, p.px(12), p.palette.surround)
	if p.page.Preview != nil {
		p.preview.quiet = true
		// Half the scale lets a large board show whole, in cells too small to play on.
		p.preview.draw(p.page.Preview, fit(area.Inset(p.px(4)), p.page.Preview, p.scale/2), false)
	}
}
