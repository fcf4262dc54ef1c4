package terminal

import (
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/app/view"
)

const (
	powerKinds = game.Shears + 1
	// With this many ticks left, a power-up or a shield shows that it is about to go.
	fadingTicks = 3 * game.TicksPerSecond
)

// paintPowerUp draws a tile that counts its seconds down, and is hollow for the last few.
func (p *painter) paintPowerUp() {
	lying := p.scene.PowerUp
	if lying == nil {
		return
	}
	left, ink := lying.Until-p.scene.Tick, p.powerInk(lying.Power)
	ink.solid = left > fadingTicks
	seconds := min((left+game.TicksPerSecond-1)/game.TicksPerSecond, 9)
	p.paintCell(lying.At, p.counting(p.glyphs.powers[lying.Power], seconds), ink)
}

func (p *painter) powerInk(power game.Power) Ink {
	return Ink{Fore: p.onFloor(p.palette.powers[power]), Back: p.palette.floor[0], solid: true}
}

func (p *painter) honeyLook() span { return span{text: p.glyphs.honeyed, ink: p.powerInk(game.Honey)} }

// paintShields draws a bubble round each shielded head. Only its corners are left as it runs out.
func (p *painter) paintShields() {
	for _, player := range p.scene.Players() {
		left, bubble := p.scene.TicksLeft(player, game.Shield), p.glyphs.bubble
		if left <= fadingTicks {
			bubble[0][1], bubble[1], bubble[2][1] = "", [3]string{}, ""
		}
		if left > 0 && p.board.Phase != view.Over {
			p.surround(player.Head(), bubble, Ink{Fore: p.powerInk(game.Shield).Fore, Bold: true})
		}
	}
}

// paintPowers sets the powers at work into the top of the border, where no hint covers them.
// Short of room they lose their names, and then the last of them go.
func (p *painter) paintPowers() {
	tabs := p.powerTabs(p.Status.Powers, true)
	for count := len(p.Status.Powers); tabs.width() > p.canvas.size.Columns; count-- {
		tabs = p.powerTabs(p.Status.Powers[:count], false)
	}
	tabs.draw(p.canvas, (p.canvas.size.Columns-tabs.width())/2, p.layout.border().Min.Y)
}

func (p *painter) powerTabs(powers []view.Power, named bool) (tabs line) {
	ink := p.strong()
	ink.Back = p.palette.backdrop
	for _, power := range powers {
		tab := line{{text: " ", ink: ink}}
		if p.scene.Rules.Players > 1 {
			role := p.role(power.Snake)
			tab = append(tab, span{text: p.glyphs.snakes[role].body, ink: p.bodyInk(role, 0)})
		}
		words := fmt.Sprintf(" %2ds ", power.Seconds)
		if named {
			words = " " + power.Name + words
		}
		tabs = slices.Concat(tabs, tab, p.sample(power.Picture), line{{text: words, ink: ink}})
	}
	return tabs
}
