package terminal

import (
	"snakegame/game"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// leastForPages is the smallest screen on which the home screen and its pages can be used.
var leastForPages = Size{32, 12}

// standardSkin is the game's own look.
type standardSkin struct {
	able abilities

	scrolledPage, scroll int // the page's generation, and the first line of its list that shows
	marks                marks
}

func (*standardSkin) Needs(v *view.View) Size {
	if v.Status == nil {
		return leastForPages
	}
	whole := wholeBoard(v.Board.Scene.Board)
	if mayScroll(v.Board) {
		return Size{min(whole.Columns, leastForPanes.Columns), min(whole.Rows, leastForPanes.Rows)}
	}
	return whole
}

func (s *standardSkin) Paint(canvas *Canvas, v *view.View) {
	p := painter{
		standardSkin: s, View: v, canvas: canvas, board: v.Board, scene: v.Board.Scene,
		scenery: sceneryOf(&v.Board.Scene.Rules), chosen: v.Preferences.Colors,
	}
	p.palette = p.paletteIn(p.scenery)
	s.marks.follow(v.Board)
	switch {
	case v.Status == nil:
		p.layout = layOutBackdrop(p.scene.Board, canvas.size)
	case canvas.size.holds(wholeBoard(p.scene.Board)):
		p.layout = layOut(p.scene.Board, canvas.size)
	default:
		p.layout, p.panes = layOutPanes(v.Board, canvas.size)
	}
	p.glyphs = glyphsFor(s.able.unicode, p.layout.cellWidth)
	canvas.Clear(Ink{Back: p.palette.backdrop})
	for _, pane := range p.painters() {
		if v.Status != nil {
			pane.paintEdge()
		}
		pane.paintBoard()
	}
	if v.Status != nil {
		p.paintPaneTitles()
		p.paintStatus()
	}
	if v.Page != nil {
		p.paintPage(v.Page)
	}
	if count := v.Board.Countdown; count > 0 {
		p.paintCountdown(count)
	}
	if v.Hint != nil {
		p.paintHint(v.Hint)
	}
}

// painter draws one view.
type painter struct {
	*standardSkin
	*view.View
	canvas  *Canvas
	board   *view.Board
	scene   *game.Scene
	layout  layout
	panes   []layout // if the board does not fit
	glyphs  glyphs
	scenery *scenery
	palette palette
	chosen  theme.Colors
}

func (p *painter) plain() Ink  { return Ink{Fore: p.palette.text} }
func (p *painter) faint() Ink  { return Ink{Fore: p.palette.faint} }
func (p *painter) strong() Ink { return Ink{Fore: p.palette.text, Bold: true} }
func (p *painter) accent() Ink { return Ink{Fore: p.palette.accent, Bold: true} }
func (p *painter) highlight() Ink {
	return Ink{Fore: p.palette.accent, Back: p.palette.panel, solid: true}
}
