package window

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/theme"
)

// minimapArea returns where the last picture has its minimap.
func (r *rig) minimapArea() image.Rectangle { return r.board.drawMinimap(r.board.newViewport(0)) }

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
		shown, closeUp := r.picture(), r.board.closeUp(0, r.px(closeUpSide))
		closeUp.area = closeUp.area.Add(r.minimapArea().Max.Sub(closeUp.area.Max))
		right, colors := 0, r.board.scenery.colors
		for i := range r.world.Board.Cells() {
			at, want := r.world.Board.Point(i), colors.Ground
			if r.world.Board.Blocked(at) {
				want = colors.Wall
			}
			if pixel := closeUp.pixel(at); closeUp.shows(at) && canvas.FromPixel(shown.at(pixel.X, pixel.Y)) == want {
				right++
			}
		}
		// The player's mark hides a few.
		if all := 64 * 64; right < all*98/100 {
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
