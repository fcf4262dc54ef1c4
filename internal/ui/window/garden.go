// Package window is what the window shows and where its pointer targets are:
// the lawn, the snakes, the status bar, the panels and the on-screen joystick.
// It paints into plain memory and knows nothing of SDL.
package window

import (
	"image"
	"time"

	"snakegame/images"
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

// Rasterizer draws a sprite as a square of so many pixels.
type Rasterizer func(sprite images.Sprite, pixels int) (*image.NRGBA, error)

// Garden draws frames, and turns presses on them into inputs.
type Garden struct {
	Pad     bool // show the on-screen joystick
	Muted   bool // say so in the status bar
	Gamepad bool // label buttons for a gamepad rather than a keyboard
	// Keycap returns what to call a key on the player's keyboard layout.
	Keycap func(key string, steers bool) string

	palette   palette
	calm      bool // reduced motion
	rasterize Rasterizer
	ownKeys   []play.KeyHelp // those that only the window has

	canvas canvas.Canvas
	layout layout
	stamps stamps
	frame  *play.Frame // the one being drawn
	now    time.Duration

	effects  effects
	minimap  minimap
	panel    panelState
	pointers pointers
}

// New returns a garden in the player's theme and colours.
func New(prefs play.Preferences, rasterize Rasterizer) *Garden {
	return &Garden{
		Pad: prefs.Pad, Muted: prefs.Mute, Keycap: func(key string, _ bool) string { return key },
		palette: newPalette(prefs.Theme, prefs.Colors), calm: prefs.ReducedMotion, rasterize: rasterize,
		ownKeys: []play.KeyHelp{
			prefs.Keys.Help(play.Mute, "sound"), prefs.Keys.Help(play.Fullscreen, "full screen"), prefs.Keys.Help(play.TogglePad, "joystick"),
		},
		pointers: pointers{touches: map[int]*touch{}},
	}
}

// Invalidate makes the next Draw paint everything.
func (g *Garden) Invalidate() { g.canvas.Invalidate() }

// Draw brings a surface that holds the last frame up to this one. It returns the
// areas painted, and whether an animation is under way.
func (g *Garden) Draw(surface canvas.Surface, frame *play.Frame) (painted []image.Rectangle, animating bool) {
	g.frame, g.now = frame, frame.Now
	if next := newLayout(surface.Size, frame.Scene, g.Pad); next != g.layout {
		g.layout, g.stamps = next, newStamps(next)
	}
	g.followEvents()
	g.pointers.targets = g.pointers.targets[:0]

	g.canvas.Begin(surface.Size)
	g.canvas.Fill(image.Rectangle{Max: surface.Size}, g.palette.surround)
	for player := range g.layout.windows {
		g.drawBoard(g.newViewport(player))
	}
	g.drawStatusBar()
	g.drawPanel()
	g.drawPad()
	return g.canvas.Paint(surface), g.now < g.effects.busyUntil
}

// drawBoard draws what one view shows, from the ground up.
func (g *Garden) drawBoard(v viewport) {
	g.drawEdge(v)
	g.canvas.Clip(v.area)
	g.drawLawn(v)
	g.drawBurrows(v)
	g.drawPeacockGround(v)
	g.drawHedges(v)
	g.drawPath(v)
	v.spill()
	g.drawFood(v)
	g.canvas.Clip(v.area)
	for snake := len(g.frame.Scene.Snakes) - 1; snake >= 0; snake-- {
		g.drawBody(v, snake)
		g.drawHead(v, snake)
	}
	g.drawPeacock(v)
	if v.scrolls {
		g.drawBearings(v)
	}
	v.spill()
	g.drawEffects(v)
	g.canvas.Unclip()
}

// lively reports whether to draw motion that only decorates.
func (g *Garden) lively() bool { return !g.calm && !g.frame.Slides }

// glide returns how far a snake is along its last move.
func (g *Garden) glide(snake int) float64 {
	if g.frame.Slides || g.frame.Phase == play.Over {
		return 1
	}
	return g.frame.Scene.Glide(snake, g.frame.Fraction)
}
