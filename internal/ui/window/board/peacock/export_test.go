package peacock

import (
	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
)

func (pk *Painter) Hurried() bool { return pk.track.hurried }

// LacksTrain reports whether the bird as it now stands would have to wait for its train.
func (pk *Painter) LacksTrain(fr *frame.Frame, v frame.Viewport) bool {
	square := *fr.Shown.Scene.Peacock
	for block := range blocks(v, square) {
		for tile := range figureIn(fr, v, block, square.Side*v.Cell, pk.track.stance(fr, beat(fr))).tiles(v) {
			if !pk.trains.Has(fr.Context, tile) {
				return true
			}
		}
	}
	return false
}

// WingColor is that of the flight feathers.
var WingColor = canvas.Hex(chestnut)

// EveryStep includes a rest.
func EveryStep() (steps []entities.Point) {
	for i := range 9 {
		steps = append(steps, entities.Point{X: i%3 - 1, Y: i/3 - 1})
	}
	return steps
}
