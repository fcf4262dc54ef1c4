package minimap_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/window/board/minimap"
	"snakegame/internal/ui/window/paint"
)

func TestEachPaneOfASplitScreenHasItsOwnersColourAndPortrait(t *testing.T) {
	for players := 1; players <= 4; players++ {
		rules := windowtest.LargestBoard(nil)
		rules.Players = players
		r := windowtest.BareRig(t, rules)
		shown := r.Picture()
		for player, pane := range r.Layout.Board.Areas {
			skin := r.Palette.Skins[player]
			border := shown.Near(image.Pt(paint.Middle(pane).X, pane.Min.Y), skin.Body)
			portrait := shown.Count(image.Rect(0, 0, 44, 44).Add(pane.Min), r.Palette.Eye) > 0
			if want := players > 1; border != want || portrait != want {
				t.Errorf("pane %d of %d: border %v, portrait %v", player+1, players, border, portrait)
			}
		}
	}
}

func TestAnArrowKeepsClearOfThePortrait(t *testing.T) {
	rules := windowtest.LargestBoard(nil)
	rules.Players = 2
	r := windowtest.BareRig(t, rules)
	r.Lay(0, entities.Point{X: 200, Y: 200}, entities.Right, 3)
	r.Paint()
	pane := r.BoardArea()
	upperHalf := image.Rect(pane.Min.X, pane.Min.Y, pane.Max.X, paint.Middle(pane).Y)
	arrow := r.Changes(upperHalf, func() { r.Shown.Foods = []entities.Food{{At: entities.Point{X: 100, Y: 100}}} })
	if badge := minimap.DrawOwner(r.Frame(), r.Viewport()); arrow.Empty() || arrow.Overlaps(badge) {
		t.Errorf("the arrow is at %v and the portrait at %v", arrow, badge)
	}
}
