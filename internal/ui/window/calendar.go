package window

import (
	"image"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

const (
	monthHeight    = 40
	weekdaysHeight = 22
	dayHeight      = 46

	calendarSheetWidth = 860
	besideCalendar     = 700 // the least width at which other rows can stand beside one
	footingRoom        = 80  // for a line of words and a row of buttons
)

// withCalendar sets a list's calendar to the right of the rows before it.
func (p *pagePainter) withCalendar(list [][]view.Item, width int) block {
	split, leftWidth, rightWidth := p.page.Calendar(), width*52/100, width*46/100
	left := stack(p.rows(list[:split], 0, leftWidth)...)
	right := stack(p.rows(list[split:], len(slices.Concat(list[:split]...)), rightWidth)...)
	return block{width, max(left.height, right.height), func(area image.Rectangle) {
		left.draw(image.Rect(area.Min.X, area.Min.Y, area.Min.X+leftWidth, area.Max.Y))
		right.draw(image.Rect(area.Max.X-rightWidth, area.Min.Y, area.Max.X, area.Max.Y))
	}}
}

// drawMonth turns back when its left half is clicked, and on when the rest is.
func (p *pagePainter) drawMonth(item view.Item, index int, area image.Rectangle) {
	t, bar := &p.palette, image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+p.px(monthHeight))
	p.drawGround(item, bar, p.px(12))
	p.textSpan(item.Label, style{17, t.cardText, bar.Dx()}).drawAt(middle(bar))
	p.drawArrow(item, image.Pt(bar.Min.X+p.px(22), middle(bar).Y), -1)
	if !item.Latest {
		p.drawArrow(item, image.Pt(bar.Max.X-p.px(22), middle(bar).Y), 1)
	}
	weekdays, gap := strings.Fields(item.Note), p.px(rowGap)
	for i, weekday := range weekdays {
		x := area.Min.X + (area.Dx()+gap)*(2*i+1)/(2*len(weekdays)) - gap/2
		p.write(weekday, image.Pt(x, bar.Max.Y+p.px(weekdaysHeight-6)), alignCentre, style{points: 13, color: t.faint()})
	}
	area.Max.X = middle(area).X
	p.addItemTarget(area, input.Input{Action: input.ClickLess, Item: index})
}

// drawDay gives a day that was won a star, and one that was only played the hollow for it.
func (p *pagePainter) drawDay(item view.Item, area image.Rectangle) {
	t, number, at := &p.palette, style{points: 16, color: p.palette.cardText}, middle(area)
	switch {
	case item.Inert && !item.Played:
		number.color = t.cardText.Mix(t.card, 0.55)
	case item.Today && !item.Focused:
		p.roundRect(area, p.px(10), t.cardText)
		p.roundRect(area.Inset(p.px(2)), p.px(8), p.groundOf(item))
	default:
		p.drawGround(item, area, p.px(10))
	}
	if item.Played {
		number.points, at.Y = 13, area.Min.Y+p.px(12)
		p.canvas.Put(p.ratingStar(p.px(11), item.Won), image.Pt(at.X, area.Max.Y-p.px(16)))
	}
	p.write(item.Label, at, alignCentre, number)
}

// figures sets each of the page's figures beside its picture. Short of room, the pictures shrink and then go.
func (p *pagePainter) figures(width int) block {
	const wordsRoom, leastPicture = 122, 22
	t, figures := &p.palette, p.page.Figures
	each := min(p.px(190), width/len(figures))
	return block{each * len(figures), p.px(60), func(area image.Rectangle) {
		for i, figure := range figures {
			value, label := p.textSpan(figure.Value, style{22, t.accentInk(), each}), p.textSpan(figure.Label, style{13, t.faint(), each})
			words := span{max(value.width, label.width), func(left image.Point) {
				value.draw(left.Sub(image.Pt(0, p.px(9))))
				label.draw(left.Add(image.Pt(0, p.px(13))))
			}}
			if side := min(40, float64(each)/p.scale-wordsRoom); side >= leastPicture {
				words = join(p.px(8), p.pictureSpan(figure.Picture, side, t.cardText.Mix(t.accent, 0.35)), words)
			}
			words.drawAt(middle(area).Add(image.Pt(each*(2*i+1-len(figures))/2, 0)))
		}
	}}
}
