// Package window paints views for a screen of pixels: the board, the status bar,
// the pages and the on-screen joystick. It paints into plain memory and knows nothing of SDL.
package window

import (
	"image"
	"maps"

	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/hud"
	"snakegame/internal/ui/window/page"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// swipeLength is how far a finger must travel to steer, in points.
const swipeLength = 28

// Painter draws views, and tells its Pointers what lies where.
type Painter struct {
	*paint.Context
	// Layout and board are as last drawn.
	Layout hud.Layout
	Board  *board.Painter

	subject  cacheSubject
	colors   theme.Colors // the player's own, in the palette
	snakes   snakes.Painter
	page     *page.Painter
	slide    slide
	bar      hud.Bar
	joystick hud.Joystick
}

// cacheSubject is what the cached images were drawn for.
type cacheSubject struct {
	theme  theme.Name
	garden *garden.Garden
	own    look.Look // whose snake has the colours that the player chose
	cell   int
	snakes int
	scale  float64
}

// New returns a painter whose sprites come from rasterize.
func New(rasterize paint.Rasterizer) *Painter {
	p := &Painter{Context: paint.NewContext(rasterize)}
	p.Board, p.page = board.New(p.Context, &p.snakes), page.New(p.Context, &p.snakes)
	return p
}

// Invalidate makes the next Draw paint everything.
func (p *Painter) Invalidate() { p.Canvas.Invalidate() }

// Scroll moves a list by notches of the wheel.
func (p *Painter) Scroll(notches int) { p.page.Scroll(notches) }

// Draw brings a surface that holds the last picture up to this view. It returns the
// areas painted, and whether an animation is under way.
func (p *Painter) Draw(surface canvas.Surface, v *view.View) (painted []image.Rectangle, animating bool) {
	p.Compose(surface.Size, v)
	return p.Canvas.Paint(surface), p.Animating()
}

// Compose lays a view out on the canvas, and paints nothing yet.
func (p *Painter) Compose(size image.Point, v *view.View) {
	p.prepare(size, v)
	dc, l := p.Context, &p.Layout
	card := p.page.LayOutCard(v, page.Room{Whole: l.Whole, Stage: l.Stage, HasJoystick: !l.Joystick.Empty(), Keep: p.keyAreas(v)})
	l.Board.Move(p.slide.towards(dc, card.Slide))
	dc.Canvas.Begin(size)
	dc.Canvas.Fill(l.Whole, dc.Palette.Surround)
	p.Board.Draw(v.Board, l.Board, v.Status)
	var forHint image.Rectangle
	if card.Covers(l.Bar) && v.Hint == nil {
		hud.DrawBareBar(dc, &p.snakes, l, v)
	} else if v.Status != nil {
		forHint = p.bar.Draw(dc, &p.snakes, l, v)
	}
	if v.Timeline != nil {
		hud.DrawTimeline(dc, l, v.Timeline)
	}
	if v.Page != nil && v.Page.Layout == view.Strip && l.Strip.Overlaps(l.Bar) {
		dc.Canvas.Fill(l.Strip, dc.Palette.Bar)
	}
	p.page.Draw(v.Page, page.Backdrop{Whole: l.Whole, Shown: v.Board, Card: card, Strip: l.Strip})
	if v.Hint != nil {
		hud.DrawHint(dc, &p.snakes, l, v, forHint)
	}
	p.joystick.Draw(dc, l.Joystick)
}

// keyAreas returns what a card must leave in view, if there is one.
func (p *Painter) keyAreas(v *view.View) []image.Rectangle {
	if v.Page == nil || v.Page.Layout != view.Card {
		return nil
	}
	return p.Board.KeyAreas(v.Board, p.Layout.Board)
}

func (p *Painter) prepare(size image.Point, v *view.View) {
	p.Layout = hud.NewLayout(p.Screen, size, v)
	if p.Touchscreen && v.Page != nil && v.Board.Phase == view.Over {
		p.Layout.Joystick = image.Rectangle{} // there is nothing left to steer, and a result may need the room
	}
	p.Now, p.ReducedMotion, p.Scale = v.Now, v.Preferences.ReducedMotion, p.Layout.Scale
	scene := v.Board.Scene
	subject := cacheSubject{v.Preferences.Theme, garden.Of(scene.Rules.Level), v.Board.OwnLook(), p.Layout.Board.Cell, max(len(scene.Snakes), snakes.FewSnakes), p.Scale}
	if subject != p.subject || !maps.Equal(v.Preferences.Colors, p.colors) {
		p.subject, p.colors = subject, maps.Clone(v.Preferences.Colors)
		p.Reset(paint.NewPalette(subject.theme, p.colors).In(subject.garden).Dyed(subject.own, p.colors), subject.cell)
		p.snakes = snakes.New(p.Context, subject.snakes)
	}
	p.Speak(locale.Code())
	pointers := &p.Pointers
	pointers.Targets, pointers.Joystick, pointers.SwipeLength, pointers.Scroll = pointers.Targets[:0], p.Layout.Joystick, p.Px(swipeLength), nil
}
