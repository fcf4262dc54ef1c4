package app

import (
	"fmt"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// watchSpeeds are the multiples of real time at which a pilot or a replay can be watched.
var watchSpeeds = [...]float64{0.25, 0.5, 1, 2, 3, 8, 32, 128}

const normalWatchSpeed = 2

// viewer is what the screens have in common on which nobody steers. The directions
// work their controls, so that any device can.
type viewer struct {
	*series
	*stage
	menu
}

// watch acts on an input, given the card that is shown in a pause.
func (w *viewer) watch(in input.Input, card page) {
	switch {
	case in.Action == input.AutoPause || w.phase == view.Running && interrupts(in) && !in.Repeat:
		if w.phase == view.Running {
			w.menu = w.newMenu(0)
		}
		w.pause()
	case in.Action == input.Faster:
		w.changeSpeed(1)
	case in.Action == input.Slower:
		w.changeSpeed(-1)
	case in.Action == input.Quit && !in.Repeat:
		w.quit()
	case w.phase != view.Running || in.Action == input.Steer || in.Action == input.ShowPath:
		w.menu.handle(card, in)
	}
}

func (w *viewer) changeSpeed(step int) {
	w.watchSpeed = min(max(w.watchSpeed+step, 0), len(watchSpeeds)-1)
	w.speed = watchSpeeds[w.watchSpeed]
}

func (w *viewer) steeringButton(label string, d entities.Direction, press func()) control {
	return w.buttonFor(input.Steering(0, d), view.Item{Label: label}, press)
}

func (w *viewer) speedButtons() []control {
	return []control{
		w.steeringButton("Slower", entities.Down, func() { w.changeSpeed(-1) }),
		w.steeringButton("Faster", entities.Up, func() { w.changeSpeed(1) }),
	}
}

// note puts what is being watched first in the status bar.
func (w *viewer) note(v *view.View, note string) {
	if w.speed != 1 {
		note += fmt.Sprintf(" at %gx", w.speed)
	}
	v.Status.Details = append([]string{note}, v.Status.Details...)
}

// pilotRound is the screen on which a pilot plays.
type pilotRound struct {
	viewer
	game     *store.Game
	showPath bool
}

// planner is a pilot that can say where it means to go.
type planner interface{ Plan() []entities.Point }

func (s *series) newPilotRound(g *store.Game, stage *stage) *pilotRound {
	r := &pilotRound{viewer: viewer{s, stage, s.newMenu(0)}, game: g}
	if r.changeSpeed(0); r.phase == view.Ready {
		r.run()
	}
	return r
}

func (r *pilotRound) card() page {
	p := page{Page: view.Page{Title: "Paused"}}
	p.add(append([]control{r.button("Resume", view.Play, input.Pause, r.run)}, r.skipButton(r.game.Spec, r.stage)...)...)
	p.add(append(r.speedButtons(), r.button("Path", "", input.ShowPath, func() { r.showPath = !r.showPath }))...)
	p.add(r.button("Home", view.Home, input.Home, r.goHome), r.button("Quit", "", input.Quit, r.quit))
	return p
}

func (r *pilotRound) goHome() {
	r.finish(r.game)
	r.Home()
}

func (r *pilotRound) handle(in input.Input) {
	switch {
	case in.Action == input.Back && r.phase == view.Paused && !in.Repeat:
		r.run()
	case in.Action == input.Confirm && r.phase == view.Running && r.game.Skippable(&r.world.Scene):
		r.skip(r.game.Spec)
	case in.Action != input.Steer || in.Direction.Offset().X == 0:
		r.watch(in, r.card())
	}
}

func (r *pilotRound) advance() {
	r.play()
	if r.hearGuests(r.game.Spec); r.phase == view.Over {
		r.showResult(r.game, r.stage, 0)
	}
}

func (r *pilotRound) show(v *view.View) {
	showMatch(v, r.stage, r.game.Spec, 0)
	r.note(v, "Autopilot")
	if v.Hint = r.guests.notice; r.phase == view.Running && r.game.Skippable(&r.world.Scene) {
		v.Hint = r.skipHint()
	}
	if pilot, ok := r.pilots[0].(planner); ok && r.showPath && !v.Board.Stepwise {
		v.Board.Path = pilot.Plan()
	}
	if r.phase == view.Paused {
		v.Page = r.menu.view(r.card())
	}
}

func (r *pilotRound) leave(input.Action) { r.finish(r.game) }
