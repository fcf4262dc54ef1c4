package board

import (
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// drawGhost draws the player's best run. It has no shadow, no markings and only a broken outline, as nothing solid has.
func drawGhost(fr *frame.Frame, v frame.Viewport, twists twists) {
	scene := fr.Shown.Ghost
	if scene == nil {
		return
	}
	glide := 1.0
	if !fr.Shown.Stepwise && fr.Shown.Phase != view.Over && !scene.Over() {
		glide = scene.Glide(0, fr.Shown.Fraction)
	}
	look := fr.Look(fr.Shown.LocalSnake(0))
	ghost := twists.shapeBody(newBody(scene, 0, look, glide, v.Cell))
	ghost.base.Coat = snakes.Ghostly
	drawBody(fr, v, ghost)
	twists.drawOnBody(fr, v, ghost, overBody)
	if fr.Lit(ghost.Head()) {
		face := snakes.Face{Look: look, Ghostly: true, Pixels: v.Cell, Angle: snakes.HeadAngleOf(headAngle(ghost.Contestant, glide))}
		v.Carry(fr.Snakes.Head(face), frame.CrawlOnto(ghost.Contestant, 0, glide))
	}
}
