package window

import (
	"image"
	"slices"
)

const (
	lowSheet                  = 480 // with less height than this, a heading and buttons would leave little for the list
	narrowestRail, widestRail = 190, 330
	plainRail                 = 250 // with only words in it
	besideRail                = 560 // the list's width, where there is room
	railPreviewHeight         = 90  // at least
)

// drawRailedSheet is for a phone on its side: the list has the whole height, and all else stands
// in a rail beside it. It draws nothing, and reports false, where that does not suit.
func (p *pagePainter) drawRailedSheet(whole, room image.Rectangle) bool {
	page, padding := p.page, p.px(sheetPadding)
	list, last := page.Rows[:len(page.Rows)-1], page.Rows[len(page.Rows)-1]
	if !p.Touchscreen || len(list) == 0 || room.Dy() >= p.px(lowSheet) || room.Dx() < p.px(narrowestRail+roomyRow*3/4) {
		return false
	}
	rail := min(max(room.Dx()-padding-p.px(besideRail), p.px(narrowestRail)), p.px(widestRail))
	if !page.HasPreview && page.Field == nil {
		rail = min(rail, p.px(plainRail))
	}
	width := min(room.Dx()-padding-rail, p.px(sheetWidth))
	heading := stack(p.title(rail), stack(p.explanation(rail)...))
	footing := stack(p.footing(rail), p.gap(2), p.row(last, len(slices.Concat(list...)), rail))
	if heading.height+footing.height > room.Dy() {
		return false
	}
	rows := p.rows(list, 0, width)
	if len(page.Figures) > 0 {
		rows[0] = stack(p.figures(width), rows[0])
	}

	sheet := p.anchor(image.Pt(rail+padding+width, min(room.Dy(), max(stack(rows...).height, heading.height+footing.height))), room)
	p.drawPaper(sheet.Inset(-padding), whole, 0.4)
	between := image.Rect(sheet.Min.X, sheet.Min.Y+heading.height, sheet.Min.X+rail, sheet.Max.Y-footing.height)
	heading.draw(image.Rect(between.Min.X, sheet.Min.Y, between.Max.X, between.Min.Y))
	if page.HasPreview && between.Dy() >= p.px(railPreviewHeight) {
		p.drawPreview(centred(image.Pt(rail, min(between.Dy()-p.px(6), rail*3/4)), middle(between)))
	}
	p.drawList(rows, image.Rect(sheet.Max.X-width, sheet.Min.Y, sheet.Max.X, sheet.Max.Y))
	footing.draw(image.Rect(between.Min.X, between.Max.Y, between.Max.X, sheet.Max.Y))
	return true
}
