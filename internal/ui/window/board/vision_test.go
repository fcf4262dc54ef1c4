package board_test

import (
	"image"
	"image/color"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/svg"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// standsOut returns the share of an area that has a contrast of 3 with the bare ground, in the vision in which that is least.
func standsOut(shown, bare windowtest.Picture, area image.Rectangle) float64 {
	at := func(p windowtest.Picture, x, y int) color.Color {
		return color.RGBA{uint8(p.At(x, y) >> 16), uint8(p.At(x, y) >> 8), uint8(p.At(x, y)), 0xff}
	}
	least := 1.0
	for _, vision := range viewtest.Visions {
		_, share := windowtest.Where(area, func(x, y int) bool {
			return shown.At(x, y) != bare.At(x, y) && vision.Contrast(at(shown, x, y), at(bare, x, y)) >= 3
		})
		least = min(least, share)
	}
	return least
}

// inEveryGarden gives a test a bare board of the real art.
func inEveryGarden(t *testing.T, twists game.Twists, test func(t *testing.T, r *windowtest.Rig, bare windowtest.Picture)) {
	for _, name := range theme.Names() {
		for _, scenery := range level.Sceneries() {
			t.Run(string(scenery)+" in "+string(name), func(t *testing.T) {
				rules := windowtest.GardenRules(scenery)
				rules.Twists = twists
				r := windowtest.GardenRig(t, rules, name)
				r.Painter, r.Surface = window.New(svg.Rasterize), canvas.NewSurface(image.Pt(520, 400))
				r.Lay(0, entities.Point{X: 16, Y: 11}, entities.Right, 2)
				test(t, r, r.Picture())
			})
		}
	}
}

var openGround = entities.Point{X: 8, Y: 8}

func TestEveryFoodStandsOutInEveryVision(t *testing.T) {
	inEveryGarden(t, 0, func(t *testing.T, r *windowtest.Rig, bare windowtest.Picture) {
		for kind := 0; kind == 0 || images.Food(kind) != images.Food(0); kind++ {
			r.Shown.Foods = []entities.Food{{At: openGround, Look: kind}}
			if got := standsOut(r.Picture(), bare, r.CellArea(openGround)); got < 0.15 {
				t.Errorf("the %s stands out in only %.2f of its cell", images.Food(kind), got)
			}
		}
	})
}

func TestWingsAndTheirArrowStandOutInEveryVision(t *testing.T) {
	inEveryGarden(t, game.Winged, func(t *testing.T, r *windowtest.Rig, bare windowtest.Picture) {
		food := entities.Food{At: openGround, Drift: entities.Point{X: 1, Y: 1}}
		r.Shown.Foods = []entities.Food{food}
		shown := r.Picture()
		wing, arrow := standsOut(shown, bare, r.CellArea(food.At.Add(entities.Left.Offset()))), standsOut(shown, bare, r.CellArea(food.At.Add(food.Drift)))
		if wing < 0.075 || arrow < 0.05 {
			t.Errorf("a wing stands out in %.2f of its cell, and the arrow in %.2f", wing, arrow)
		}
	})
}

func TestTheBeadsAndHolesOfEveryLookStandOutInEveryVision(t *testing.T) {
	inEveryGarden(t, game.Cheese, func(t *testing.T, r *windowtest.Rig, bare windowtest.Picture) {
		r.Lay(0, openGround.Add(entities.Point{X: 4}), entities.Right, 9)
		for _, l := range look.Wearable() {
			r.Shown.Seats = []view.Seat{{Look: l, Local: true}}
			shown := r.Picture()
			for _, segment := range []int{3, 4} {
				if got := standsOut(shown, bare, r.CellArea(r.World.Snakes[0].At(segment))); got < 0.05 {
					t.Errorf("segment %d of %s stands out in only %.2f of its cell", segment, l.ID(), got)
				}
			}
		}
	})
}
