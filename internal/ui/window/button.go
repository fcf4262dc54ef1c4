package window

import (
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	buttonHeight = 46
	buttonMargin = 12
)

// inks returns the colours of an item's ground and its words.
func (p *pagePainter) inks(item view.Item) (fill, ink canvas.Color) {
	switch t := &p.palette; {
	case item.Focused:
		return t.accent, t.accentText
	case p.page.Layout == view.TitleScreen:
		return t.card, t.cardText
	default:
		return t.cardRow, t.cardText
	}
}

func (p *pagePainter) buttonPoints() float64 {
	if p.page.Layout == view.TitleScreen {
		return 21
	}
	return 16
}

// buttonFace is what a button says. Short of room it gives up its key, then its picture, then the end of its label.
func (p *pagePainter) buttonFace(item view.Item, room int) span {
	_, ink := p.inks(item)
	points := p.buttonPoints()
	face := p.textSpan(item.Label, style{points, ink, max(room, 1)})
	if pictured := join(p.px(points/2), p.pictureSpan(item.Picture, points*1.4, ink), face); item.Picture != "" && pictured.width <= room {
		face = pictured
	}
	if key := p.Keycap(item.Key, false); key != "" {
		if keyed := join(p.px(10), face, p.keySpan(key)); keyed.width <= room {
			face = keyed
		}
	}
	return face
}

func (p *pagePainter) drawButton(item view.Item, area image.Rectangle) {
	fill, _ := p.inks(item)
	radius, lip := p.px(12), p.px(3)
	area.Max.Y -= lip
	if p.page.Layout == view.TitleScreen {
		radius = area.Dy() / 2
		p.roundRect(area.Add(image.Pt(0, 2*lip)), radius, p.palette.shadow)
		p.roundRect(area.Inset(-p.px(2)).Union(area.Inset(-p.px(2)).Add(image.Pt(0, lip))), radius+p.px(2), p.palette.rim())
	}
	p.roundRect(area.Add(image.Pt(0, lip)), radius, fill.Mix(canvas.Black, 0.22))
	p.roundRect(area, radius, fill)
	margin := p.px(buttonMargin)
	if item.Kind == view.Letter {
		margin = 0
	}
	p.buttonFace(item, area.Dx()-margin).drawAt(middle(area))
}
