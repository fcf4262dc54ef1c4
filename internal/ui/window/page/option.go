package page

import (
	"image"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const optionHeight = 100

// drawOption shows its picture on a patch of lawn. The one that is on has a tick, and one that has been beaten a trophy.
func (r *rowPainter) drawOption(item view.Item, area image.Rectangle) {
	t, picture := &r.dc.Palette, area.Inset(r.dc.Px(6))
	r.drawGround(item, area, r.dc.Px(14))
	picture.Max.Y -= r.dc.Px(20)
	lawn := t.Lawn
	if !item.On {
		lawn = lawn.Mix(t.CardRow, 0.6)
	}
	r.dc.RoundRect(picture, r.dc.Px(9), lawn)
	r.icons.Draw(item.Picture, paint.Middle(picture), min(picture.Dx(), picture.Dy())-r.dc.Px(4), lawn.Mix(t.CardText, 0.4))
	r.dc.Fitted(item.Label, paint.Style{Points: 15, Color: t.CardText, MaxWidth: picture.Dx()}).DrawAt(image.Pt(paint.Middle(area).X, picture.Max.Y+r.dc.Px(12)))
	if item.Won {
		r.icons.Draw(view.Trophy, picture.Min.Add(image.Pt(r.dc.Px(12), r.dc.Px(13))), r.dc.Px(20), t.Gold)
	}
	r.drawTick(item, picture)
}

// drawTick marks the corner of the picture that is chosen.
func (r *rowPainter) drawTick(item view.Item, picture image.Rectangle) {
	if item.On {
		r.dc.Canvas.Put(tickBox(r.dc, true), image.Pt(picture.Max.X-r.dc.Px(8), picture.Min.Y+r.dc.Px(8)))
	}
}
