package window

import (
	"image"
	"testing"

	"snakegame/entities"
)

func TestEachPaneOfASplitScreenHasItsOwnersColourAndPortrait(t *testing.T) {
	for players := 1; players <= 4; players++ {
		rules := largestBoard(nil)
		rules.Players = players
		r := bareRig(t, rules)
		shown := r.picture()
		for player, pane := range r.layout.board.areas {
			skin := r.palette.skins[markingOf(r.shown.Scene, player)]
			border := shown.near(image.Pt(middle(pane).X, pane.Min.Y), skin.body)
			portrait := shown.count(image.Rect(0, 0, 44, 44).Add(pane.Min), r.palette.eye) > 0
			if want := players > 1; border != want || portrait != want {
				t.Errorf("pane %d of %d: border %v, portrait %v", player+1, players, border, portrait)
			}
		}
	}
}

func TestAnArrowKeepsClearOfThePortrait(t *testing.T) {
	rules := largestBoard(nil)
	rules.Players = 2
	r := bareRig(t, rules)
	r.lay(0, entities.Point{X: 200, Y: 200}, entities.Right, 3)
	r.paint()
	pane := r.boardArea()
	upperHalf := image.Rect(pane.Min.X, pane.Min.Y, pane.Max.X, middle(pane).Y)
	arrow := r.changes(upperHalf, func() { r.shown.Foods = []entities.Food{{At: entities.Point{X: 100, Y: 100}}} })
	if badge := r.board.drawOwner(r.board.newViewport(0)); arrow.Empty() || arrow.Overlaps(badge) {
		t.Errorf("the arrow is at %v and the portrait at %v", arrow, badge)
	}
}
