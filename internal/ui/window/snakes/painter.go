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
	eyeless            *canvas.Cache[Face] // see withEyes
	expected           map[Face]bool       // by look and size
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
		pieces:     canvas.NewCache[Piece](dc.Cells(330) + forCrowd(300)),
		rarePieces: canvas.NewCache[Piece](dc.Cells(1200) + forCrowd(300)),
		heads:      canvas.NewCache[Face](dc.Cells(100) + forCrowd(40)),
		eyeless:    canvas.NewCache[Face](dc.Cells(330) + forCrowd(120)),
		expected:   map[Face]bool{},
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
		sp.dc.NoteDrawing()
		return p.draw(&sp.dc.Palette)
	})
}

// Head returns the picture of a face.
func (sp *Painter) Head(f Face) *canvas.Image {
	if f.Ghostly || f.Asleep {
		return sp.rareHeads.Get(f, func() *canvas.Image { return f.draw(&sp.dc.Palette) })
	}
	return sp.heads.Get(f, func() *canvas.Image { return f.withEyes(&sp.dc.Palette, sp.eyelessHead(f)) })
}

func (sp *Painter) eyelessHead(f Face) *canvas.Image {
	f.Gaze = entities.None
	return sp.eyeless.Get(f, func() *canvas.Image {
		sp.dc.NoteDrawing()
		return f.drawEyeless(&sp.dc.Palette)
	})
}

// Expect has the heads of a snake drawn ahead, at every angle and with every gape, and with its tongue out on a straight run.
func (sp *Painter) Expect(look look.Look, pixels int) {
	if kind := (Face{Look: look, Pixels: pixels}); !sp.expected[kind] {
		sp.expected[kind] = true
		for gape := range WidestGape + 1 {
			for angle := range headAngles {
				sp.dc.Later(func() { sp.eyelessHead(Face{Look: look, Pixels: pixels, Angle: angle, Gape: gape}) })
			}
		}
		for angle := 0; angle < headAngles; angle += headAngles / 4 {
			sp.dc.Later(func() { sp.eyelessHead(Face{Look: look, Pixels: pixels, Angle: angle, Tongue: true}) })
		}
	}
}

// DrawPortrait draws a snake's face on a disc of lawn.
func (sp *Painter) DrawPortrait(look look.Look, dead bool, centre image.Point, radius int) {
	if sp.dc.WordsOnly {
		return
	}
	face := Front(look, radius*11/10)
	face.Dead = dead
	sp.dc.Canvas.Put(sp.dc.Disc(radius, sp.dc.Palette.Lawn), centre)
	sp.dc.Canvas.Put(sp.portrait(face), centre.Add(image.Pt(0, radius/4))) // which leaves room for a hat
}

func (sp *Painter) portrait(f Face) *canvas.Image {
	return sp.portraits.Get(f, func() *canvas.Image { return f.draw(&sp.dc.Palette) })
}
