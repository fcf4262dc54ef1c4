package window

import (
	"image"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

var (
	pictureSprites = map[view.Picture]images.Sprite{
		view.Trophy: images.Trophy, view.Peacock: images.Peacock, view.Food: images.Food(0), view.Bonus: images.Bonus,
	}
	pictureHeads = map[view.Picture]marking{view.Player: diamonds, view.Second: spots, view.Rival: bands}
)

// drawPicture fills a square of so many pixels. Ink is the colour of a plain icon.
func (b *brush) drawPicture(picture view.Picture, centre image.Point, side int, ink canvas.Color) {
	if sprite, ok := pictureSprites[picture]; ok {
		b.canvas.Put(b.sprite(spriteKey{sprite: sprite, pixels: side, tint: b.palette.sprites}), centre)
		return
	}
	if marking, ok := pictureHeads[picture]; ok {
		b.canvas.Put(b.head(face{marking: marking, pixels: side * 4 / 5, angle: headAngles / 4}), centre)
		return
	}
	if emblems[picture] != nil {
		b.canvas.Put(b.emblem(picture, side), centre)
		return
	}
	b.canvas.Put(b.shape(shapeKey{name: "picture " + string(picture), size: side / 2, color: ink}, 1, func(s *canvas.Sketch) {
		if icon, ok := icons[picture]; ok {
			s.Fill(icon, ink)
		} else {
			b.sketchGround(s, picture)
		}
	}), centre)
}

// sketchGround draws the pictures that are a patch of the board.
func (b *brush) sketchGround(s *canvas.Sketch, picture view.Picture) {
	t, patch := &b.palette, canvas.Box(0, 0, 0.92, 0.92, 0.25)
	switch picture {
	case view.Wall:
		s.Fill(patch, t.mortar)
		for row := range 4 {
			for column := range 3 {
				brick := canvas.Box(0.9*float64(column-1)+0.45*float64(row%2), 0.45*float64(row)-0.675, 0.4, 0.18, 0.06)
				s.Fill(brick.And(patch.Grow(-0.04)), t.brick)
			}
		}
	case view.OpenEdge:
		skin := t.skins[diamonds]
		s.Fill(patch.Grow(0.05), t.surround)
		s.Fill(patch, t.lawn)
		for _, body := range [...]canvas.Shape{canvas.Line(0.42, 0, 1.5, 0, 0.2), canvas.Line(-1.5, 0, -0.45, 0, 0.2).Or(canvas.Circle(-0.35, 0, 0.28))} {
			s.Fill(body.Grow(0.06).And(patch), skin.outline)
			s.Fill(body.And(patch), skin.body)
		}
		s.Fill(canvas.Circle(-0.32, 0.13, 0.1).Mirrored(), t.eye)
	case view.Warning:
		s.Fill(patch, t.warning)
		s.Fill(patch.Grow(-0.1), t.lawn.Mix(t.warning, 0.4))
		t.sketchArrow(s, entities.Right.Offset(), 0.68, 0.1)
	}
}
