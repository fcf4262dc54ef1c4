// Package snakes draws the figure of a snake, piece by piece, in any look. It knows nothing of a game.
package snakes

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// FewSnakes share the caches. Each one more brings room of its own, up to some pixels, which only a 4K screen reaches.
const FewSnakes, mostPixelsForASnake = 3, 2_000_000

// Painter keeps the pieces and the heads that it has drawn.
type Painter struct {
	dc *paint.Context
	// What only twists, power-ups and the ghost need is kept apart, so that a plain game holds no more for their sake.
	pieces, rarePieces *canvas.Cache[Piece]
	heads, rareHeads   *canvas.Cache[Face]
	eyes               *canvas.Cache[Face]
	// What pages show goes by the size of the screen rather than of a cell.
	sitters   *canvas.Cache[sitter]
	portraits *canvas.Cache[Face]
}

// New has room for so many snakes. It serves until the context is next reset.
func New(dc *paint.Context, count int) Painter {
	forCrowd := func(cells int) int { return max(0, count-FewSnakes) * min(dc.Cells(cells), mostPixelsForASnake) }
	page := dc.Px(paint.DefaultWidth) * dc.Px(paint.DefaultHeight)
	return Painter{
		dc:         dc,
		pieces:     canvas.NewCache[Piece](dc.Cells(600) + forCrowd(200)),
		rarePieces: canvas.NewCache[Piece](dc.Cells(1200) + forCrowd(300)),
		eyes:       canvas.NewCache[Face](dc.Cells(200) + forCrowd(60)),
		heads:      canvas.NewCache[Face](dc.Cells(330) + forCrowd(120)),
		rareHeads:  canvas.NewCache[Face](dc.Cells(260)),
		sitters:    canvas.NewCache[sitter](page),
		portraits:  canvas.NewCache[Face](page),
	}
}

// Piece returns the picture of a piece, whose origin is its cell's top left corner.
func (sp *Painter) Piece(p Piece) *canvas.Image {
	cache := sp.pieces
	if p.Coat != plain || p.Form != whole || p.DarkAhead || p.DarkBehind {
		cache = sp.rarePieces
	}
	return cache.Get(p, func() *canvas.Image {
		lit := p
		if lit.DarkAhead, lit.DarkBehind = false, false; lit != p {
			return p.fade(sp.Piece(lit))
		}
		return p.draw(&sp.dc.Palette)
	})
}

// Head returns the pictures of a face on the board, from back to front.
func (sp *Painter) Head(f Face) [2]*canvas.Image {
	if f.Ghostly {
		return [...]*canvas.Image{sp.eyelessHead(f), noEyes}
	}
	looking := f
	looking.Gape, looking.Tongue = 0, false
	return [...]*canvas.Image{sp.eyelessHead(f), sp.eyes.Get(looking, func() *canvas.Image { return f.drawEyes(&sp.dc.Palette) })}
}

var noEyes = &canvas.Image{}

func (sp *Painter) eyelessHead(f Face) *canvas.Image {
	cache := sp.heads
	if f.Gaze = entities.None; f.Ghostly || f.Asleep {
		cache = sp.rareHeads
	}
	return cache.Get(f, func() *canvas.Image { return f.drawEyeless(&sp.dc.Palette) })
}

// DrawPortrait draws a snake's face on a disc of lawn.
func (sp *Painter) DrawPortrait(look look.Look, dead bool, centre image.Point, radius int) {
	if sp.dc.WordsOnly {
		return
	}
	face := Front(look, radius*11/10)
	face.Dead = dead
	sp.dc.Canvas.Put(sp.dc.Disc(radius, sp.dc.Palette.Lawn), centre)
	sp.dc.Canvas.Put(sp.Portrait(face), centre.Add(image.Pt(0, radius/4))) // which leaves room for a hat
}

// Portrait returns a face as one picture, for a page, or to be faded.
func (sp *Painter) Portrait(f Face) *canvas.Image {
	return sp.portraits.Get(f, func() *canvas.Image { return f.draw(&sp.dc.Palette) })
}
