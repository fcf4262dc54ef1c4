package page

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	monthHeight    = 40
	weekdaysHeight = 22
	dayHeight      = 46

	calendarListWidth = 860
	besideCalendar    = 700 // the least width at which other rows can stand beside one
	footingRoom       = 80  // for a line of words and a row of buttons
)

// drawMonth turns back when its left half is clicked, and on when the rest is.
func (r *rowPainter) drawMonth(item view.Item, index int, area image.Rectangle) {
	t, bar := &r.dc.Palette, image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+r.dc.Px(monthHeight))
	r.drawGround(item, bar, r.dc.Px(12))
	r.dc.Fitted(item.Label, paint.Style{Points: 17, Color: t.CardText, MaxWidth: bar.Dx() - 2*r.dc.Px(arrowWidth)}).DrawAt(paint.Middle(bar))
	r.drawArrow(item, image.Pt(bar.Min.X+r.dc.Px(22), paint.Middle(bar).Y), -1)
	if !item.Latest {
		r.drawArrow(item, image.Pt(bar.Max.X-r.dc.Px(22), paint.Middle(bar).Y), 1)
	}
	weekdays, gap := locale.WeekdayHeadings(), r.dc.Px(rowGap)
	for i, weekday := range weekdays {
		x := area.Min.X + (area.Dx()+gap)*(2*i+1)/(2*len(weekdays)) - gap/2
		r.dc.Write(weekday, image.Pt(x, bar.Max.Y+r.dc.Px(weekdaysHeight-6)), paint.AlignCentre, paint.Style{Points: 13, Color: t.Faint()})
	}
	area.Max.X = paint.Middle(area).X
	r.addItemTarget(area, input.Input{Action: input.ClickLess, Item: index})
}

// drawDay gives a day that was won a star, and one that was only played the hollow for it.
func (r *rowPainter) drawDay(item view.Item, area image.Rectangle) {
	t, number, at := &r.dc.Palette, paint.Style{Points: 16, Color: r.dc.Palette.CardText}, paint.Middle(area)
	switch {
	case item.Inert && !item.Played:
		number.Color = t.Muted()
	case item.Today && !item.Focused:
		r.dc.RoundRect(area, r.dc.Px(10), t.CardText)
		r.dc.RoundRect(area.Inset(r.dc.Px(2)), r.dc.Px(8), r.groundOf(item))
	default:
		r.drawGround(item, area, r.dc.Px(10))
	}
	if item.Played {
		number.Points, at.Y = 13, area.Min.Y+r.dc.Px(12)
		r.dc.Canvas.Put(ratingStar(r.dc, r.dc.Px(11), item.Won), image.Pt(at.X, area.Max.Y-r.dc.Px(16)))
	}
	r.dc.Write(item.Label, at, paint.AlignCentre, number)
}
