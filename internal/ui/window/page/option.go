package page

import (
	"image"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const optionHeight = 100

// option shows its picture on a patch of lawn. The one that is on has a tick, and one that has been beaten a trophy.
func (r *rowPainter) option(item view.Item, width int) cell {
	t, margin, words := &r.dc.Palette, r.dc.Px(6), r.dc.Px(optionHeight-23)
	label := r.dc.Label(item.Label, paint.Style{Points: 15, Color: t.CardText, MaxWidth: width - r.dc.Px(8)}).Spaced(18)
	return cell{words + label.Height + r.dc.Px(5), func(area image.Rectangle) {
		picture, lawn := image.Rect(margin, margin, width-margin, words-r.dc.Px(3)).Add(area.Min), t.Lawn
		if r.drawGround(item, area, r.dc.Px(14)); !item.On {
			lawn = lawn.Mix(t.CardRow, 0.6)
		}
		r.dc.RoundRect(picture, r.dc.Px(9), lawn)
		r.icons.Draw(item.Picture, paint.Middle(picture), min(picture.Dx(), picture.Dy())-r.dc.Px(4), lawn.Mix(t.CardText, 0.4))
		if label.Hang(area.Min.Add(image.Pt(width/2, words)), paint.AlignCentre); item.Won {
			r.icons.Draw(view.Trophy, picture.Min.Add(image.Pt(r.dc.Px(12), r.dc.Px(13))), r.dc.Px(20), t.Gold)
		}
		r.drawTick(item, picture)
	}}
}

// drawTick marks the corner of the picture that is chosen.
func (r *rowPainter) drawTick(item view.Item, picture image.Rectangle) {
	if item.On {
		r.dc.Canvas.Put(tickBox(r.dc, true), image.Pt(picture.Max.X-r.dc.Px(8), picture.Min.Y+r.dc.Px(8)))
	}
}
