package terminal

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// paintBoard draws from the floor upwards, so that nothing deadly is hidden.
func (p *painter) paintBoard() {
	p.paintFloor()
	p.paintGhost()
	p.paintLanding()
	for _, at := range p.board.Path {
		p.decorate(at, p.glyphs.path, Ink{Fore: p.palette.onFloor(p.palette.accent)})
	}
	p.paintWings()
	p.paintMarks()
	p.paintShields()
	p.paintOpenings()
	// Until the start a name matters more than what lies under it.
	if p.board.Phase == view.Ready {
		defer p.paintTags()
	} else {
		p.paintTags()
	}
	p.paintWalls()
	p.paintFood()
	p.paintPowerUp()
	for i := len(p.scene.Snakes) - 1; i >= 0; i-- {
		if !p.scene.Snakes[i].Gone() {
			p.paintSnake(i)
		}
	}
	p.paintPeacockWarning()
	p.paintPeacock()
	p.paintCrashes()
}

func (p *painter) paintCell(at entities.Point, glyph string, ink Ink) {
	if place := p.layout.place(at); !place.Empty() {
		p.canvas.Text(place.Min.X, place.Min.Y, glyph, ink)
	}
}

// decorate draws something harmless, where there is floor to be seen.
func (p *painter) decorate(at entities.Point, glyph string, ink Ink) {
	if !p.scene.Board.Blocked(at) && p.lit(at) {
		p.paintCell(at, glyph, ink)
	}
}

// surround decorates the cells round one. The glyphs lie as on a compass.
func (p *painter) surround(at entities.Point, glyphs compass, ink Ink) {
	for y, row := range glyphs {
		for x, glyph := range row {
			p.decorate(p.scene.Board.Shift(at, entities.Point{X: x - 1, Y: y - 1}), glyph, ink)
		}
	}
}

func (p *painter) paintEdge() {
	edge, ink := p.glyphs.solidEdge, Ink{Fore: p.palette.edge}.Painted(p.chosen[theme.Wall])
	switch {
	case p.scene.Board.Wrap:
		edge = p.glyphs.openEdge
	case p.chosen[theme.Wall].Back.Chosen():
		edge = asciiGlyphs.solidEdge // blocks would hide the background
	case p.able.unicode:
		// Some fonts leave hairlines between blocks, which this backing hides.
		sides := p.layout.field
		sides.Min.X, sides.Max.X = sides.Min.X-1, sides.Max.X+1
		p.canvas.fill(sides, Ink{Back: ink.Fore})
	}
	p.paintBox(p.layout.border(), edge, ink)
	p.paintCutEdges()
}

func (p *painter) paintBox(area image.Rectangle, b box, ink Ink) {
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1
	for x := left + 1; x < right; x++ {
		p.canvas.Text(x, top, b.top, ink)
		p.canvas.Text(x, bottom, b.bottom, ink)
	}
	for y := top + 1; y < bottom; y++ {
		p.canvas.Text(left, y, b.left, ink)
		p.canvas.Text(right, y, b.right, ink)
	}
	p.canvas.Text(left, top, b.topLeft, ink)
	p.canvas.Text(right, top, b.topRight, ink)
	p.canvas.Text(left, bottom, b.bottomLeft, ink)
	p.canvas.Text(right, bottom, b.bottomRight, ink)
}

func (p *painter) paintCrashes() {
	ink := Ink{Fore: p.palette.danger, Back: p.palette.plumage.beak, solid: true}
	for _, player := range p.scene.Players() {
		if !player.Outcome.Fatal() || player.Gone() {
			continue
		}
		glyph := p.glyphs.crash
		if p.layout.place(player.Struck).Dx() < p.layout.cellWidth {
			glyph = glyphsFor(p.able.unicode, narrowCell).crash
		}
		p.paintCell(player.Struck, glyph, ink)
	}
}
