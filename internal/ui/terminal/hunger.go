package terminal

import "snakegame/game"

// hungryMoves is how long before it starves a snake shows its hunger.
func (p *painter) hungryMoves() int {
	const most = 40
	return min((p.scene.Rules.Starve+1)/2, most)
}

// hunger returns the moves that a snake has left to find food, and whether they are few.
func (p *painter) hunger(snake *game.Contestant) (left int, hungry bool) {
	left = p.scene.Rules.Starve - snake.SinceMeal
	return left, p.scene.Rules.Starve > 0 && left <= p.hungryMoves() && snake != p.scene.Rival()
}

// wasted drains a body of its colour, but never so far that it could be taken for another's.
func (p *painter) wasted(ink Ink, left int) Ink {
	const least, most = 15, 45
	ink.Fore = mix(ink.Fore, p.palette.faint, int32(most-(most-least)*left/p.hungryMoves()))
	return ink
}
