package page

import (
	"image"
	"math"
	"slices"

	"snakegame/internal/ui/place"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	widestCard              = 640
	cardPadding, cardMargin = 16, 6
)

// Room is what a card is laid out in.
type Room struct {
	Whole, Stage image.Rectangle // the screen, and the part of it that holds the board
	HasJoystick  bool
	Keep         []image.Rectangle // the parts of the board to leave in view, the more important first
}

// Card is a page that is laid out over a board.
type Card struct {
	Slide image.Point // how far the board must move, for its crash to show

	paper, behind image.Rectangle
	content       paint.Block
	scale         float64
}

// Covers reports whether the card lies over any of an area.
func (c Card) Covers(area image.Rectangle) bool { return c.paper.Overlaps(area) }

// LayOutCard comes before the board is drawn, since a card may move it. A view with no card gives a zero one.
func (p *Painter) LayOutCard(v *view.View, room Room) Card {
	if v.Page == nil || v.Page.Layout != view.Card {
		return Card{}
	}
	p.page, p.header.scene, p.screen = v.Page, v.Board.Scene, room.Whole
	defer func(scale float64) { p.dc.Scale = scale }(p.dc.Scale)
	behind := image.Rectangle{room.Stage.Min, room.Whole.Max}
	scene, widest := place.Scene{Room: room.Stage, Stage: behind, Keep: room.Keep, Slides: v.Board.Crashes() != nil}, room.Whole
	if room.HasJoystick {
		scene.Stage, widest.Max = room.Stage, room.Stage.Max
	}
	content, coversBar := p.fitCard(roomBesideCrash(room.Stage, scene), roomBesideCrash(widest, scene))
	if coversBar {
		scene.Room = widest
	}
	border := p.dc.Px(cardPadding) + p.dc.Px(cardMargin)
	area, slide := scene.Card(image.Pt(content.Width+2*border, content.Height+2*border))
	return Card{Slide: slide, paper: area.Inset(p.dc.Px(cardMargin)), behind: behind, content: content, scale: p.dc.Scale}
}

// roomBesideCrash takes what a crash needs from the longer side of an area.
func roomBesideCrash(area image.Rectangle, scene place.Scene) image.Point {
	size := area.Size()
	switch {
	case !scene.Slides || len(scene.Keep) == 0:
	case size.X > size.Y:
		size.X -= scene.Keep[0].Dx()
	default:
		size.Y -= scene.Keep[0].Dy()
	}
	return size
}

// fitCard lays a card out in one column, or in two. One that is too tall for the stage even so covers the status bar, and then shrinks.
func (p *Painter) fitCard(stage, widest image.Point) (content paint.Block, coversBar bool) {
	inside := func(room image.Point) image.Point {
		return room.Sub(image.Pt(2, 2).Mul(p.dc.Px(cardPadding) + p.dc.Px(cardMargin)))
	}
	for {
		for i, room := range [...]image.Point{inside(stage), inside(widest)} {
			for _, layOut := range [...]func(int) paint.Block{p.cardColumn, p.cardColumns} {
				if content = layOut(room.X); content.Height <= room.Y {
					return content, i > 0
				}
			}
		}
		if !p.shrink() {
			return content, true
		}
	}
}

func (p *Painter) drawCard(card Card) {
	p.dc.Scale = card.scale
	p.drawPaper(card.paper, card.behind, 0.28)
	p.dc.Cover(card.paper)
	card.content.Draw(card.paper.Inset(p.dc.Px(cardPadding)))
}

func (p *Painter) cardColumn(room int) paint.Block {
	width := min(p.dc.Px(widestCard), room)
	return paint.Stack(p.header.heading(width), p.cardControls(width))
}

func (p *Painter) cardControls(width int) paint.Block {
	return paint.Stack(p.dc.Gap(6), paint.Stack(p.items.rows(p.page.Rows, 0, width)...), p.footing(width))
}

const (
	widestCardColumn, narrowestCardColumn = 420, 250
	cardColumnGap                         = 20
)

// cardColumns breaks a card where that leaves it lowest. The buttons are on the right.
func (p *Painter) cardColumns(room int) paint.Block {
	gap := p.dc.Px(cardColumnGap)
	width := min(p.dc.Px(widestCardColumn), (room-gap)/2)
	if width < p.dc.Px(narrowestCardColumn) {
		return p.cardColumn(room)
	}
	parts, controls := p.header.headingParts(width), p.cardControls(width)
	left, right := paint.Block{Height: math.MaxInt}, paint.Block{}
	for split := len(parts); split > 0; split-- {
		first, rest := paint.Stack(parts[:split]...), paint.Stack(append(slices.Clone(parts[split:]), controls)...)
		if max(first.Height, rest.Height) < max(left.Height, right.Height) {
			left, right = first, rest
		}
	}
	return paint.Block{Width: left.Width + gap + right.Width, Height: max(left.Height, right.Height), Draw: func(area image.Rectangle) {
		y := paint.Middle(area).Y
		left.Draw(paint.Centred(image.Pt(left.Width, left.Height), image.Pt(area.Min.X+left.Width/2, y)))
		right.Draw(paint.Centred(image.Pt(right.Width, right.Height), image.Pt(area.Max.X-right.Width/2, y)))
	}}
}
