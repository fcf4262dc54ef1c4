package paint_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view/theme"
)

func shown(c canvas.Color) color.Color {
	return colorful.Color{R: float64(c.R), G: float64(c.G), B: float64(c.B)}
}

func TestSnakesThatMayMeetDifferInColour(t *testing.T) {
	for _, name := range []theme.Name{theme.Garden, theme.Night, theme.Contrast} {
		skins := paint.NewPalette(name, nil).Skins
		for a := range look.Count {
			for b := range a {
				if got := viewtest.UsualVision.Difference(shown(skins[a].Body), shown(skins[b].Body)); got < 25 && !a.Resembles(b) {
					t.Errorf("in %s, %s and %s differ by %.0f", name, a.ID(), b.ID(), got)
				}
			}
		}
	}
}

// The starters are lighter or darker than the rival too, so that a new player needs no sense of hue at all.
func TestEveryLookDiffersFromTheRivalInEveryVision(t *testing.T) {
	for sight, vision := range viewtest.Visions {
		for _, name := range theme.Names() {
			skins := paint.NewPalette(name, nil).Skins
			for _, l := range look.Wearable() {
				body, rival := shown(skins[l].Body), shown(skins[look.Rival].Body)
				difference, contrast := vision.Difference(body, rival), vision.Contrast(body, rival)
				if difference < 25 || contrast < 2 && slices.Contains(look.Starters(), l) {
					t.Errorf("in %s with %s, %s differs by %.0f, with a contrast of %.1f", name, sight, l.ID(), difference, contrast)
				}
			}
		}
	}
}

func TestEverySnakeOrItsEdgeStandsOutFromEveryGroundInEveryVision(t *testing.T) {
	for sight, vision := range viewtest.Visions {
		for _, name := range theme.Names() {
			for _, scenery := range level.Sceneries() {
				colors := paint.NewPalette(name, nil).In(garden.Of(&game.Level{Scenery: string(scenery)}))
				for l := range look.Count {
					skin, ground := colors.Skins[l], shown(colors.Lawn)
					if got := max(vision.Contrast(shown(skin.Body), ground), vision.Contrast(shown(colors.Edge(skin.Body, skin.Outline)), ground)); got < 3 {
						t.Errorf("%s in %s with %s: %s has a contrast of %.1f", scenery, name, sight, l.ID(), got)
					}
				}
			}
		}
	}
}

// Orange and green are one hue to those who cannot tell red from green.
func TestTheFirstTwoPlayersAreLighterOrDarkerThanTheLawnInEveryVision(t *testing.T) {
	for sight, vision := range viewtest.Visions {
		for _, name := range theme.Names() {
			colors := paint.NewPalette(name, nil)
			for _, l := range []look.Look{look.Diamond, look.Dotty} {
				if got := vision.Contrast(shown(colors.Skins[l].Body), shown(colors.Lawn)); got < 2 {
					t.Errorf("in %s with %s, %s has a contrast of %.2f", name, sight, l.ID(), got)
				}
			}
		}
	}
}
