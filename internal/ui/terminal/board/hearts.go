package board

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

var (
	heartShape     = style.Shape{"♥ ", "♥", "<3", "v"}
	lostHeartShape = style.Shape{"♡ ", "♡", "--", "-"}
)

// paintRecovery draws a bubble round a head that has just lost a heart, with the hearts that are left above it.
func (p *painter) paintRecovery(player *game.Contestant) {
	ink, head := cells.Ink{Fore: p.style.Palette.OnFloor(p.style.Palette.Danger), Bold: true}, player.Head()
	p.surround(head, bubbleShape.In(p.style), ink)

	left, of := p.scene.Hearts(player)
	at := entities.Point{X: min(max(head.X-of/2, 0), p.scene.Board.Width-of), Y: head.Y - 2}
	if at.Y < 0 {
		at.Y = head.Y + 2
	}
	for heart := range of {
		shape := heartShape
		if heart >= left {
			shape = lostHeartShape
		}
		p.decorate(at.Add(entities.Point{X: heart}), shape.In(p.style), ink)
	}
}
