package sighttest

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// leastContrast is what WCAG asks of text.
const leastContrast = 4.5

var sceneries = []string{"lawn", "water", "orchard", "snow", "palace"}

func TestTextStandsOutInEveryThemeAndGarden(t *testing.T) {
	checkContrast(t, image.Pt(1000, 736), false)
}

func TestTextStandsOutOnAPhone(t *testing.T) {
	if testing.Short() {
		t.Skip("a phone has nearly the same colours")
	}
	checkContrast(t, image.Pt(390, 844), true)
}

// checkContrast reports each pair of colours once.
func checkContrast(t *testing.T, size image.Point, touch bool) {
	meters, reported, lines := map[string]*meter{}, map[string]bool{}, 0
	options := tour.Options{Windowed: true, Browser: touch, Touch: touch, Room: paint.Screen{Touchscreen: touch}.Room(size)}
	tour.Walk(t, options, func(screen string, v *view.View) {
		if (touch || testing.Short()) && !tour.IsFirst(screen) {
			return
		}
		gardens := sceneries
		if covered := v.Page != nil && v.Page.Layout == view.List; covered || touch || testing.Short() && screen != "round-party" {
			gardens = gardens[:1]
		}
		for _, name := range theme.Names() {
			for _, scenery := range gardens {
				setting := fmt.Sprint(name, ", ", scenery)
				if meters[setting] == nil {
					meters[setting] = newMeter(size, touch)
				}
				for _, r := range meters[setting].read(dressed(v, name, scenery)) {
					pair := fmt.Sprintf("#%06x on #%06x", r.ink&0xffffff, r.ground&0xffffff)
					if lines++; r.contrast < leastContrast && !reported[pair] {
						reported[pair] = true
						t.Errorf("%s, %s: %q is %s, a contrast of %.2f", setting, screen, r.text, pair, r.contrast)
					}
				}
			}
		}
	})
	if t.Logf("%d lines measured", lines); lines < 1000 {
		t.Error("that is too few for every screen")
	}
}

// dressed returns a view in another theme and garden, and with nothing half faded in.
func dressed(v *view.View, name theme.Name, scenery string) *view.View {
	shown, board, scene, level := *v, *v.Board, *v.Board.Scene, game.Level{}
	if scene.Rules.Level != nil {
		level = *scene.Rules.Level
	}
	level.Scenery = scenery
	scene.Rules.Level, board.Scene, shown.Board = &level, &scene, &board
	shown.Preferences.Theme, shown.Preferences.ReducedMotion = name, true
	return &shown
}

// meter measures each line of text in the painted pixels, before anything later can cover it.
type meter struct {
	painter *window.Painter
	surface canvas.Surface
}

type reading struct {
	text        string
	ink, ground canvas.Pixel
	contrast    float64
}

func newMeter(size image.Point, touch bool) *meter {
	m := &meter{windowtest.NewPainter(windowtest.FakeSprite), canvas.NewSurface(size)}
	m.painter.Touchscreen = touch
	return m
}

func (m *meter) read(v *view.View) (readings []reading) {
	m.painter.OnWrite = func(w paint.Written) {
		// The logo is a picture, whose outline is made of dark copies of its letters.
		logo := v.Page != nil && v.Page.Layout == view.TitleScreen && w.Points > 30 && strings.Contains(v.Page.Title, w.Text)
		if logo || w.Ink.Empty() || !w.Ink.Inset(-1).In(w.Clip) {
			return
		}
		m.painter.Canvas.Paint(m.surface)
		readings = append(readings, measure(windowtest.Picture(m.surface), w))
	}
	m.painter.Draw(m.surface, v)
	return readings
}

// measure takes for the ground each colour that much of the line's border has, and the worst of them counts.
// The ink is what differs most from it, since the edges of letters are soft.
func measure(p windowtest.Picture, w paint.Written) reading {
	border, inside := map[canvas.Pixel]int{}, map[canvas.Pixel]bool{}
	windowtest.Where(w.Ink.Inset(-1), func(x, y int) bool {
		if image.Pt(x, y).In(w.Ink) {
			inside[p.At(x, y)] = true
		} else {
			border[p.At(x, y)]++
		}
		return false
	})
	most := 0
	for _, count := range border {
		most = max(most, count)
	}
	worst := reading{contrast: 21}
	for ground, count := range border {
		if count < most/3 {
			continue
		}
		r := reading{text: w.Text, ground: ground}
		for ink := range inside {
			if c := contrast(ink, ground); c > r.contrast {
				r.ink, r.contrast = ink, c
			}
		}
		if r.contrast <= worst.contrast {
			worst = r
		}
	}
	return worst
}

func contrast(a, b canvas.Pixel) float64 {
	opaque := func(p canvas.Pixel) color.Color { return color.RGBA{uint8(p >> 16), uint8(p >> 8), uint8(p), 0xff} }
	return viewtest.UsualVision.Contrast(opaque(a), opaque(b))
}
