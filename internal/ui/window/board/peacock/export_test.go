package peacock

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

func (pk *Painter) Hurried() bool { return pk.track.hurried }

// DrawnTrains returns how many of a whole peacock's sways are in the cache, and how many there are.
func (pk *Painter) DrawnTrains(dc *paint.Context, side, cell int) (drawn, all int) {
	for x := -swayStages / 2; x <= swayStages/2; x++ {
		for y := -int(highest * swayStages); y <= 0; y++ {
			tile := trainTile{train{cells: image.Pt(side, side), cell: cell, sway: image.Pt(x, y)}, paint.Centred(image.Pt(side, side).Mul(cell), image.Point{})}
			drawn, all = drawn+1, all+1
			pk.trains.Get(dc, posePixels, tile, func() *canvas.Image {
				drawn--
				return new(canvas.Image)
			})
		}
	}
	return drawn, all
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
