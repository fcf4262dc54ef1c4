package minimap_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/minimap"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// minimapArea returns where the last picture has its minimap.
func minimapArea(r *windowtest.Rig) image.Rectangle { return minimap.Area(r.Frame(), r.Viewport()) }

func TestTheMinimapShowsANewWallAtOnceUnlessTheDarkHidesIt(t *testing.T) {
	for twists, want := range map[game.Twists]bool{game.Walls: true, game.Walls | game.Dark: false} {
		rules := windowtest.InMode(game.Basic)
		rules.Width, rules.Height, rules.Twists = 96, 96, twists
		rules.Level = &game.Level{Starts: []entities.Point{{X: 48, Y: 50}}}
		r := windowtest.GardenRig(t, rules, theme.Garden)
		before := r.Picture()
		r.RaiseWall(entities.Point{X: 10, Y: 10})
		if shows := windowtest.Changed(before, r.Picture(), minimapArea(r)) > 0; shows != want {
			t.Errorf("with %v, a far wall showing is %v", twists, shows)
		}
	}
}

func TestTheCloseUpShowsEveryPassageNearThePlayer(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		rules := windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0]))
		rules.Wrap, rules.Level.Starts = wrap, []entities.Point{{X: 10, Y: 500}}
		r := windowtest.New(t, rules, view.Preferences{})
		r.Shown.Foods = nil
		shown := r.Picture()
		pixelOf, box := minimap.CloseUp(r.Frame(), r.Viewport())
		right, colors := 0, r.Palette.ColorsOf(garden.Of(r.World.Rules.Level))
		for i := range r.World.Board.Cells() {
			at, want := r.World.Board.Point(i), colors.Ground
			if r.World.Board.Blocked(at) {
				want = colors.Wall
			}
			pixel, shows := pixelOf(at)
			if !pixel.In(box) {
				want = want.Mix(canvas.Black, minimap.LightShade)
			}
			if shows && shown.Near(pixel, want) {
				right++
			}
		}
		// The player's mark and the frame hide a few.
		if all := 64 * 64; right < all*95/100 {
			t.Errorf("with wrap %v, %d of %d cells show as they are", wrap, right, all)
		}
	}
}

func TestTheMinimapShowsFarFoodAndFarSnakes(t *testing.T) {
	rules := windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0]))
	rules.Mode = game.Computer
	r := windowtest.BareRig(t, rules)
	for name, change := range map[string]func(){
		"food":  func() { r.Shown.Foods = []entities.Food{{At: entities.Point{X: 100, Y: 20}}} },
		"rival": func() { r.Lay(1, entities.Point{X: 30, Y: 200}, entities.Right, 3) },
	} {
		before := r.Picture()
		change()
		after, area := r.Picture(), minimapArea(r)
		if pixels := windowtest.Changed(before, after, area) * float64(area.Dx()*area.Dy()); pixels < 60 {
			t.Errorf("the %s changes %.0f pixels", name, pixels)
		}
	}
}

func TestARivalAndTheFoodsPinBothShowAtOnePlace(t *testing.T) {
	rules := windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0]))
	rules.Mode = game.Computer
	r, far := windowtest.BareRig(t, rules), entities.Point{X: 100, Y: 200}
	r.Shown.Foods = []entities.Food{{At: far}}
	r.Lay(1, entities.Point{X: 400, Y: 400}, entities.Right, 3)
	before, area := r.Picture(), minimapArea(r)
	r.Lay(1, far, entities.Right, 3)
	after := r.Picture()
	if alone, shared := before.Count(area, r.Palette.Danger), after.Count(area, r.Palette.Danger); alone < 20 || shared != alone {
		t.Errorf("the pin has %d pixels alone and %d with a rival at it", alone, shared)
	}
	leftHalf := image.Rect(area.Min.X, area.Min.Y, area.Min.X+minimap.OverviewSide/2, area.Max.Y)
	if pixels := windowtest.Changed(before, after, leftHalf) * float64(leftHalf.Dx()*leftHalf.Dy()); pixels < 60 {
		t.Errorf("only %.0f pixels of the rival show", pixels)
	}
}

func TestTheCloseUpFramesWhatTheWindowShowsInLightAndDark(t *testing.T) {
	rules := windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0]))
	rules.Wrap = true
	r := windowtest.BareRig(t, rules)
	shown := r.Picture()
	_, box := minimap.CloseUp(r.Frame(), r.Viewport())
	for gap, want := range []canvas.Color{r.Palette.Gold, r.Palette.Gold, r.Palette.Pupil} {
		for _, side := range paint.Sides(box.Inset(-gap-1), 1) {
			if got, all := shown.Count(side, want), side.Dx()*side.Dy(); got < all*9/10 {
				t.Errorf("%d of the %d pixels of %v have the frame's colour", got, all, side)
			}
		}
	}
}

func TestTheMinimapKeepsClearOfThePlayer(t *testing.T) {
	rules := windowtest.LargestBoard(nil)
	rules.Wrap = false
	r := windowtest.BareRig(t, rules)
	for back := range 30 {
		head := entities.Point{X: rules.Width - 1 - back, Y: rules.Height - 1 - back/2}
		r.Lay(0, head, entities.Right, 3)
		if r.Paint(); minimapArea(r).Overlaps(r.CellArea(head)) {
			t.Errorf("it covers a head at %v", head)
		}
	}
}

func TestACrosshairLeadsToThePlayerAcrossADarkOverview(t *testing.T) {
	r := windowtest.BareRig(t, windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0])))
	r.Lay(0, entities.Point{X: 400, Y: 128}, entities.Right, 3)
	shown, area := r.Picture(), minimapArea(r)
	side := area.Dx() - minimap.CloseUpSide - minimap.ChartMargin
	x, row := area.Min.X+5, area.Max.Y-side*3/4
	if line, ground := shown.Grey(x, row), shown.Grey(x, row+5); line < 150 || ground > 80 {
		t.Errorf("the player's row has a grey of %d, and the ground %d", line, ground)
	}
}
