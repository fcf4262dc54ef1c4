package page

import (
	"image"
	"slices"

	"snakegame/internal/ui/window/paint"
)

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
