package phonetest

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"snakegame/images"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
)

// screen is a size in CSS pixels, and the device pixels to each.
type screen struct{ width, height, density int }

func (s screen) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

// glass is a touch screen and its painter.
type glass struct {
	screen
	painter *window.Painter
	surface canvas.Surface
}

func noSprites(images.Sprite, int) (*image.NRGBA, error) { return nil, errors.ErrUnsupported }

func newGlass(s screen) *glass {
	g := &glass{s, windowtest.NewPainter(noSprites), canvas.NewSurface(image.Pt(s.width, s.height).Mul(s.density))}
	g.painter.Density, g.painter.Touchscreen = float64(s.density), true
	return g
}

func (g *glass) options() tour.Options {
	return tour.Options{Windowed: true, Touch: true, Room: g.painter.Room(g.surface.Size)}
}

// phone is the game on a touch screen.
type phone struct {
	*tour.Player
	*glass
}

func newPhone(t testing.TB, s screen) *phone {
	g := newGlass(s)
	p := &phone{tour.NewPlayer(t, g.options()), g}
	t.Cleanup(func() { p.Close() })
	return p
}

func (p *phone) draw() { p.painter.Draw(p.surface, p.Shown) }

// drag moves a finger from a place in even steps, one to a frame, and leaves it down.
func (p *phone) drag(from, step image.Point, steps int) {
	p.painter.Pointers.Press(0, from)
	for i := range steps {
		p.Send(p.painter.Pointers.Move(0, from.Add(step.Mul(i+1))).From(input.Touch))
		p.draw()
	}
}

// lift takes away a finger that was dragged.
func (p *phone) lift() { p.painter.Pointers.Release(0, image.Point{}) }
