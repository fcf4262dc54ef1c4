package terminal

import (
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/theme"
)

// standardSkin is the game's own look.
type standardSkin struct {
	able    abilities
	palette palette
	chosen  theme.Colors
}

func newStandardSkin(prefs play.Preferences, able abilities) *standardSkin {
	return &standardSkin{able, paletteFor(prefs.Theme, able.colors), prefs.Colors}
}

func (*standardSkin) Needs(scene *game.Scene) Size {
	return screenFor(scene.Board.Width, scene.Board.Height, narrowCell)
}

func (s *standardSkin) Paint(canvas *Canvas, frame *play.Frame) {
	layout := layOut(frame.Scene.Board, canvas.size)
	p := painter{
		standardSkin: s, canvas: canvas, frame: frame, scene: frame.Scene,
		layout: layout, glyphs: glyphsFor(s.able.unicode, layout.cellWidth),
	}
	canvas.Clear(Ink{Back: s.palette.backdrop})
	p.paintBoard()
	p.paintStatus()
	if frame.Panel != nil {
		p.paintPanel(frame.Panel)
	}
}

// painter draws one frame.
type painter struct {
	*standardSkin
	canvas *Canvas
	frame  *play.Frame
	scene  *game.Scene
	layout layout
	glyphs glyphs
}

func (p *painter) plain() Ink  { return Ink{Fore: p.palette.text} }
func (p *painter) faint() Ink  { return Ink{Fore: p.palette.faint} }
func (p *painter) strong() Ink { return Ink{Fore: p.palette.text, Bold: true} }
func (p *painter) accent() Ink { return Ink{Fore: p.palette.accent, Bold: true} }
