package terminal

import (
	"image"
	"strconv"

	"snakegame/entities"
	"snakegame/internal/ui/theme"
)

// paintBoard draws from the floor upwards, so that nothing deadly is hidden.
func (p *painter) paintBoard() {
	p.paintGround()
	for _, at := range p.board.Path {
		if !p.scene.Board.Blocked(at) {
			p.paintCell(at, p.glyphs.path, Ink{Fore: p.palette.accent})
		}
	}
	p.paintFood()
	for i := len(p.scene.Snakes) - 1; i >= 0; i-- {
		p.paintSnake(i)
	}
	p.paintPeacockWarning()
	p.paintPeacock()
	p.paintCrashes()
}

func (p *painter) paintCell(at entities.Point, glyph string, ink Ink) {
	place := p.layout.place(at)
	p.canvas.Text(place.Min.X, place.Min.Y, glyph, ink)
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

func (p *painter) paintGround() {
	board := p.scene.Board
	hedge := Ink{Fore: p.palette.leaf, Back: p.palette.hedge}.Painted(p.chosen[theme.Wall])
	for i := range board.Cells() {
		if at := board.Point(i); board.Blocked(at) {
			p.paintCell(at, p.glyphs.hedge, hedge)
		} else {
			p.canvas.fill(p.layout.place(at), Ink{Back: p.palette.floor[(at.X+at.Y)%2]})
		}
	}
}

func (p *painter) paintFood() {
	for _, food := range p.board.Foods {
		ink := Ink{Fore: p.palette.foods[food.Look%len(p.palette.foods)], Back: p.palette.glow, Bold: true}
		p.paintCell(food.At, p.glyphs.food, ink.Painted(p.chosen[theme.Food]))
	}
	if bonus := p.board.Scene.Bonus; bonus != nil {
		glyph := p.glyphs.bonus
		if p.layout.cellWidth == squareCell {
			glyph += strconv.Itoa(lifeLeft(bonus, 9))
		}
		p.paintCell(bonus.At, glyph, Ink{Fore: p.palette.bonus, Bold: true})
	}
}

// lifeLeft counts a bonus down from steps to 1.
func lifeLeft(bonus *entities.Food, steps int) int { return steps - steps*bonus.Age/bonus.Life }

func (p *painter) paintSnake(index int) {
	snake, role := p.scene.Snakes[index], p.role(index)
	glyphs := p.glyphs.snakes[role]
	for segment := snake.Len() - 1; segment > 0; segment-- {
		// A band stays on the cell where it was laid, so the body does not flicker.
		const bandLength = 2
		band := (snake.Moves - segment) / bandLength & 1
		glyph, ink := glyphs.body, p.bodyInk(role, band)
		tail := p.glyphs.tails[p.scene.Board.Toward(snake.At(segment), snake.At(segment-1))]
		if segment == snake.Len()-1 && segment > 1 && tail != "" && ink.solid {
			glyph, ink = tail, Ink{Fore: ink.Fore}
		}
		p.paintCell(snake.At(segment), glyph, ink)
	}
	p.paintCell(snake.Head(), glyphs.heads[p.board.Gaze[index]], p.headInk(role))
}

func (p *painter) role(snake int) role {
	if snake >= p.scene.Rules.Players {
		return rival
	}
	return role(snake) % rival
}

func (p *painter) headInk(role role) Ink {
	return p.snakeInk(role, theme.Head, Ink{Fore: p.palette.snakes[role].head})
}

func (p *painter) bodyInk(role role, band int) Ink {
	return p.snakeInk(role, theme.Body, Ink{Fore: p.palette.snakes[role].bands[band]})
}

func (p *painter) snakeInk(role role, part theme.Part, ink Ink) Ink {
	// With no colour, the harmless snake is the one that is not solid.
	ink.Back, ink.solid = p.palette.snakes[role].marks, role != rival || p.able.colors > 0
	if role == firstPlayer {
		return ink.Painted(p.chosen[part])
	}
	return ink
}

func (p *painter) paintCrashes() {
	ink := Ink{Fore: p.palette.danger, Back: p.palette.plumage.beak, solid: true}
	for _, player := range p.scene.Players() {
		if !player.Outcome.Fatal() {
			continue
		}
		glyph := p.glyphs.crash
		if p.layout.place(player.Struck).Dx() < p.layout.cellWidth {
			glyph = glyphsFor(p.able.unicode, narrowCell).crash
		}
		p.paintCell(player.Struck, glyph, ink)
	}
}
