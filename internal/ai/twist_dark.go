package ai

import (
	"snakegame/entities"
	"snakegame/game"
)

// memory keeps the walls that a pilot has seen in the dark. Bodies need none: heads
// are always lit, so whoever watches them knows where the rest lies.
type memory struct {
	board *entities.Board
	level *game.Level // the same walls as a list, or nil before the first
}

// known returns the scene as the pilot knows it, with floor wherever it has seen no wall.
// That scene is no longer dark, since it has nothing left to hide.
func (m *memory) known(scene *game.Scene) *game.Scene {
	if !scene.Rules.Twists.Has(game.Dark) {
		return scene
	}
	if m.board == nil {
		m.board = entities.NewBoard(scene.Board.Width, scene.Board.Height, scene.Board.Wrap)
	}
	if walls := m.newWalls(scene); walls != nil {
		if m.level != nil {
			walls = append(m.level.Blocks, walls...)
		}
		m.level = &game.Level{Blocks: walls}
		m.board = entities.NewBoard(m.board.Width, m.board.Height, m.board.Wrap, walls...)
	}
	known := *scene
	known.Board, known.Rules.Level = m.board, m.level
	known.Rules.Twists &^= game.Dark
	return &known
}

// newWalls returns the walls that are lit for the first time. One that two lights fall on is there twice.
func (m *memory) newWalls(scene *game.Scene) (walls []entities.Point) {
	for middle, radius := range scene.Lights() {
		for y := -radius; y <= radius; y++ {
			for x := -radius; x <= radius; x++ {
				p := scene.Board.Shift(middle, entities.Point{X: x, Y: y})
				if scene.Board.Blocked(p) && !m.board.Blocked(p) && scene.Lit(p) {
					walls = append(walls, p)
				}
			}
		}
	}
	return walls
}
