package terminal

import (
	"cmp"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

// picture returns a strip of floor with a thing on it, or nil for one that is not on the board.
func (p *painter) picture(name view.Picture) line {
	sample := p.sample(name)
	if sample == nil {
		return nil
	}
	strip := slices.Concat(line{{text: " "}}, sample, line{{text: " "}})
	for i := range strip {
		strip[i].ink.Back = cmp.Or(strip[i].ink.Back, p.palette.floor[0])
	}
	return strip
}

// sample returns a thing as the board shows it.
func (p *painter) sample(name view.Picture) line {
	for power := range powerKinds {
		if name == view.PowerPicture(power) {
			return line{{text: padRight(p.glyphs.powers[power], p.layout.cellWidth), ink: p.powerInk(power)}}
		}
	}
	g, food := &p.glyphs, p.foodLook(0)
	head := func(r role) span { return span{text: g.snakes[r].heads[entities.Right], ink: p.headInk(r)} }
	body := func(r role) span { return span{text: g.snakes[r].body, ink: p.bodyInk(r, 0)} }
	switch name {
	case view.TwistPicture(game.Walls):
		return line{{text: p.shape(p.scenery.wall), ink: p.wallInk()}}
	case view.TwistPicture(game.Portal):
		return line{p.portalLook(0), {text: " "}, p.portalLook(0)}
	case view.TwistPicture(game.Twin):
		return line{{text: g.sleeper, ink: p.headInk(firstPlayer)}, body(firstPlayer), head(firstPlayer)}
	case view.TwistPicture(game.Cheese):
		return line{body(firstPlayer), {text: g.hole, ink: p.holeInk(firstPlayer)}, head(firstPlayer)}
	case view.TwistPicture(game.Winged):
		return line{{text: g.wings[1][0], ink: p.wingInk()}, food, {text: g.wings[1][2], ink: p.wingInk()}}
	case view.TwistPicture(game.Dark):
		glyph, ink := p.litFloor(p.palette.floor[0], false)
		lit := span{text: padRight(glyph, p.layout.cellWidth), ink: ink}
		return line{lit, food, lit}
	case view.GhostSnake:
		return line{{text: g.ghost + g.ghost + g.ghostHead, ink: p.ghostInk()}}
	case view.Rival:
		return p.portrait(rival, 2)
	case view.Warning:
		return line{{text: g.warnings.toward(entities.Right.Offset()), ink: p.warningFloorInk()}}
	case view.Bonus:
		return line{{text: g.bonus, ink: p.bonusInk()}}
	case view.Food:
		return line{food}
	}
	return nil
}
