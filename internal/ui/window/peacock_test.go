package window

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/theme"
)

func TestThePeacocksMarkedAreaIsExactlyItsDeadlyCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := inMode(game.Peacock)
		rules.Width, rules.Height = rapid.IntRange(12, 30).Draw(t, "width"), rapid.IntRange(12, 24).Draw(t, "height")
		r := bareRig(t, rules)
		r.view.Preferences.Theme = rapid.SampledFrom(theme.Names()).Draw(t, "theme")
		r.rasterize = func(_ images.Sprite, pixels int) (*image.NRGBA, error) {
			return image.NewNRGBA(image.Rect(0, 0, pixels, pixels)), nil // the ground shows through the bird
		}
		board, peacock, snake := r.world.Board, *r.world.Peacock, r.world.Snakes[0].Head()
		peacock.Corner = board.Point(rapid.IntRange(0, board.Cells()-1).Draw(t, "corner"))
		step := rapid.IntRange(-1, 1)
		peacock.Next = entities.Point{X: step.Draw(t, "step x"), Y: step.Draw(t, "step y")}
		next := peacock.Stepped(board)
		with := func(p *entities.Peacock) picture {
			r.world.Peacock = p
			return r.picture()
		}
		shown, stepped, lawn := with(&peacock), with(&entities.Peacock{Corner: next.Corner, Side: next.Side}), with(nil)

		for i := range board.Cells() {
			cell := board.Point(i)
			marked := changed(lawn, shown, r.cellArea(cell))
			switch {
			case board.Distance(cell, snake) <= 2:
			case peacock.Covers(board, cell):
				if marked < 0.9 {
					t.Fatalf("%v kills, but only %.2f of it is marked", cell, marked)
				}
			case next.Covers(board, cell):
				if unlike := changed(stepped, shown, r.cellArea(cell)); marked < 0.1 || unlike < 0.4 {
					t.Fatalf("%v is next: %.2f of it is marked, and %.2f is unlike a deadly cell", cell, marked, unlike)
				}
			case marked > 0:
				t.Fatalf("%v is safe, but %.2f of it is marked", cell, marked)
			}
		}
	})
}

func TestThePeacockStandsOnItsSquare(t *testing.T) {
	r := bareRig(t, inMode(game.Peacock))
	shown, peacock := r.picture(), r.world.Peacock
	r.Painter = New(func(sprite images.Sprite, pixels int) (*image.NRGBA, error) {
		return fakeSprite("other"+sprite, pixels)
	})
	other := r.picture()
	bird, _ := where(r.boardArea(), func(x, y int) bool { return shown.at(x, y) != other.at(x, y) })
	square := r.cellArea(peacock.Corner).Union(r.cellArea(peacock.Corner.Add(entities.Point{X: peacock.Side - 1, Y: peacock.Side - 1})))
	if !bird.In(square) || bird.Dx() < square.Dx()/2 {
		t.Errorf("the bird is in %v and its square is %v", bird, square)
	}
}
