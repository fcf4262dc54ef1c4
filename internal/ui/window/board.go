package window

import (
	"image"

	"snakegame/internal/view"
)

// boardPainter draws one game, and remembers what its effects need from frame to frame.
type boardPainter struct {
	*brush
	quiet bool // it is only a backdrop, so its points are not called out

	shown   *view.Board
	layout  boardLayout
	effects effects
	minimap minimap
	veil    veil
	scenery sceneryState
	tags    []tag // as last drawn
}

func (b *boardPainter) draw(shown *view.Board, layout boardLayout, newBest bool) {
	b.shown, b.layout, b.tags = shown, layout, b.tags[:0]
	b.followEvents(newBest)
	for player := range layout.areas {
		b.drawEdge(b.newViewport(player))
		b.canvas.Unclip()
	}
	b.drawDusk()
	for player := range layout.areas {
		b.drawViewport(b.newViewport(player))
	}
}

// drawViewport draws from the ground up.
func (b *boardPainter) drawViewport(v viewport) {
	b.canvas.Clip(v.area)
	if v.scrolls && b.effects.darkness.depth == 0 { // the veil keeps to the screen, so all under it would be painted anyway
		b.canvas.Scroll(v.area, v.origin)
	}
	b.drawGround(v)
	b.drawBurrows(v)
	b.drawPeacockGround(v)
	b.drawLitWalls(v)
	b.drawBriar(v)
	b.drawPath(v)
	b.drawLanding(v)
	b.drawGhost(v)
	b.drawCutting(v)
	v.spill()
	b.drawHunger(v)
	b.drawFood(v)
	b.drawPowerUp(v)
	b.canvas.Clip(v.area)
	b.drawRemains(v)
	for snake := len(b.shown.Scene.Snakes) - 1; snake >= 0; snake-- {
		b.drawSnake(v, snake)
	}
	b.drawVeil(v)
	b.drawPeacockWarning(v)
	if !b.drawFlight(v) {
		b.drawPeacock(v)
	}
	if v.scrolls {
		b.drawBearings(v)
	}
	v.spill()
	b.drawBeacons(v)
	b.drawLastLooks(v)
	b.drawEffects(v)
	b.drawTags(v)
	b.drawCountdown(v)
	b.canvas.Unclip()
}

// lively reports whether to draw motion that only decorates.
func (b *boardPainter) lively() bool { return !b.calm && !b.shown.Stepwise }

// animated reports whether to draw such motion of the kind that never ends, and so must stop when the game does.
func (b *boardPainter) animated() bool { return b.lively() && b.shown.Phase == view.Running }

// person reports whether a snake is a person's, whose doings are called out.
func (b *boardPainter) person(snake int) bool { return b.shown.Seat(snake).Local }

// glide returns how far a snake is along its last move.
func (b *boardPainter) glide(snake int) float64 {
	if b.shown.Stepwise || b.shown.Phase == view.Over || b.shown.Scene.Snakes[snake].Gone() {
		return 1
	}
	return b.shown.Scene.Glide(snake, b.shown.Fraction)
}

// hides returns the worth of the landmarks under an area.
func (b *boardPainter) hides(area image.Rectangle) (worth int) {
	landmarks := b.shown.Landmarks()
	for player := range b.layout.areas {
		v := b.newViewport(player)
		for _, landmark := range landmarks {
			if at := v.pixel(spotOf(landmark.At)); at.In(area.Inset(-v.cell*3/4)) && at.In(v.area.Inset(-v.cell)) {
				worth += landmark.Worth
			}
		}
	}
	for _, tag := range b.tags {
		if tag.area.Overlaps(area) && b.person(tag.snake) {
			worth += view.VitalWorth
		} else if tag.area.Overlaps(area) {
			worth++
		}
	}
	return worth
}
