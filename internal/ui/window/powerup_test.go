package window

import (
	"image"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// poweredRig has played for a second, with reduced motion.
func poweredRig(t *testing.T, mode game.Mode) *rig {
	rules := inMode(mode)
	rules.PowerUps, rules.FairPeacock, rules.Size = true, true, 12
	r := newRig(t, rules, view.Preferences{ReducedMotion: true})
	for r.world.Snakes[0].Len() < rules.Size {
		r.tick()
	}
	return r
}

// settled returns the picture once the effects have passed, with the game standing still.
func (r *rig) settled() picture {
	r.paint()
	r.view.Now += 2 * time.Second
	return r.picture()
}

func TestAPowerUpShowsItsTimeRunningOut(t *testing.T) {
	r, at := bareRig(t, game.Standard()), entities.Point{X: 5, Y: 5}
	r.offer(game.Bell, at)
	fresh, area, last := r.picture(), r.cellArea(at).Inset(-r.layout.board.cell/2), 0.0
	for range 3 {
		r.world.PowerUp.Since -= 3 * game.TicksPerSecond
		r.world.PowerUp.Until -= 3 * game.TicksPerSecond
		drained := greyChanged(fresh, r.picture(), area)
		if drained <= last {
			t.Errorf("three more seconds drain %.3f of the token, after %.3f", drained, last)
		}
		last = drained
	}
}

func TestAShieldAndHoneyShowOnlyWhileTheyLast(t *testing.T) {
	for power, snake := range map[game.Power]int{game.Shield: 0, game.Honey: 1} {
		r := poweredRig(t, game.Computer)
		r.give(t, power)
		r.lay(0, entities.Point{X: 10, Y: 5}, entities.Right, 8)
		r.lay(1, entities.Point{X: 10, Y: 12}, entities.Right, 8)
		r.shown.Stepwise = true // so that honey's slowness shifts nothing
		during := r.settled()
		r.world.Tick += power.Ticks()
		after := r.picture()
		for i, s := range r.world.Snakes {
			area := r.cellArea(s.Head()).Inset(-r.layout.board.cell / 2)
			if share := changed(during, after, area); (share > 0.1) != (i == snake) {
				t.Errorf("%v changes %.2f of the surroundings of head %d", power, share, i)
			}
		}
	}
}

func TestTheShornEndFadesWhereItLay(t *testing.T) {
	r := poweredRig(t, game.Basic)
	r.give(t, game.Shears)
	snake := r.world.Snakes[0]
	cut := snake.At(snake.Len() - 2)
	for moves := snake.Moves; snake.Moves == moves; r.tick() {
		r.paint()
	}
	if share := greyChanged(r.picture(), r.settled(), r.cellArea(cut)); snake.Covers(cut) || share < 0.2 {
		t.Errorf("the cut end covers %.2f of %v", share, cut)
	}
}

func TestThePeacockIsSeenToLeaveAndWhereItWillLand(t *testing.T) {
	r := poweredRig(t, game.Peacock)
	r.paint()
	square := r.board.newViewport(0).square(*r.world.Peacock)
	r.give(t, game.Bell)
	if share := greyChanged(r.picture(), r.settled(), square); r.world.Peacock != nil || share < 0.1 {
		t.Errorf("the leaving peacock covers %.2f of its square", share)
	}
	empty := r.picture()
	r.world.Landing = &entities.Peacock{Corner: entities.Point{X: 2, Y: 2}, Side: 4}
	shown := r.picture()
	marked, _ := where(shown.whole(), func(x, y int) bool { return shown.at(x, y) != empty.at(x, y) })
	if want := r.board.newViewport(0).square(*r.world.Landing); marked != want {
		t.Errorf("%v is marked for a landing on %v", marked, want)
	}
}

func TestASmallStatusBarKeepsWhatMattersMost(t *testing.T) {
	changes := []func(*view.Status){ // the more important first
		func(s *view.Status) { s.Powers[0].Seconds-- },
		func(s *view.Status) { s.Powers[0].Left /= 2 },
		func(s *view.Status) { s.Progress /= 2 },
		func(s *view.Status) { s.Clock = "0:43" },
		func(s *view.Status) { s.Stars.Won-- },
		func(s *view.Status) { s.Lead = "2.5 s ahead" },
		func(s *view.Status) { s.Best = "Best 13" },
	}
	for size, kept := range map[image.Point]int{{400, 300}: 6, {420, 860}: 6, {1000, 736}: 7} {
		r := bareRig(t, game.Standard())
		r.surface = canvas.NewSurface(size)
		s := r.view.Status
		s.Clock, s.Stars, s.Lead, s.Best = "0:42", view.Stars{Won: 2, Of: 3}, "2.4 s ahead", "Best 12"
		s.Length, s.HasGoal, s.Progress = "Length 12 of 34", true, 0.4
		s.Powers = []view.Power{{Picture: view.PowerPicture(game.Shield), Name: "Shield", Seconds: 14, Left: 0.7}}
		for i, change := range changes {
			before := r.picture()
			change(s)
			if shows := changed(before, r.picture(), r.layout.bar) > 0; shows != (i < kept) {
				t.Errorf("in %v, whether change %d shows is %v", size, i, shows)
			}
		}
	}
}
