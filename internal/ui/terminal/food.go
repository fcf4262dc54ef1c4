package terminal

import (
	"slices"
	"strconv"

	"snakegame/entities"
	"snakegame/internal/view/theme"
)

func (p *painter) paintFood() {
	pairs := p.portalPairs()
	for _, food := range p.board.Foods {
		look := p.foodLook(food.Look)
		if pair := slices.Index(pairs, food.Look); pair >= 0 {
			look = p.portalLook(pair)
		}
		p.paintCell(food.At, look.text, look.ink)
	}
	if bonus := p.scene.Bonus; bonus != nil {
		p.paintCell(bonus.At, p.counting(p.glyphs.bonus, lifeLeft(bonus, 9)), p.bonusInk())
	}
}

func (p *painter) foodLook(look int) span {
	ink := Ink{Fore: p.palette.foods[look%len(p.palette.foods)], Back: p.palette.glow, Bold: true}
	return span{text: p.glyphs.food, ink: ink.Painted(p.chosen[theme.Food])}
}

// bonusInk backs the gold with black on a floor that would drown it.
func (p *painter) bonusInk() Ink {
	ink := Ink{Fore: p.palette.bonus, Bold: true}
	if p.palette.onFloor(ink.Fore) != ink.Fore {
		ink.Back = p.palette.backdrop
	}
	return ink
}

// counting puts a digit after a glyph of one column, if the cell has room.
func (p *painter) counting(glyph string, left int) string {
	if p.layout.cellWidth == narrowCell {
		return glyph
	}
	return glyph + strconv.Itoa(left)
}

// lifeLeft counts a bonus down from steps to 1.
func lifeLeft(bonus *entities.Food, steps int) int { return steps - steps*bonus.Age/bonus.Life }

// portalPairs returns the look that each pair of portals shares. The foods on show are copies, so they are known by it.
func (p *painter) portalPairs() (looks []int) {
	for food := range p.scene.Foods() {
		if p.scene.Partner(food) != nil && !slices.Contains(looks, food.Look) {
			looks = append(looks, food.Look)
		}
	}
	return looks
}

// portalLook numbers a pair, for those who cannot tell its colour.
func (p *painter) portalLook(pair int) span {
	ink := Ink{Fore: p.palette.portals[pair%len(p.palette.portals)], Bold: true}
	if pale(ink.Fore) {
		ink.Back = mix(deepened(ink.Fore), black, 62)
	}
	return span{text: p.glyphs.portal + strconv.Itoa(pair+1), ink: ink}
}

// paintWings gives a food that flies its wings, and an arrow on the cell that it is making for.
func (p *painter) paintWings() {
	for _, food := range p.board.Foods {
		if food.Drift != (entities.Point{}) {
			p.surround(food.At, p.glyphs.wings, p.wingInk())
			p.decorate(food.At.Add(food.Drift), p.glyphs.drifts.toward(food.Drift), p.wingInk())
		}
	}
}

func (p *painter) wingInk() Ink { return Ink{Fore: p.palette.onFloor(p.palette.text)} }
