// Package window paints views for a screen of pixels: the board, the status bar,
// the pages and the on-screen joystick. It paints into plain memory and knows nothing of SDL.
package window

import (
	"image"
	"maps"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// swipeLength is how far a finger must travel to steer, in points.
const swipeLength = 28

// Rasterizer draws a sprite as a square of so many pixels.
type Rasterizer func(sprite images.Sprite, pixels int) (*image.NRGBA, error)

// Painter draws views, and tells its Pointers what lies where.
type Painter struct {
	brush
	layout   layout
	subject  stampSubject
	colors   theme.Colors // the player's own, in the palette
	board    boardPainter
	page     pagePainter
	joystick joystick

	hintOnTop bool
}

// stampSubject is what the cached stamps were drawn for.
type stampSubject struct {
	theme  theme.Name
	garden *garden.Garden
	cell   int
	snakes int
	scale  float64
}

// New returns a painter whose sprites come from rasterize.
func New(rasterize Rasterizer) *Painter {
	p := &Painter{brush: brush{rasterize: rasterize, Keycap: func(key string, _ bool) string { return key }}}
	p.board.brush, p.page.brush, p.page.preview.brush, p.joystick.brush = &p.brush, &p.brush, &p.brush, &p.brush
	return p
}

// Invalidate makes the next Draw paint everything.
func (p *Painter) Invalidate() { p.canvas.Invalidate() }

// Scroll moves a list by notches of the wheel.
func (p *Painter) Scroll(notches int) { p.page.scrolled += notches * p.px(entryHeight) }

// Draw brings a surface that holds the last picture up to this view. It returns the
// areas painted, and whether an animation is under way.
func (p *Painter) Draw(surface canvas.Surface, v *view.View) (painted []image.Rectangle, animating bool) {
	p.prepare(surface.Size, v)
	p.canvas.Begin(surface.Size)
	p.canvas.Fill(p.layout.whole, p.palette.surround)
	p.board.quiet = v.Status == nil
	p.board.draw(v.Board, p.layout.board, v.Status != nil && v.Status.NewBest)
	if v.Status != nil {
		statusBar{&p.brush, p.layout.bar, &p.layout, v}.draw()
	}
	if v.Hint != nil {
		p.drawHint(v.Hint)
	}
	p.page.draw(v.Page, p.layout, &p.board)
	p.joystick.draw(p.layout.joystick)
	return p.canvas.Paint(surface), p.now < p.busyUntil
}

func (p *Painter) prepare(size image.Point, v *view.View) {
	p.layout = newLayout(p.Glass, size, v)
	if p.Touchscreen && v.Page != nil && v.Board.Phase == view.Over {
		p.layout.joystick = image.Rectangle{} // there is nothing left to steer, and a result may need the room
	}
	p.now, p.calm, p.scale = v.Now, v.Preferences.ReducedMotion, p.layout.scale
	scene := v.Board.Scene
	subject := stampSubject{v.Preferences.Theme, garden.Of(scene.Rules.Level), p.layout.board.cell, max(len(scene.Snakes), fewSnakes), p.scale}
	if subject != p.subject || !maps.Equal(v.Preferences.Colors, p.colors) {
		p.subject, p.colors = subject, maps.Clone(v.Preferences.Colors)
		p.palette = newPalette(subject.theme, p.colors).in(subject.garden)
		p.stamps = newStamps(max(subject.cell, p.px(32)), subject.snakes)
	}
	pointers := &p.Pointers
	pointers.Targets, pointers.Joystick, pointers.SwipeLength, pointers.Scroll = pointers.Targets[:0], p.layout.joystick, p.px(swipeLength), nil
}

// drawHint keeps to the foot of the screen or to its top, and changes over when it would hide less there.
func (p *Painter) drawHint(hint *view.Item) {
	stage, margin, icon := p.layout.stage, p.px(12), p.px(30)
	words := style{15, p.palette.barText, stage.Dx() - 5*margin - icon}
	lines, width := p.wrap(hint.Label, words), 0
	for _, line := range lines {
		width = max(width, p.measure(line, words.points))
	}
	size := image.Pt(width+icon+3*margin, max(p.px(38), len(lines)*p.px(19)+margin))
	area := centred(size, image.Pt(middle(stage).X, stage.Max.Y-size.Y/2-p.px(3)))
	other := centred(size, image.Pt(middle(stage).X, stage.Min.Y+size.Y/2+p.px(3)))
	if p.hintOnTop {
		area, other = other, area
	}
	if p.board.hides(other)/view.VitalWorth < p.board.hides(area)/view.VitalWorth {
		area, p.hintOnTop = other, !p.hintOnTop
	}
	p.roundRect(area, p.px(14), p.palette.bar.Alpha(0.94))
	p.drawPicture(hint.Picture, image.Pt(area.Min.X+margin+icon/2, middle(area).Y), icon, p.palette.barText)
	for i, line := range lines {
		p.write(line, image.Pt(area.Min.X+2*margin+icon, middle(area).Y+(2*i+1-len(lines))*p.px(19)/2), alignLeft, words)
	}
}
