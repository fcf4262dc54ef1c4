package play

import (
	"math"
	"strings"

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
	replay    *replay.Playback
	paused    bool // and stays so through a seek, even by way of the end
	held      bool // a pointer is down on the timeline
	draggedTo *int // the tick to seek, once a frame however fast the pointer moves
}

// Watch shows a replay, over the present screen if there is one.
func (s *Series) Watch(recorded *replay.Playback) {
	own := *s // whose speed is its own
	own.watchSpeed = 0
	p := &playback{viewer: viewer{series: &own}, replay: recorded}
	p.openMenu()
	p.seek(0)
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

func (p *playback) seek(tick int) {
	world, pilots := p.replay.At(tick)
	p.stage = stage.New(p.series.Display, p.replay.Spec, world, pilots)
	p.stage.Until = func() bool { return world.Tick >= p.replay.Ticks }
	p.changeSpeed(0)
	if p.stage.Run(); p.stage.Until() {
		p.stage.Phase = view.Over
	} else if p.paused {
		p.stage.Pause()
	}
}

func (p *playback) jump(times int) {
	p.seek(p.stage.World.Tick + times*int(seekSeconds*float64(p.replay.Rules.TickRate())*max(1, p.stage.Speed)))
}

func (p *playback) pause() {
	p.paused = true
	p.stage.Pause()
}

// play goes on, or begins again at the end.
func (p *playback) play() {
	if p.paused = false; p.stage.Phase == view.Over {
		p.seek(0)
	}
	p.stage.Run()
}

// controls has the same buttons in the same places, whatever the replay is doing.
func (p *playback) controls() menu.Page {
	first := menu.Button("Pause", view.Pause, input.Pause, p.pause)
	switch p.stage.Phase {
	case view.Paused:
		first = menu.Button("Resume", view.Play, input.Pause, p.play)
	case view.Over:
		first = menu.Button("Watch again", view.Again, input.Again, p.play)
	}
	buttons := append([]menu.Control{
		first,
		steeringButton("Rewind", view.Rewind, entities.Left, func() { p.jump(-1) }),
		steeringButton("Forward", view.Forward, entities.Right, func() { p.jump(1) }),
	}, p.speedButtons()...)
	if host := p.series.Stack.Host; host.Browser != nil {
		buttons = append(buttons, menu.Button("Download", view.Download, input.Nothing, func() {
			host.Requests.Download = &view.File{Name: "snakegame-" + strings.ToLower(p.replay.ID) + ".replay", Text: string(p.replay.Format())}
		}))
	}
	return strip(p.title(), append(buttons, p.series.Stack.BackButton())...)
}

func (p *playback) title() string {
	switch p.stage.Phase {
	case view.Paused:
		return p.atSpeed(locale.T("Replay paused"))
	case view.Over:
		return locale.T("Replay: {ending}", locale.Text("ending", describe.Verdict(p.replay.Spec, &p.stage.World.Scene)))
	}
	return p.atSpeed(locale.T("Replay"))
}

func (p *playback) Handle(in input.Input) {
	p.held = in.Action == input.Seek && in.Repeat
	switch {
	case in.Action == input.Seek:
		p.draggedTo = new(int(math.Round(in.Share * float64(p.replay.Ticks))))
	case in.Action == input.Faster:
		p.changeSpeed(1)
	case in.Action == input.Slower:
		p.changeSpeed(-1)
	case in.Repeat && in.Action != input.Steer:
	case in.Action == input.AutoPause || in.Action == input.Quit && p.stage.Phase == view.Running:
		p.pause()
	case in.Action == input.Quit:
		p.series.Exits.Quit()
	case in.Action == input.Home:
		p.series.Stack.Back()
	default:
		p.menu.Handle(p.controls(), in)
	}
}

func (p *playback) Advance() {
	if p.draggedTo != nil {
		p.seek(*p.draggedTo)
		p.draggedTo = nil
	}
	if !p.held {
		p.stage.Play()
	}
}

func (p *playback) Show(v *view.View) {
	show(v, p.stage, match.Mark{})
	v.Page, v.Timeline = p.menu.View(p.controls()), &view.Timeline{
		Time: locale.Clock(match.Elapsed(v.Board.Scene)), Length: locale.Clock(match.Duration(p.replay.Rules, p.replay.Ticks)),
		Share: float64(p.stage.World.Tick) / float64(max(1, p.replay.Ticks)),
	}
}
