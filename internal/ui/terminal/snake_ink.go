package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/internal/view/theme"
)

func (p *painter) role(snake int) role {
	if snake >= p.scene.Rules.Players {
		return rival
	}
	return playerRole(snake)
}

func playerRole(player int) role {
	if role(player) < rival {
		return role(player)
	}
	return role(player) + 1
}

func (p *painter) headInk(role role) Ink {
	return p.snakeInk(role, theme.Head, Ink{Fore: p.palette.snakes[role].head})
}

func (p *painter) bodyInk(role role, band int) Ink {
	return p.snakeInk(role, theme.Body, Ink{Fore: p.palette.snakes[role].bands[band]})
}

// nameInk is for words in a snake's colour, on the backdrop.
func (p *painter) nameInk(role role) Ink {
	return Ink{Fore: standingOut(p.palette.snakes[role].bands[0], p.palette.backdrop, textContrast), Back: p.palette.backdrop, Bold: true}
}

func (p *painter) holeInk(role role) Ink {
	return Ink{Fore: p.palette.snakes[role].bands[0], Bold: true}
}

// tintedInk is for a part of a snake that takes the colour of something else.
func (p *painter) tintedInk(role role, color tcell.Color) Ink {
	return Ink{Fore: p.palette.onFloor(color), Back: p.palette.floor[0], solid: p.looksSolid(role)}
}

func (p *painter) snakeInk(role role, part theme.Part, ink Ink) Ink {
	ink.Back, ink.solid = p.palette.snakes[role].marks, p.looksSolid(role)
	if role == firstPlayer {
		return ink.Painted(p.chosen[part])
	}
	return ink
}

// With no colour, the harmless snake is the one that is not solid.
func (p *painter) looksSolid(role role) bool { return role != rival || p.able.colors > 0 }
