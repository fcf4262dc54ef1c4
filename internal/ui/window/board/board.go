// Package board draws a game: its garden, snakes and foods, and the effects of what happens to them.
// Each part keeps what it must remember for itself, and the Painter only calls them in order.
package board

import (
	"image"
	"iter"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/minimap"
	"snakegame/internal/ui/window/board/peacock"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// Painter draws one game.
type Painter struct {
	frame    frame.Frame
	scenery  scenery.Painter
	peacock  peacock.Painter
	minimap  minimap.Painter
	round    round
	expected outlook
}

// New returns one that draws in a context.
func New(dc *paint.Context, figures *snakes.Painter) *Painter {
	return &Painter{frame: frame.Frame{Context: dc, Snakes: figures}}
}

// Draw draws a game. One that has no status is only a backdrop.
func (b *Painter) Draw(shown *view.Board, layout frame.Layout, status *view.Status) {
	fr := &b.frame
	fr.Shown, fr.Layout, fr.Backdrop = shown, layout, status == nil
	if fr.WordsOnly {
		return
	}
	b.follow(status != nil && status.NewBest)
	for v := range b.viewports {
		b.scenery.DrawEdge(fr, v)
		fr.Canvas.Unclip()
	}
	for v := range b.viewports {
		b.round.twists.draw(fr, v, beyondEdge)
	}
	for v := range b.viewports {
		b.drawViewport(v)
	}
	if !fr.Backdrop {
		b.expect()
	}
}

// follow brings every part up to date with what has happened since the last frame.
func (b *Painter) follow(newBest bool) {
	fr, servedAt := &b.frame, b.frame.Now
	if fr.Shown.Generation != b.round.generation {
		fr.Darkness, fr.Lights, b.scenery.Growing = 0, nil, nil
		b.peacock.Forget()
		b.round.begin(fr, &b.scenery, newBest)
		servedAt -= popTime
	}
	b.scenery.Follow(fr)
	b.round.sparks.expire(fr.Now)
	for _, event := range fr.Shown.Events {
		if b.round.react(fr, event); event.Kind == game.PeacockLeft || event.Kind == game.PeacockLanded {
			b.followFlight(event)
		}
	}
	b.round.follow(fr, servedAt, newBest)
	b.peacock.Follow(fr)
}

func (b *Painter) followFlight(event game.Event) {
	if square, flies := b.peacock.FollowFlight(&b.frame, event); flies {
		half := float64(square.Side-1) / 2
		b.round.sparks.burst(&b.frame, paint.PointOf(event.At).Plus(entities.Point{X: 1, Y: 1}, half), 18, half+2, peacock.Dust(&b.frame.Palette)...)
	}
}

// viewports yields one for each pane. It follows the person whose pane it is, or once they have burst someone who plays on.
func (b *Painter) viewports(yield func(frame.Viewport) bool) {
	for pane := range b.frame.Layout.Areas {
		snake := b.frame.Shown.LocalSnake(pane)
		if !b.round.dead.bursting(snake) {
			snake = b.frame.Shown.Watched(snake)
		}
		if !yield(b.frame.Viewport(pane, snake)) {
			return
		}
	}
}

// drawViewport draws from the ground up.
func (b *Painter) drawViewport(v frame.Viewport) {
	fr, r := &b.frame, &b.round
	fr.Canvas.Clip(v.Area)
	if v.Scrolls && fr.Darkness == 0 { // the dark keeps to the screen, so all under it would be painted anyway
		fr.Canvas.Scroll(v.Area, v.Origin)
	}
	if fr.Darkness < 1 {
		b.scenery.DrawGround(v)
	}
	r.twists.draw(fr, v, overGround)
	drawBurrows(fr, v, r.burrows)
	b.peacock.DrawGround(fr, v)
	b.drawWalls(v)
	drawPath(fr, v)
	peacock.DrawLanding(fr, v)
	drawGhost(fr, v, r.twists)
	r.cutting.draw(fr, v, r.twists)
	v.Spill()
	drawHunger(fr, v)
	r.foods.draw(fr, v, r.twists)
	r.meals.drawMouthfuls(fr, v)
	drawPowerUp(fr, v)
	fr.Canvas.Clip(v.Area)
	r.dead.drawBodies(fr, v, r.twists)
	for snake := range slices.Backward(fr.Shown.Scene.Snakes) {
		drawSnake(fr, v, snake, &r.meals, r.twists)
	}
	r.twists.draw(fr, v, overSnakes)
	b.peacock.DrawWarning(fr, v)
	b.peacock.Draw(fr, v)
	if v.Scrolls {
		b.minimap.Draw(fr, v)
	}
	v.Spill()
	r.beacons.draw(fr, v)
	r.dead.drawHeads(fr, v)
	drawBlows(fr, v)
	drawHearts(fr, v)
	r.sparks.draw(fr, v)
	drawTags(fr, v)
	drawCountdown(fr, v)
	fr.Canvas.Unclip()
}

// drawWalls draws the walls, but for their parts on unlit cells.
func (b *Painter) drawWalls(v frame.Viewport) {
	fr := &b.frame
	if fr.Lights != nil {
		fr.Canvas.Stencil(func(area image.Rectangle) iter.Seq[image.Rectangle] { return fr.LitParts(v, area) })
	}
	b.round.twists.draw(fr, v, underWalls)
	b.scenery.DrawWalls(fr.Context, v)
	b.scenery.DrawFireflies(fr, v)
	fr.Canvas.Stencil(nil)
}

// KeyAreas returns where a board's key cells would be drawn, each with a margin that shows what happened there.
func (b *Painter) KeyAreas(shown *view.Board, layout frame.Layout) (areas []image.Rectangle) {
	b.frame.Shown, b.frame.Layout = shown, layout
	for _, cell := range shown.KeyCells() {
		for v := range b.viewports {
			v.Wraps, v.Area = v.Wraps && v.Scrolls, v.Area.Inset(-layout.Edge)
			v.Copies(v.CellArea(cell), func(shift image.Point) {
				areas = append(areas, v.CellArea(cell).Add(shift).Inset(-min(v.Cell*3/2, b.frame.Px(48))).Intersect(v.Area))
			})
		}
	}
	return areas
}
