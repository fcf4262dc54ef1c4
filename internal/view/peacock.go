package view

import "snakegame/entities"

// PeacockFlies reports whether the peacock is shown in the air, which it is when its square or its next one holds a wall.
// A wall that the dark hides is not given away.
func (b *Board) PeacockFlies() bool {
	scene := b.Scene
	for _, square := range [...]entities.Peacock{*scene.Peacock, scene.Peacock.Stepped(scene.Board)} {
		for _, at := range square.Cells(scene.Board) {
			if scene.Board.Blocked(at) && scene.Lit(at) {
				return true
			}
		}
	}
	return false
}
