// Package icons draws the small pictures that the status bar and the pages share.
package icons

import (
	"image"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// Painter draws the pictures that views name.
type Painter struct {
	dc     *paint.Context
	snakes *snakes.Painter
}

// New returns one that draws in a context.
func New(dc *paint.Context, figures *snakes.Painter) Painter { return Painter{dc, figures} }

var (
	pictureSprites = map[view.Picture]images.Sprite{
		view.Trophy: images.Trophy, view.Peacock: images.Peacock, view.Food: images.Food(0), view.Bonus: images.Bonus,
	}
	pictureHeads = map[view.Picture]look.Look{view.Player: look.Diamond, view.Second: look.Dotty, view.Rival: look.Rival}
)

// Draw fills a square of so many pixels. Ink is the colour of a plain icon.
func (p Painter) Draw(picture view.Picture, centre image.Point, side int, ink canvas.Color) {
	if sprite, ok := pictureSprites[picture]; ok {
		p.dc.Canvas.Put(p.dc.Sprite(sprite, side, p.dc.Palette.Sprites), centre)
		return
	}
	if look, ok := pictureHeads[picture]; ok {
		p.dc.Canvas.Put(p.snakes.Portrait(snakes.Front(look, side*4/5)), centre)
		return
	}
	if p.drawGrade(picture, centre, side) {
		return
	}
	if sketch, ok := coloured[picture]; ok {
		p.dc.Canvas.Put(p.dc.Drawing(paint.Key{Name: string(picture), Size: side / 2}, 1, sketch), centre)
		return
	}
	p.dc.Canvas.Put(p.dc.Shape(paint.Key{Name: "picture " + string(picture), Size: side / 2, Color: ink}, 1, func(s *canvas.Sketch) {
		if icon, ok := plainIcons[picture]; ok {
			s.Fill(icon, ink)
		} else {
			sketchGround(p.dc, s, picture)
		}
	}), centre)
}

func (p Painter) Span(picture view.Picture, points float64, ink canvas.Color) paint.Span {
	side := p.dc.Px(points)
	return paint.Span{Width: side, Draw: func(left image.Point) { p.Draw(picture, left.Add(image.Pt(side/2, 0)), side, ink) }}
}

// sketchGround draws the pictures that are a patch of the board.
func sketchGround(dc *paint.Context, s *canvas.Sketch, picture view.Picture) {
	t, patch := &dc.Palette, canvas.Box(0, 0, 0.92, 0.92, 0.25)
	switch picture {
	case view.Wall:
		s.Fill(patch, t.Mortar)
		for row := range 4 {
			for column := range 3 {
				brick := canvas.Box(0.9*float64(column-1)+0.45*float64(row%2), 0.45*float64(row)-0.675, 0.4, 0.18, 0.06)
				s.Fill(brick.And(patch.Grow(-0.04)), t.Brick)
			}
		}
	case view.OpenEdge:
		skin := t.Skins[look.Diamond]
		s.Fill(patch.Grow(0.05), t.Surround)
		s.Fill(patch, t.Lawn)
		for _, body := range [...]canvas.Shape{canvas.Line(0.42, 0, 1.5, 0, 0.2), canvas.Line(-1.5, 0, -0.45, 0, 0.2).Or(canvas.Circle(-0.35, 0, 0.28))} {
			s.Fill(body.Grow(0.06).And(patch), skin.Outline)
			s.Fill(body.And(patch), skin.Body)
		}
		s.Fill(canvas.Circle(-0.32, 0.13, 0.1).Mirrored(), t.Eye)
	case view.Warning:
		s.Fill(patch, t.Warning)
		s.Fill(patch.Grow(-0.1), t.Lawn.Mix(t.Warning, 0.4))
		t.SketchArrow(s, entities.Right.Offset(), 0.68, 0.1)
	}
}

// DrawCrown draws one that reaches this far from its centre.
func DrawCrown(dc *paint.Context, centre image.Point, radius int) {
	dc.Canvas.Put(dc.Shape(paint.Key{Name: "crown", Size: radius}, 1.1, func(s *canvas.Sketch) {
		s.Fill(crown.Grow(0.09), dc.Palette.Pupil)
		s.Fill(crown, dc.Palette.Gold)
	}), centre)
}

// coloured are the icons that have colours of their own. Each lies in a square that reaches 1 from the origin.
var coloured = func() map[view.Picture]func(paint.Figure) {
	all := board.Icons()
	all[view.Star], all[view.Streak], all[view.GhostSnake] = sketchStar, sketchFlame, sketchGhost
	return all
}()

var plumpStar = canvas.Star(5, 0.52, 1.06).And(canvas.Circle(0, 0, 0.94)).Moved(0, 0.06)

func sketchStar(f paint.Figure) {
	f.Plump(plumpStar, 0xffd23e, 0x9a5a08)
	f.Gleam(canvas.Line(-0.02, -0.48, -0.14, -0.2, 0.05))
}

func sketchFlame(f paint.Figure) {
	tongue := func(x, y, radius, tipX, tipY float64) canvas.Shape {
		return paint.Taper(paint.Pt(x, y), radius, paint.Pt(tipX, tipY), 0.02)
	}
	fire := tongue(0, 0.28, 0.58, 0.08, -0.86).Blend(tongue(-0.28, 0.25, 0.32, -0.56, -0.4), 0.05).Blend(tongue(0.32, 0.3, 0.28, 0.6, -0.22), 0.05)
	f.Plump(fire, 0xff6a24, 0x92200c)
	f.Paint(tongue(0, 0.42, 0.36, -0.04, -0.3), 0xffc32e)
	f.Paint(tongue(0, 0.58, 0.18, 0.02, 0.16), 0xfff6cc)
}

func sketchGhost(f paint.Figure) {
	shroud := canvas.Circle(0, -0.2, 0.66).Or(canvas.Box(0, 0.2, 0.66, 0.42, 0)).Or(canvas.Circle(0, 0.62, 0.22)).Or(canvas.Circle(0.44, 0.62, 0.22).Paired())
	f.Plump(shroud, 0xf2f6ff, 0x56689c)
	f.Paint(canvas.Ellipse(0.26, -0.22, 0.14, 0.19).Paired(), 0x2a3560)
	f.Gleam(canvas.Circle(-0.3, -0.29, 0.05).Or(canvas.Circle(0.22, -0.29, 0.05)))
	f.Paint(paint.Polyline(0.045, 0, 0.14, 0, 0.36, 0.11, 0.5).Paired(), 0xe0546b)
}
