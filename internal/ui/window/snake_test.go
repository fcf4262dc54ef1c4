package window

import (
	"image"
	"math"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// parked is far from where the tests look.
var parked = entities.Point{X: 22, Y: 16}

func (r *rig) lawn() picture {
	r.lay(0, parked, entities.Right, 2)
	return r.picture()
}

func TestTheHeadStandsBetweenCellsInMidMove(t *testing.T) {
	head := entities.Point{X: 8, Y: 6}
	for _, heading := range entities.Directions() {
		r := bareRig(t, game.Standard())
		lawn, way := r.lawn(), heading.Offset()
		r.lay(0, head, heading, 4)
		// nose returns how far the snake reaches past the centre of its head's cell, in cells.
		nose := func(share float64) float64 {
			r.glideTo(share)
			shown, cell := r.picture(), r.cellArea(head)
			snake, _ := where(cell.Inset(-2*cell.Dx()), func(x, y int) bool { return shown.at(x, y) != lawn.at(x, y) })
			snake = snake.Sub(middle(cell))
			return float64(max(snake.Min.X*way.X+snake.Min.Y*way.Y, snake.Max.X*way.X+snake.Max.Y*way.Y)) / float64(cell.Dx())
		}
		arrived := nose(1)
		if arrived < 0.3 || arrived > 1 {
			t.Errorf("going %v, the nose ends %.2f cells past its cell's centre", heading, arrived)
		}
		for _, share := range []float64{0, 0.25, 0.5, 0.75} {
			if short := arrived - nose(share); math.Abs(short-(1-share)) > 0.1 {
				t.Errorf("going %v, %v of the way there, the nose is %.2f cells short", heading, share, short)
			}
		}
	}
}

func TestAWrappingSnakeShowsAtBothEdges(t *testing.T) {
	for heading, entered := range map[entities.Direction]entities.Point{
		entities.Right: {X: 0, Y: 6}, entities.Left: {X: 29, Y: 6}, entities.Down: {X: 8, Y: 0}, entities.Up: {X: 8, Y: 19},
	} {
		for _, length := range []int{1, 4} {
			r := bareRig(t, game.Standard())
			lawn := r.lawn()
			r.lay(0, entered, heading, length)
			r.glideTo(0.5)
			shown, back := r.picture(), heading.Opposite().Offset()
			for _, cell := range []entities.Point{entered, r.world.Board.Shift(entered, back)} {
				if share := changed(lawn, shown, r.cellArea(cell)); share < 0.25 {
					t.Errorf("going %v, a snake of %d covers %.2f of %v", heading, length, share, cell)
				}
			}
			if changed(lawn, shown, r.cellArea(entered.Add(back)).Intersect(shown.whole())) > 0 {
				t.Errorf("going %v, a snake of %d spills off the board", heading, length)
			}
		}
	}
}

func TestEyesTurnBeforeTheSnakeDoes(t *testing.T) {
	r, head := bareRig(t, game.Standard()), entities.Point{X: 8, Y: 6}
	r.lay(0, head, entities.Right, 4)
	r.glideTo(1)
	r.shown.Gaze[0] = entities.Up
	up := r.picture()
	r.shown.Gaze[0] = entities.Down
	down := r.picture()

	eyes, _ := where(r.boardArea(), func(x, y int) bool { return up.at(x, y) != down.at(x, y) })
	if cell := r.cellArea(head); eyes.Empty() || !eyes.In(cell.Inset(-cell.Dx()/4)) {
		t.Fatalf("the gaze changed %v, and the head is in %v", eyes, cell)
	}
	pupilsUp, _ := where(eyes, func(x, y int) bool { return up.grey(x, y) < down.grey(x, y)-60 })
	pupilsDown, _ := where(eyes, func(x, y int) bool { return down.grey(x, y) < up.grey(x, y)-60 })
	if middle(pupilsUp).Y >= middle(pupilsDown).Y {
		t.Errorf("the pupils are in %v looking up, and in %v looking down", pupilsUp, pupilsDown)
	}
}

func TestTheMouthOpensNearFood(t *testing.T) {
	r, head := bareRig(t, game.Standard()), entities.Point{X: 8, Y: 6}
	r.lay(0, head, entities.Right, 4)
	r.glideTo(1)
	shut := r.picture()
	for distance, opens := range map[int]bool{2: true, 10: false} {
		r.shown.Foods = []entities.Food{{At: head.Add(entities.Point{X: distance})}}
		if share := changed(shut, r.picture(), r.cellArea(head)); (share > 0) != opens {
			t.Errorf("food %d cells off changes %.2f of the head", distance, share)
		}
	}
}

func TestSnakesOfTheSameColoursDifferInGreyscale(t *testing.T) {
	rules := inMode(game.Computer)
	rules.Players = game.MaxPlayers
	for _, name := range theme.Names() {
		r := bareRig(t, rules)
		r.view.Preferences.Theme = name
		r.paint()
		// The painter keeps its palette for as long as the preferences stay the same.
		for i := range r.palette.skins {
			r.palette.skins[i] = r.palette.skins[0]
		}
		r.stamps = newStamps(r.layout.board.cell, len(r.world.Snakes))
		var pictures []picture
		for posing := range r.world.Snakes {
			for i := range r.world.Snakes {
				r.lay(i, parked, entities.Right, 2)
			}
			r.lay(posing, entities.Point{X: 14, Y: 6}, entities.Right, 12)
			pictures = append(pictures, r.picture())
		}
		body := r.cellArea(entities.Point{X: 8, Y: 6}).Union(r.cellArea(entities.Point{X: 11, Y: 6}))
		for i, a := range pictures {
			for j, b := range pictures[:i] {
				_, share := where(body, func(x, y int) bool { return math.Abs(float64(a.grey(x, y)-b.grey(x, y))) > 30 })
				if share < 0.04 {
					t.Errorf("in %s, snakes %d and %d differ in only %.3f of their cells", name, j, i, share)
				}
			}
		}
	}
}

func TestTheViewOfAHugeBoardFollowsEachPlayer(t *testing.T) {
	for _, wrap := range []bool{true, false} {
		rules := game.Standard()
		rules.Width, rules.Height, rules.Players, rules.Wrap = game.MaxSide, game.MaxSide, 2, wrap
		r := bareRig(t, rules)
		r.shown.Phase = view.Over
		for player, head := range []entities.Point{{X: 511, Y: 0}, {X: 200, Y: 300}} {
			r.lay(player, head, entities.Right, 3)
			r.shown.Gaze[player] = entities.Up
			before := r.picture()
			r.shown.Gaze[player] = entities.Down
			if area := r.layout.board.areas[player]; area == (image.Rectangle{}) || changed(before, r.picture(), area) == 0 {
				t.Errorf("with wrap %v, player %d's eyes are not in their view", wrap, player+1)
			}
		}
	}
}

func TestBodyThatDoublesBackEndsRound(t *testing.T) {
	p := piece{toHead: entities.Up, toTail: entities.Up, headRoom: stepsPerCell / 2, tailRoom: 3 * stepsPerCell}
	for _, at := range []spot{{0, bodyRadius}, {bodyRadius, 0}, {-0.6 * bodyRadius, 0.8 * bodyRadius}} {
		if outside := p.spine().locate(at.x, at.y).outside; outside < -0.01 || outside > 0.01 {
			t.Errorf("%v is %.2f cells from the skin, want it on the skin", at, outside)
		}
	}
}

func TestHeadOverhangsTheEdgeThatItRunsAlong(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		rules := inMode(game.Basic)
		rules.Width, rules.Height, rules.Wrap = 8, 8, wrap
		r := bareRig(t, rules)
		r.shown.Phase = view.Over
		r.lay(0, entities.Point{X: 5, Y: 2}, entities.Right, 2)
		away := r.picture()
		r.lay(0, entities.Point{X: 5, Y: 7}, entities.Right, 2)
		if changed(away, r.picture(), r.cellArea(entities.Point{X: 5, Y: 8}).Intersect(r.layout.stage)) == 0 {
			t.Errorf("wrap %v: the head is cut off at the edge", wrap)
		}
	}
}

func TestNoPieceLiesInTwoLumps(t *testing.T) {
	r := bareRig(t, inMode(game.Basic))
	r.paint()
	for range 7 {
		r.world.Snakes[0].Moves++
		r.board.followMeal(game.Event{Kind: game.Ate})
	}
	r.world.Snakes[0].Moves++
	lumps := r.board.lumps(0, 20)
	if len(lumps) < 2 {
		t.Fatalf("seven meals made the lumps %v", lumps)
	}
	for i, lump := range lumps[1:] {
		if lumps[i].segment-1 <= lump.segment+1 {
			t.Errorf("the lumps %v swell the same piece", lumps)
		}
	}
}
