package window

import (
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestAPartialRedrawOfAnyMixEqualsAFullOne(t *testing.T) {
	const mixes = 20
	play := func(t *rapid.T) {
		rules := twisted(game.Twists(rapid.IntRange(0, int(allTwists)).Draw(t, "twists")))
		rules.Mode, rules.Wrap = rapid.SampledFrom(game.Modes()).Draw(t, "mode"), rapid.Bool().Draw(t, "wrap")
		rules.Width, rules.Height = rapid.SampledFrom([]int{12, 20, 90}).Draw(t, "width"), 14
		rules.ExtraFoods, rules.PowerUps, rules.Size = rapid.IntRange(0, 8).Draw(t, "more foods"), true, 9
		prefs := view.Preferences{Theme: rapid.SampledFrom(theme.Names()).Draw(t, "theme"), ReducedMotion: rapid.Bool().Draw(t, "calm")}
		r, ghost, twin := newRig(t, rules, prefs), newRig(t, rules, prefs), New(fakeSprite)
		r.surface, r.shown.Ghost = canvas.NewSurface(image.Pt(400, 300)), &ghost.world.Scene
		for frame := range 14 {
			if player := r.world.Snakes[0]; frame%3 == 1 {
				r.offer(rapid.SampledFrom(eachPower).Draw(t, "power"), r.world.Board.Shift(player.Head(), player.Aim.Offset()))
			}
			for range rapid.IntRange(1, 25).Draw(t, "ticks") {
				r.tick()
				ghost.tick()
				ghost.tick()
			}
			if frame == 13 {
				twin.subject = stampSubject{} // with its caches emptied, it shows up any stamp kept under too vague a key
			}
			full := canvas.NewSurface(r.surface.Size)
			twin.Invalidate()
			twin.Draw(full, &r.view)
			if r.paint(); !slices.Equal(r.surface.Pixels, full.Pixels) {
				t.Fatalf("frame %d differs from a full redraw", frame)
			}
		}
	}
	for seed := range mixes {
		rapid.Custom(func(t *rapid.T) bool { play(t); return true }).Example(seed)
	}
}

func TestFlyingFoodsKeepTheirPairsAndAreNewOnlyOnce(t *testing.T) {
	rules := twisted(game.Portal | game.Winged)
	rules.ExtraFoods = 8
	r := newRig(t, rules, view.Preferences{})
	r.paint()
	before, flown := slices.Clone(r.board.effects.foods), 0
	for r.world.Snakes[0].Moves <= game.MovesPerDrift {
		r.tick()
		r.paint()
	}
	for i, food := range r.board.effects.foods {
		if isNew := food.Look != before[i].Look; isNew != (food.servedAt != before[i].servedAt) || food.pair != 1+i/2 {
			t.Errorf("food %d was %+v and is now %+v", i, before[i], food)
		}
		if food.flight > 0 {
			flown++
		}
	}
	if flown < 14 {
		t.Errorf("only %d of 18 foods are seen to fly", flown)
	}
}

func TestPairsOfPortalsDifferInGreyscale(t *testing.T) {
	rules := twisted(game.Portal)
	rules.ExtraFoods = 8
	r, at := bareRig(t, rules), entities.Point{X: 4, Y: 4}
	r.view.Preferences.Theme = theme.Phone
	var pictures []picture
	for food := range r.world.Foods() {
		food.Look, food.At = 0, parked
	}
	for food := range r.world.Foods() {
		food.At = at
		r.shown.Foods = []entities.Food{*food}
		pictures, food.At = append(pictures, r.picture()), parked
	}
	area := r.cellArea(at).Inset(-r.layout.board.cell / 2)
	for i, a := range pictures {
		for j, b := range pictures[:i] {
			if share, partners := greyChanged(a, b, area), i/2 == j/2; (share == 0) != partners {
				t.Errorf("portals %d and %d differ in %.3f of their pixels", j, i, share)
			}
		}
	}
}

func TestAJumpHasMouthsUntilTheTailIsThrough(t *testing.T) {
	r := bareRig(t, twisted(game.Portal))
	lawn, snake := r.lawn(), r.world.Snakes[0]
	neck, exit := entities.Point{X: 6, Y: 4}, entities.Point{X: 14, Y: 10}
	r.lay(0, neck, entities.Right, 4)
	// A mouth is taller than a body, so it reaches into the row above.
	mouths := func() (count int) {
		shown := r.picture()
		for _, cell := range []entities.Point{neck, exit} {
			if greyChanged(lawn, shown, r.cellArea(cell.Add(entities.Up.Offset()))) > 0.03 {
				count++
			}
		}
		return count
	}
	snake.Advance(exit, entities.Right, 4)
	r.glideTo(0.5)
	shown := r.picture()
	for _, beyond := range []entities.Point{neck.Add(entities.Right.Offset()), exit.Add(entities.Left.Offset())} {
		if cell := r.cellArea(beyond); greyChanged(lawn, shown, cell.Inset(cell.Dx()*2/5)) > 0 {
			t.Errorf("the head shows on %v, beyond a mouth", beyond)
		}
	}
	r.glideTo(1)
	for _, want := range []int{2, 2, 0} {
		snake.Advance(snake.Head().Add(entities.Right.Offset()), entities.Right, 4)
		if got := mouths(); got != want {
			t.Errorf("with the tail on %v there are %d mouths, want %d", snake.Tail(), got, want)
		}
	}
}

func TestATwinHasAHeadAtItsTailAndPointsOutTheNewOne(t *testing.T) {
	tailCovers := func(twists game.Twists) float64 {
		r := bareRig(t, twisted(twists))
		lawn := r.lawn()
		r.lay(0, entities.Point{X: 10, Y: 6}, entities.Right, 6)
		r.glideTo(1)
		return changed(lawn, r.picture(), r.cellArea(r.world.Snakes[0].Tail()))
	}
	if twin, plain := tailCovers(game.Twin), tailCovers(0); twin < 0.8 || plain > 0.6 {
		t.Errorf("a twin's tail covers %.2f of its cell, and a plain one %.2f", twin, plain)
	}

	r := newRig(t, twisted(game.Twin), view.Preferences{ReducedMotion: true})
	head := r.playUntil(t, game.Reversed).At
	atOnce := r.picture()
	r.view.Now += time.Second
	ahead := r.world.Board.Shift(head, r.world.Snakes[0].Aim.Offset())
	if share := greyChanged(atOnce, r.picture(), r.cellArea(ahead)); share < 0.15 {
		t.Errorf("the arrow covers %.2f of the cell ahead of the new head", share)
	}
}

func TestTheGroundShowsThroughExactlyTheHoles(t *testing.T) {
	r := bareRig(t, twisted(game.Cheese))
	lawn, snake := r.lawn(), r.world.Snakes[0]
	r.lay(0, entities.Point{X: 14, Y: 6}, entities.Right, 10)
	for range 2 {
		snake.Advance(snake.Head().Add(entities.Right.Offset()), entities.Right, 10)
		r.glideTo(1)
		shown := r.picture()
		for segment := 1; segment < 7; segment++ {
			share, hole := greyChanged(lawn, shown, r.cellArea(snake.At(segment))), r.world.Hole(snake, segment)
			if hole && (share == 0 || share > 0.2) || !hole && share < 0.5 {
				t.Errorf("segment %d hides %.2f of its cell, and hole is %v", segment, share, hole)
			}
		}
	}
}

func TestWingedFoodGlidesToACellThatIsMarkedAtOnce(t *testing.T) {
	r := bareRig(t, twisted(game.Winged))
	lawn, from, drift := r.lawn(), entities.Point{X: 5, Y: 5}, entities.Point{X: 1, Y: 1}
	r.shown.Foods = []entities.Food{{At: from, Drift: drift}}
	r.paint()
	r.shown.Foods[0].At = from.Add(drift)
	if share := changed(lawn, r.picture(), r.cellArea(from.Add(drift))); share < 0.8 {
		t.Errorf("%.2f of the food's new cell is marked", share)
	}
	last := float64(from.X)
	for range longestFlight / tickTime {
		r.view.Now += tickTime
		r.paint()
		x := r.board.foodSpot(r.board.effects.foods[0]).x
		if x < last || x > last+0.25 {
			t.Fatalf("the food went from %.2f to %.2f in a frame", last, x)
		}
		last = x
	}
	if last != float64(from.X+1) {
		t.Errorf("the food ends at %.2f", last)
	}
}

func TestTheGhostIsFaintAndLiesUnderTheSnake(t *testing.T) {
	r, ghost, head := bareRig(t, game.Standard()), bareRig(t, game.Standard()), entities.Point{X: 10, Y: 6}
	ghost.lay(0, head, entities.Right, 8)
	lawn, cell := r.lawn(), r.cellArea(entities.Point{X: 7, Y: 6})
	r.lay(0, head, entities.Right, 8)
	alone := r.picture()
	r.shown.Ghost = &ghost.world.Scene
	if changed(alone, r.picture(), cell.Inset(cell.Dx()/4)) > 0 {
		t.Error("the ghost shows through the snake")
	}
	haunted := r.lawn()
	if seen, solid := changed(lawn, haunted, cell), greyChanged(lawn, haunted, cell); seen < 0.6 || solid > 0.2 {
		t.Errorf("the ghost tints %.2f of a cell, and hides %.2f", seen, solid)
	}
}
