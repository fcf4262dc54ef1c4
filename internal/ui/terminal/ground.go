package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// dark reports whether only part of the board can be seen. The end of a round reveals it all.
func (p *painter) dark() bool {
	return p.scene.Rules.Twists.Has(game.Dark) && p.board.Phase != view.Over
}

func (p *painter) lit(at entities.Point) bool { return !p.dark() || p.scene.Lit(at) }

func (p *painter) shape(s shape) string { return s.in(p.able.unicode, p.layout.cellWidth) }

func (p *painter) paintFloor() {
	for at := range p.layout.cells {
		glyph, ink := p.floorAt(at)
		p.canvas.fill(p.layout.place(at), Ink{Back: ink.Back})
		p.paintCell(at, glyph, ink)
	}
}

func (p *painter) floorAt(at entities.Point) (glyph string, ink Ink) {
	ink = Ink{Fore: p.palette.speck, Back: p.palette.floor[(at.X+at.Y)%2], dim: p.able.colors == 0}
	switch {
	case !p.lit(at):
		return "", Ink{Back: p.palette.unlit}
	case p.dark():
		return p.litFloor(ink.Back, p.besideTheDark(at))
	case p.strewn(at):
		return p.shape(p.scenery.speck), ink
	}
	return "", ink
}

func (p *painter) besideTheDark(at entities.Point) bool {
	for _, d := range entities.Directions() {
		if !p.scene.Lit(p.scene.Board.Shift(at, d.Offset())) {
			return true
		}
	}
	return false
}

// litFloor warms a floor with lamplight that fades at its rim, or dots it where no colour would tell it from the dark.
func (p *painter) litFloor(floor tcell.Color, rim bool) (glyph string, ink Ink) {
	if p.able.colors < richColors || floor == p.palette.unlit {
		return p.glyphs.lit, Ink{Fore: p.palette.faint, Back: floor}
	}
	if floor = mix(floor, rgb(0xffcf60), 16); rim {
		floor = mix(floor, p.palette.unlit, 30)
	}
	return "", Ink{Back: floor}
}

// strewn picks a few cells, in no pattern that the eye would follow. They are fewer where they cannot be faint.
func (p *painter) strewn(at entities.Point) bool {
	oneIn := uint32(13)
	if p.able.colors < richColors {
		oneIn *= 2
	}
	hash := uint32(at.X+1)*0x9e3779b1 ^ uint32(at.Y+1)*0x85ebca6b
	return (hash^hash>>15)*0x2c1b3c6d>>16%oneIn == 0 && p.Preferences.Theme != theme.Contrast
}

func (p *painter) paintWalls() {
	for at := range p.layout.cells {
		if p.scene.Board.Blocked(at) && p.lit(at) {
			p.paintCell(at, p.shape(p.scenery.wall), p.wallInk())
		}
	}
}

func (p *painter) wallInk() Ink {
	solid := p.scenery.cutOut && p.able.unicode && p.able.colors < richColors
	return Ink{Fore: p.palette.leaf, Back: p.palette.hedge, solid: solid}.Painted(p.chosen[theme.Wall])
}
