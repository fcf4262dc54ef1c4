package terminal

// paintGhost draws the player's best run in dots, which nothing solid is made of.
func (p *painter) paintGhost() {
	if p.board.Ghost == nil {
		return
	}
	ghost := p.board.Ghost.Snakes[0]
	for segment := ghost.Len() - 1; segment > 0; segment-- {
		p.decorate(ghost.At(segment), p.glyphs.ghost, p.ghostInk())
	}
	p.decorate(ghost.Head(), p.glyphs.ghostHead, p.ghostInk())
}

func (p *painter) ghostInk() Ink {
	return Ink{Fore: mix(p.palette.floor[0], p.palette.onFloor(p.palette.text), 60), dim: true}
}
