package terminal

import (
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/view"
)

const (
	powerKinds = game.Shears + 1
	// With this long left, a power-up or a shield shows that it is about to go.
	fadingSeconds = 3
)

// seconds rounds ticks up.
func (p *painter) seconds(ticks int) int {
	rate := p.scene.Rules.TickRate()
	return (ticks + rate - 1) / rate
}

// paintPowerUp draws a tile that counts its seconds down, and is hollow for the last few.
func (p *painter) paintPowerUp() {
	lying := p.scene.PowerUp
	if lying == nil {
		return
	}
	left, ink := p.seconds(lying.Until-p.scene.Tick), p.powerInk(lying.Power)
	ink.solid = left > fadingSeconds
	p.paintCell(lying.At, p.counting(p.glyphs.powers[lying.Power], min(left, 9)), ink)
}

func (p *painter) powerInk(power game.Power) Ink {
	return Ink{Fore: p.palette.onFloor(p.palette.powers[power]), Back: p.palette.floor[0], solid: true}
}

// paintShields draws a bubble round each shielded head. Only its corners are left as it runs out.
func (p *painter) paintShields() {
	for _, player := range p.scene.Players() {
		left, bubble := p.seconds(p.scene.TicksLeft(player, game.Shield)), p.glyphs.bubble
		if left <= fadingSeconds {
			bubble[0][1], bubble[1], bubble[2][1] = "", [3]string{}, ""
		}
		if left > 0 && !player.Gone() && p.board.Phase != view.Over {
			p.surround(player.Head(), bubble, Ink{Fore: p.powerInk(game.Shield).Fore, Bold: true})
		}
	}
}

// powers lists the powers at work. Short of room they lose their names, and then the last of them go.
func (p *painter) powers(width int) line {
	list := p.powerList(p.Status.Powers, true)
	for count := len(p.Status.Powers); count >= 0 && list.width() > width; count-- {
		list = p.powerList(p.Status.Powers[:count], false)
	}
	return list
}

func (p *painter) powerList(powers []view.Power, named bool) (list line) {
	for _, power := range powers {
		if p.scene.Rules.Players > 1 {
			role := p.role(power.Snake)
			list = append(list, span{text: p.glyphs.snakes[role].body, ink: p.bodyInk(role, 0)})
		}
		words := fmt.Sprintf(" %2ds ", power.Seconds)
		if named {
			words = " " + power.Name + words + " "
		}
		list = slices.Concat(list, p.sample(power.Picture), line{{text: words, ink: p.strong()}})
	}
	return list
}
