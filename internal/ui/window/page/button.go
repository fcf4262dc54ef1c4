package page

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	buttonHeight = 46
	buttonMargin = 12
	buttonPoints = 16
)

// inks returns the colours of an item's ground and its words.
func (r *rowPainter) inks(item view.Item) (fill, ink canvas.Color) {
	switch t := &r.dc.Palette; {
	case item.Focused:
		return t.Accent, t.AccentText
	case item.Inert:
		return t.CardRow, t.Muted()
	case r.page.Layout == view.TitleScreen:
		return t.Card, t.CardText
	default:
		return t.CardRow, t.CardText
	}
}

// buttonShares divides a row's room among its buttons, and says how much of it they want. Short of room they have
// only enough for their labels. If those are too long it returns nil, unless height is scarcer than width and they can wrap.
func (r *rowPainter) buttonShares(items []view.Item, room int) (shares []int, wanted int) {
	points, margin := float64(buttonPoints), 2*r.dc.Px(buttonMargin)
	if r.page.Layout == view.TitleScreen {
		points, margin = iconButtonPoints-1, r.dc.Px(10)
	}
	var faces, labels, wrapped []int
	for _, item := range items {
		face, _ := r.buttonFace(item, room)
		faces = append(faces, face.Width+margin)
		labels = append(labels, max(r.dc.LeastTarget(), r.dc.Measure(item.Label, points)+margin))
	}
	switch card := r.page.Layout == view.Card; {
	case !card && slices.Max(labels)*len(items) <= room:
		return slices.Repeat([]int{1}, len(items)), 0
	case r.page.Layout != view.TitleScreen && sum(faces) <= room:
		return faces, sum(faces)
	case sum(labels) <= room || len(items) == 1:
		return labels, room
	case r.dc.Touchscreen || r.screen.Dy() >= r.dc.Px(lowList):
		return nil, 0
	}
	for _, item := range items {
		const smaller = 2
		wrapped = append(wrapped, max(r.dc.Narrowest(item.Label, points-smaller), r.dc.Measure(item.Label, points-smaller)*3/5)+margin*2/3)
	}
	if sum(wrapped) > room {
		return nil, 0
	}
	return wrapped, room
}

// buttonFace is what a button says, and its height. Short of room it gives up its key, then its picture, and then wraps its label.
func (r *rowPainter) buttonFace(item view.Item, room int) (face paint.Span, height int) {
	_, ink := r.inks(item)
	label := r.dc.Within(r.dc.Px(2*labelHeight-4), item.Label, paint.Style{Points: buttonPoints, Color: ink, MaxWidth: room})
	if face = label.Span(paint.AlignCentre); r.dc.Measure(item.Label, buttonPoints) > room {
		return face, label.Height
	}
	if pictured := paint.Join(r.dc.Px(buttonPoints/2), r.icons.Span(item.Picture, buttonPoints*1.4, ink), face); item.Picture != "" && pictured.Width <= room {
		face = pictured
	}
	if item.Key != "" {
		if keyed := paint.Join(r.dc.Px(10), face, keySpan(r.dc, item.Key)); keyed.Width <= room {
			face = keyed
		}
	}
	return face, label.Height
}

func (r *rowPainter) button(item view.Item, width int) cell {
	if item.Kind != view.Letter {
		width -= r.dc.Px(buttonMargin)
	}
	face, height := r.buttonFace(item, width)
	return cell{max(r.dc.Px(buttonHeight), height+r.dc.Px(7)), func(area image.Rectangle) {
		fill, _ := r.inks(item)
		radius, lip := r.dc.Px(12), r.dc.Px(3)
		area.Max.Y -= lip
		r.dc.RoundRect(area.Add(image.Pt(0, lip)), radius, fill.Mix(canvas.Black, 0.22))
		r.dc.RoundRect(area, radius, fill)
		face.DrawAt(paint.Middle(area))
	}}
}

const keyHeight = 24

// keySpan is a picture of a key.
func keySpan(dc *paint.Context, key string) paint.Span {
	t := &dc.Palette
	if key == "Backspace" {
		key = locale.T("key|Bksp")
	}
	label := dc.TextSpan(input.Sign(key), paint.Style{Points: 13, Color: t.CardText})
	size := image.Pt(max(dc.Px(keyHeight), label.Width+dc.Px(14)), dc.Px(keyHeight))
	return paint.Span{Width: size.X, Draw: func(left image.Point) {
		top := paint.Centred(size, left.Add(image.Pt(size.X/2, -dc.Px(1))))
		dc.RoundRect(image.Rectangle{top.Min, top.Max.Add(image.Pt(0, dc.Px(2)))}, dc.Px(6), t.Card.Mix(t.CardText, 0.45))
		dc.RoundRect(top.Inset(dc.Px(1)), dc.Px(5), t.Card)
		label.DrawAt(paint.Middle(top))
	}}
}

// keyHelp puts groups of keys on as few lines as fit.
func keyHelp(dc *paint.Context, helps []view.KeyHelp, width int) paint.Block {
	var lines []paint.Span
	for _, help := range helps {
		var keys []paint.Span
		for _, key := range help.Keys {
			if key != "" {
				keys = append(keys, keySpan(dc, key))
			}
		}
		group := paint.Join(dc.Px(7), paint.Join(dc.Px(2), keys...), dc.Name(help.Label, paint.Style{Points: 14, Color: dc.Palette.CardText, MaxWidth: dc.Px(110)}))
		if last := len(lines) - 1; last >= 0 && lines[last].Width+dc.Px(16)+group.Width <= width {
			lines[last] = paint.Join(dc.Px(16), lines[last], group)
		} else {
			lines = append(lines, group)
		}
	}
	var blocks []paint.Block
	for _, line := range lines {
		blocks = append(blocks, line.Block(dc.Px(keyHeight+10)))
	}
	return paint.Stack(blocks...)
}
