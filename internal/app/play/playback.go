package play

import (
	"strings"
	"time"

	"snakegame/entities"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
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
func (s *Series) Watch(recorded *replay.Playback) {
	own := *s // whose speed is its own
	own.watchSpeed = 0
	p := &playback{viewer: viewer{series: &own}, replay: recorded}
	p.openMenu()
	p.seek(0, view.Running)
	s.Stack.Open(p)
}

// OpenReplay verifies a recording and shows it, or passes on why it cannot.
func (s *Series) OpenReplay(load func() (*replay.Recording, error), fail func(error)) {
	jobs.Load(s.Keeper.Jobs, func() (*replay.Playback, error) {
		recording, err := load()
		if err != nil {
			return nil, err
		}
		return recording.Play()
	}, func(recorded *replay.Playback, err error) {
		if err != nil {
			fail(err)
		} else {
			s.Watch(recorded)
		}
	})
}

func (p *playback) seek(tick int, phase view.Phase) {
	world, pilots := p.replay.At(tick)
	p.stage = stage.New(p.series.Display, p.replay.Spec, world, pilots)
	p.stage.Until = func() bool { return world.Tick >= p.replay.Ticks }
	p.changeSpeed(0)
	if p.stage.Run(); phase == view.Paused {
		p.stage.Pause()
	}
}

func (p *playback) jump(times int) {
	p.seek(p.stage.World.Tick+times*int(seekSeconds*float64(p.replay.Rules.TickRate())*max(1, p.stage.Speed)), p.stage.Phase)
}

func (p *playback) card() menu.Page {
	card, back := menu.Card(locale.T("Paused")), p.series.Stack.BackButton()
	rewind := steeringButton("Rewind", entities.Left, func() { p.jump(-1) })
	if scene := &p.stage.World.Scene; p.stage.Phase == view.Over {
		if card.Page = describe.Outcome(p.replay.Spec, scene, 1); p.replay.IsParty() {
			describe.AddTally(&card.Page, p.replay.Tallied(scene), scene, 1)
		}
		card.Celebrate = false
		card.Add(menu.Button("Watch again", view.Again, input.Again, func() { p.seek(0, view.Running) }), rewind, back)
	} else {
		card.Add(menu.Button("Resume", view.Play, input.Pause, p.stage.Run), back)
		card.Add(append([]menu.Control{rewind, steeringButton("Forward", entities.Right, func() { p.jump(1) })}, p.speedButtons()...)...)
	}
	if host := p.series.Stack.Host; host.Browser != nil {
		card.Add(menu.Button("Download", view.Download, input.Nothing, func() {
			host.Requests.Download = &view.File{Name: "snakegame-" + strings.ToLower(p.replay.ID) + ".replay", Text: string(p.replay.Format())}
		}))
	}
	return card
}

func (p *playback) Handle(in input.Input) {
	over := p.stage.Phase == view.Over
	if in.Action == input.Home {
		in.Action = input.Back
	}
	if over && in.Action == input.Pause {
		in.Action = input.Confirm
	}
	// A held Right runs into the end, and must not go on to move the focus there.
	if !over || !in.Repeat || in.Direction == entities.Left {
		p.watch(in, p.card())
	}
}

func (p *playback) Advance() {
	if p.stage.Phase != view.Running {
		return
	}
	if p.stage.Play(); p.stage.Phase == view.Over {
		p.endedAt = p.stage.Now()
		p.openMenu()
	}
}

func (p *playback) Show(v *view.View) {
	show(v, p.stage, match.Mark{})
	p.note(v, locale.T("Replay {time} of {length}",
		locale.Text("time", locale.Clock(match.Elapsed(v.Board.Scene))), locale.Text("length", locale.Clock(match.Duration(p.replay.Rules, p.replay.Ticks)))))
	if ending := p.stage.Phase == view.Over && p.stage.Now().Sub(p.endedAt) < stage.EndingTime; ending {
		v.Moving = true
	} else if p.stage.Phase != view.Running {
		v.Page = p.menu.View(p.card())
	}
}
