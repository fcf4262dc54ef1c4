package peacock

import (
	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

func (pk *Painter) Hurried() bool { return pk.track.hurried }

// MissingTails returns the poses that are not in the cache.
func (pk *Painter) MissingTails(dc *paint.Context, pixels int) (missing []tailPose) {
	for i := range headings * (fanStages + 1) {
		pose := tailPose{pixels, i % headings, i / headings}
		pk.tails.Get(dc, posePixels, pose, func() *canvas.Image {
			missing = append(missing, pose)
			return new(canvas.Image)
		})
	}
	return missing
}

// EveryStep includes a rest.
func EveryStep() (steps []entities.Point) {
	for i := range 9 {
		steps = append(steps, entities.Point{X: i%3 - 1, Y: i/3 - 1})
	}
	return steps
}
