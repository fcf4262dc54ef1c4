package play

import (
	"snakegame/entities"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// watchSpeeds are the multiples of real time at which a pilot or a replay can be watched.
var watchSpeeds = [...]float64{0.25, 0.5, 1, 2, 3, 8, 32, 128}

const realTime = 2 // its place among them

// viewer is what the screens have in common on which nobody steers. The directions
// work their controls, so that any device can.
type viewer struct {
	series *Series
	stage  *stage.Stage
	menu   menu.Menu
}

func (w *viewer) Stage() *stage.Stage { return w.stage }

func (*viewer) Keys() screen.KeyUse { return screen.KeyUse{} }

func (w *viewer) openMenu() { w.menu = menu.New(w.series.Stack.Devices, 0) }

func (w *viewer) changeSpeed(step int) {
	place := min(max(realTime+w.series.watchSpeed+step, 0), len(watchSpeeds)-1)
	w.series.watchSpeed, w.stage.Speed = place-realTime, watchSpeeds[place]
}

func steeringButton(label locale.Message, picture view.Picture, d entities.Direction, press func()) menu.Control {
	button := menu.Button(label, picture, input.Nothing, press)
	button.Shortcut = input.Steering(0, d)
	return button
}

func (w *viewer) speedButtons() []menu.Control {
	return []menu.Control{
		steeringButton("Slower", view.Slower, entities.Down, func() { w.changeSpeed(-1) }),
		steeringButton("Faster", view.Faster, entities.Up, func() { w.changeSpeed(1) }),
	}
}

// atSpeed adds the speed to what is being watched, unless that is real time.
func (w *viewer) atSpeed(watched string) string {
	if w.stage.Speed == 1 {
		return watched
	}
	return locale.T("{watched} at {speed}x", locale.Text("watched", watched), locale.Text("speed", locale.Number(w.stage.Speed)))
}

// pilotRound is the screen on which a pilot plays.
type pilotRound struct {
	viewer
	game      *store.Game
	botFaults botFaults
}

func newPilotRound(s *Series, g *store.Game, playing *stage.Stage) *pilotRound {
	r := &pilotRound{viewer: viewer{series: s, stage: playing}, game: g}
	r.openMenu()
	if r.changeSpeed(0); playing.Phase == view.Ready {
		playing.Run()
	}
	return r
}

func (r *pilotRound) card() menu.Page {
	p := menu.Card(locale.T("Paused"))
	p.Add(append([]menu.Control{menu.Button("Resume", view.Play, input.Pause, r.stage.Run)}, skipButton(r.stage)...)...)
	p.Add(append(r.speedButtons(), menu.Button("Path", "", input.ShowPath, func() { r.stage.ShowPath = !r.stage.ShowPath }))...)
	p.Add(menu.Button("Home", view.Home, input.Home, func() {
		r.Leave(input.Home)
		r.series.Stack.Home()
	}), menu.Button("Quit", "", input.Quit, r.series.Exits.Quit))
	return p
}

func (r *pilotRound) Handle(in input.Input) {
	switch running := r.stage.Phase == view.Running; {
	case in.Action == input.Back && !running && !in.Repeat:
		r.stage.Run()
	case in.Action == input.Confirm && running && r.stage.Skippable():
		r.stage.Skip()
	case in.Action == input.Steer && in.Direction.Offset().X != 0:
	case in.Action == input.AutoPause || running && interrupts(in) && !in.Repeat:
		if running {
			r.openMenu()
		}
		r.stage.Pause()
	case in.Action == input.Faster:
		r.changeSpeed(1)
	case in.Action == input.Slower:
		r.changeSpeed(-1)
	case in.Action == input.Quit && !in.Repeat:
		r.series.Exits.Quit()
	case !running || in.Action == input.Steer || in.Action == input.ShowPath:
		r.menu.Handle(r.card(), in)
	}
}

func (r *pilotRound) Advance() {
	r.stage.Play()
	if r.botFaults.hear(r.stage, r.series.Keeper.Host.Log); r.stage.Phase == view.Over {
		showResult(r.series, r.game, r.stage, match.Mark{}, r.botFaults.latest)
	}
}

func (r *pilotRound) Show(v *view.View) {
	show(v, r.stage, match.Mark{})
	v.Status.Details = append([]string{r.atSpeed(locale.T("Autopilot"))}, v.Status.Details...)
	if v.Hint = r.botFaults.notice; r.stage.Phase == view.Running && r.stage.Skippable() {
		v.Hint = skipHint(r.series.Stack.Devices)
	}
	if r.stage.Phase == view.Paused {
		v.Page = r.menu.View(r.card())
	}
}

func (r *pilotRound) Leave(input.Action) { r.series.Keeper.leave(r.game) }
