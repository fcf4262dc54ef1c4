package board

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
)

// round is what the picture remembers of a round, beyond what the rules do.
type round struct {
	generation int
	newBest    bool
	burrows    []entities.Point // for each snake, unless the round was joined part way
	sparks     sparks
	foods      foods
	meals      meals
	beacons    beacons
	dead       deadSnakes
	cutting    cutting
	twists     twists
}

func (r *round) begin(fr *frame.Frame, garden *scenery.Painter, newBest bool) {
	scene := fr.Shown.Scene
	*r = round{
		generation: fr.Shown.Generation, newBest: newBest,
		meals: meals{eaten: make([][]meal, len(scene.Snakes))}, beacons: make(beacons, len(scene.Snakes)),
	}
	r.twists = newTwists(scene.Rules.Twists, parts{garden, &r.foods, &r.meals, r.beacons})
	for _, snake := range scene.Snakes {
		if scene.Tick == 0 {
			r.burrows = append(r.burrows, snake.Head())
		}
	}
}

// react starts the effects of an event.
func (r *round) react(fr *frame.Frame, event game.Event) {
	t, at := &fr.Palette, paint.PointOf(event.At)
	switch event.Kind {
	case game.Ate, game.AteBonus:
		r.meals.add(fr, event, r.foods.at(event.At), &r.sparks)
	case game.Died:
		r.sparks.burst(fr, at, 14, 2.2, t.Gold, t.Eye, t.Danger)
	case game.Cleared:
		r.dead.add(fr, event)
	case game.TookPowerUp:
		if celebratePowerUp(fr, event, &r.sparks); event.Power == game.Shears {
			r.cutting.begin(fr, event.Snake)
		}
	case game.PowerUpAppeared:
		r.sparks.burst(fr, at, 8, 1.3, t.Eye, t.Tint(paint.BubbleColor))
	case game.ShieldBroke:
		burstShield(fr, event, &r.sparks)
	case game.LostHeart:
		breakHeart(fr, event, &r.sparks)
	case game.CurledUp:
		curlUp(fr, event, &r.sparks)
	case game.RivalFinished:
		r.sparks.burst(fr, at, 30, 4, t.Gold, t.Skins[look.Rival].Body)
	case game.Finished:
		r.sparks.burst(fr, at, 70, 9, t.Confetti()...)
	}
	for _, twist := range r.twists {
		twist.react(fr, event)
	}
}

// follow moves the effects on, after the frame's events. A food that is new was served at servedAt.
func (r *round) follow(fr *frame.Frame, servedAt time.Duration, newBest bool) {
	for _, twist := range r.twists {
		twist.follow(fr)
	}
	if newBest && !r.newBest {
		r.newBest = true
		head := paint.PointOf(fr.Shown.Scene.Snakes[fr.Shown.LocalSnake(0)].Head())
		r.sparks.float(fr, locale.T("New best!"), head.Plus(entities.Up.Offset(), 1), 24, fr.Palette.Gold, 1600*time.Millisecond)
		r.sparks.burst(fr, head, 22, 3.5, fr.Palette.Confetti()...)
	}
	r.dead.follow(fr, &r.sparks)
	r.foods.follow(fr, r.twists, func(at entities.Point) time.Duration { return r.dead.servingTime(fr, at, servedAt) })
	r.cutting.follow(fr, &r.sparks)
}
