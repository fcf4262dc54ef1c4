package app

import (
	"fmt"
	"time"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

const seekSeconds = 5

// playback is the screen that shows a replay.
type playback struct {
	viewer
	replay  *replay.Playback
	endedAt time.Time
}

// Watch shows a replay, over the present screen if there is one.
func (a *App) Watch(recorded *replay.Playback) {
	p := &playback{viewer: viewer{series: a.newSeries()}, replay: recorded}
	p.seek(0, view.Running)
	a.open(p)
}

// openReplay verifies a recording and shows it, or passes on why it cannot.
func (a *App) openReplay(load func() (*replay.Recording, error), fail func(error)) {
	var recorded *replay.Playback
	var err error
	a.await(func() {
		var recording *replay.Recording
		if recording, err = load(); err == nil {
			recorded, err = recording.Play()
		}
	}, func() {
		if err != nil {
			fail(err)
			return
		}
		a.Watch(recorded)
	})
}

func (p *playback) seek(tick int, phase view.Phase) {
	p.stage = p.newStage(p.replay.At(tick))
	p.lastTick = p.replay.Ticks
	p.changeSpeed(0)
	if p.run(); phase == view.Paused {
		p.pause()
	}
}

func (p *playback) skip(times int) {
	p.seek(p.world.Tick+times*int(seekSeconds*float64(p.world.Rules.TickRate())*max(1, p.speed)), p.phase)
}

func (p *playback) card() page {
	rewind := p.steeringButton("Rewind", entities.Left, func() { p.skip(-1) })
	if p.phase == view.Over {
		card := outcomeCard(p.replay.Spec, &p.world.Scene, 1)
		if p.replay.IsParty() {
			addTally(&card, p.replay.Tallied(&p.world.Scene), &p.world.Scene, 1)
		}
		card.Celebrate = false
		card.add(p.button("Watch again", view.Again, input.Again, func() { p.seek(0, view.Running) }), rewind, p.backButton())
		card.add(p.downloadButtons()...)
		return card
	}
	card := page{Page: view.Page{Title: "Paused"}}
	card.add(p.button("Resume", view.Play, input.Pause, p.run), p.backButton())
	card.add(append([]control{rewind, p.steeringButton("Forward", entities.Right, func() { p.skip(1) })}, p.speedButtons()...)...)
	card.add(p.downloadButtons()...)
	return card
}

func (p *playback) handle(in input.Input) {
	if in.Action == input.Home {
		in.Action = input.Back
	}
	if p.phase == view.Over && in.Action == input.Pause {
		in.Action = input.Confirm
	}
	// A held Right runs into the end, and must not go on to move the focus there.
	if p.phase != view.Over || !in.Repeat || in.Direction == entities.Left {
		p.watch(in, p.card())
	}
}

func (p *playback) advance() {
	if p.phase != view.Running {
		return
	}
	if p.play(); p.phase == view.Over {
		p.endedAt, p.menu = p.now, p.newMenu(0)
	}
}

func (p *playback) show(v *view.View) {
	showMatch(v, p.stage, p.replay.Spec, 0)
	rules := p.world.Rules
	p.note(v, fmt.Sprintf("Replay %s of %s", playingTime(v.Board.Scene.Tick, rules), playingTime(p.replay.Ticks, rules)))
	if ending := p.phase == view.Over && p.now.Sub(p.endedAt) < endingTime; ending {
		v.Moving = true
	} else if p.phase != view.Running {
		v.Page = p.menu.view(p.card())
	}
}
