package window

import (
	"image"
	"math"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// minimapArea returns where the last picture has its minimap.
func (r *rig) minimapArea() image.Rectangle { return r.board.drawMinimap(r.board.newViewport(0)) }

// closeUp returns the last picture's close-up, and the part of it that the window shows.
func (r *rig) closeUp() (chart, image.Rectangle) {
	c := r.board.closeUp(0, r.px(closeUpSide))
	c.area = c.area.Add(r.minimapArea().Max.Sub(c.area.Max))
	return c, c.cover(r.board.cellsRound(0, r.boardArea().Size().Div(r.layout.board.cell)))
}

// near reports whether a pixel has a colour, but for rounding.
func (p picture) near(at image.Point, want canvas.Color) bool {
	got := canvas.FromPixel(p.at(at.X, at.Y))
	return max(math.Abs(float64(got.R-want.R)), math.Abs(float64(got.G-want.G)), math.Abs(float64(got.B-want.B))) < 0.01
}

// count returns how many pixels of an area have a colour.
func (p picture) count(area image.Rectangle, color canvas.Color) int {
	_, share := where(area, func(x, y int) bool { return p.near(image.Pt(x, y), color) })
	return round(share * float64(area.Dx()*area.Dy()))
}

func TestTheMinimapShowsANewWallAtOnceUnlessTheDarkHidesIt(t *testing.T) {
	for twists, want := range map[game.Twists]bool{game.Walls: true, game.Walls | game.Dark: false} {
		rules := inMode(game.Basic)
		rules.Width, rules.Height, rules.Twists = 96, 96, twists
		rules.Level = &game.Level{Starts: []entities.Point{{X: 48, Y: 50}}}
		r := gardenRig(t, rules, theme.Garden)
		before := r.picture()
		r.raiseWall(entities.Point{X: 10, Y: 10})
		if shows := changed(before, r.picture(), r.minimapArea()) > 0; shows != want {
			t.Errorf("with %v, a far wall showing is %v", twists, shows)
		}
	}
}

func TestTheCloseUpShowsEveryPassageNearThePlayer(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		rules := largestBoard(narrowMaze(level.Sceneries()[0]))
		rules.Wrap, rules.Level.Starts = wrap, []entities.Point{{X: 10, Y: 500}}
		r := newRig(t, rules, view.Preferences{})
		r.shown.Foods = nil
		shown := r.picture()
		closeUp, frame := r.closeUp()
		right, colors := 0, r.board.scenery.colors
		for i := range r.world.Board.Cells() {
			at, want := r.world.Board.Point(i), colors.Ground
			if r.world.Board.Blocked(at) {
				want = colors.Wall
			}
			pixel := closeUp.pixel(at)
			if !pixel.In(frame) {
				want = want.Mix(canvas.Black, lightShade)
			}
			if closeUp.shows(at) && shown.near(pixel, want) {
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
	rules := largestBoard(narrowMaze(level.Sceneries()[0]))
	rules.Mode = game.Computer
	r := bareRig(t, rules)
	for name, change := range map[string]func(){
		"food":  func() { r.shown.Foods = []entities.Food{{At: entities.Point{X: 100, Y: 20}}} },
		"rival": func() { r.lay(1, entities.Point{X: 30, Y: 200}, entities.Right, 3) },
	} {
		before := r.picture()
		change()
		after, area := r.picture(), r.minimapArea()
		if pixels := changed(before, after, area) * float64(area.Dx()*area.Dy()); pixels < 60 {
			t.Errorf("the %s changes %.0f pixels", name, pixels)
		}
	}
}

func TestARivalAndTheFoodsPinBothShowAtOnePlace(t *testing.T) {
	rules := largestBoard(narrowMaze(level.Sceneries()[0]))
	rules.Mode = game.Computer
	r, far := bareRig(t, rules), entities.Point{X: 100, Y: 200}
	r.shown.Foods = []entities.Food{{At: far}}
	r.lay(1, entities.Point{X: 400, Y: 400}, entities.Right, 3)
	before, area := r.picture(), r.minimapArea()
	r.lay(1, far, entities.Right, 3)
	after := r.picture()
	if alone, shared := before.count(area, r.palette.danger), after.count(area, r.palette.danger); alone < 20 || shared != alone {
		t.Errorf("the pin has %d pixels alone and %d with a rival at it", alone, shared)
	}
	leftHalf := image.Rect(area.Min.X, area.Min.Y, area.Min.X+overviewSide/2, area.Max.Y)
	if pixels := changed(before, after, leftHalf) * float64(leftHalf.Dx()*leftHalf.Dy()); pixels < 60 {
		t.Errorf("only %.0f pixels of the rival show", pixels)
	}
}

func TestTheCloseUpFramesWhatTheWindowShowsInLightAndDark(t *testing.T) {
	rules := largestBoard(narrowMaze(level.Sceneries()[0]))
	rules.Wrap = true
	r := bareRig(t, rules)
	shown := r.picture()
	_, frame := r.closeUp()
	for gap, want := range []canvas.Color{r.palette.gold, r.palette.gold, r.palette.pupil} {
		for _, side := range sides(frame.Inset(-gap-1), 1) {
			if got, all := shown.count(side, want), side.Dx()*side.Dy(); got < all*9/10 {
				t.Errorf("%d of the %d pixels of %v have the frame's colour", got, all, side)
			}
		}
	}
}

func TestAFrameGoesOnBeyondAWrappingEdge(t *testing.T) {
	overview := newChart(entities.NewBoard(100, 100, true), image.Rect(0, 0, 100, 100), 2)
	want := []image.Rectangle{image.Rect(-20, 80, 20, 120), image.Rect(180, 80, 220, 120)}
	if got := overview.covers(image.Rect(90, 40, 110, 60)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheMinimapKeepsClearOfThePlayer(t *testing.T) {
	rules := largestBoard(nil)
	rules.Wrap = false
	r := bareRig(t, rules)
	for back := range 30 {
		head := entities.Point{X: rules.Width - 1 - back, Y: rules.Height - 1 - back/2}
		r.lay(0, head, entities.Right, 3)
		if r.paint(); r.minimapArea().Overlaps(r.cellArea(head)) {
			t.Errorf("it covers a head at %v", head)
		}
	}
}

func TestACrosshairLeadsToThePlayerAcrossADarkOverview(t *testing.T) {
	r := bareRig(t, largestBoard(narrowMaze(level.Sceneries()[0])))
	r.lay(0, entities.Point{X: 400, Y: 128}, entities.Right, 3)
	shown, area := r.picture(), r.minimapArea()
	side := area.Dx() - closeUpSide - chartMargin
	x, row := area.Min.X+5, area.Max.Y-side*3/4
	if line, ground := shown.grey(x, row), shown.grey(x, row+5); line < 150 || ground > 80 {
		t.Errorf("the player's row has a grey of %d, and the ground %d", line, ground)
	}
}
