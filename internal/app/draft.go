package app

import (
	"cmp"
	"slices"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// draft is a match that is being chosen, by Play or the lobby, and their page of twists.
type draft struct {
	display *stage.Display
	stack   *screen.Stack
	choices *match.Choices
	spec    func() match.Spec
	play    func(match.Spec) // is given a match that can be played

	previewed match.Spec
	preview   *stage.Demo
	fault     string // why the choices cannot be played; there is then no preview
}

// refresh follows any change of the choices.
func (d *draft) refresh() {
	spec := d.spec()
	if spec.Rules == d.previewed.Rules && spec.Rival == d.previewed.Rival && slices.Equal(spec.Players, d.previewed.Players) {
		return
	}
	_, _, err := spec.Start()
	if d.previewed, d.preview, d.fault = spec, nil, ""; err == nil {
		d.preview, err = stage.NewDemo(d.display, spec)
	}
	if slices.ContainsFunc(spec.Players, func(seat match.Seat) bool { return seat.Program != nil && seat.Program.Check(spec.Rules) != nil }) {
		// The bot's own refusal advises options, which are no help on screen.
		d.fault = locale.T("Your own bot can play only a duel, with no level, twist, power-up, peacock or hearts.")
	} else if err != nil {
		d.fault = locale.Sentence(err.Error())
	}
}

func (d *draft) start() {
	if d.refresh(); d.preview != nil { // or else the page says why
		d.play(d.spec())
	}
}

func (d *draft) startButton() menu.Control {
	start := menu.Button("Start", view.Play, input.Nothing, d.start)
	start.Main = true
	return start
}

// speedChoice hands each step to keep as it is taken.
func (d *draft) speedChoice(keep func(match.SpeedStep)) menu.Control {
	rules := d.spec().Rules
	step := match.StepOf(rules.Speed, rules.Gentle)
	item := termEntry(view.Speed, "Speed", step.Term())
	if rules.Pace != game.BySpeed && !rules.Gentle {
		item.Note = locale.Title("{pace}; this sets points", locale.Text("pace", terms.Pace(rules)))
	}
	return menu.Stepper(item, func(by int) { keep(menu.Step(step, match.SpeedSteps(), by)) })
}

// termEntry shows a term as the value of a label, with its summary below.
func termEntry(picture view.Picture, label locale.Message, term terms.Term) view.Item {
	return menu.Entry(picture, locale.T(label), locale.Title(term.Name), locale.Title(term.Summary))
}

// draftScreen is a page of a draft's choices, beside a demo of the match.
type draftScreen struct {
	*screen.List
	draft *draft
}

func (s draftScreen) Advance() {
	if s.draft.refresh(); s.draft.preview != nil {
		s.draft.preview.Play()
	}
}

func (s draftScreen) Show(v *view.View) {
	s.List.Show(v)
	v.Page.HasPreview, v.Page.Problem = true, cmp.Or(s.draft.fault, v.Page.Problem)
	if demo := s.draft.preview; demo != nil {
		v.Page.Preview, v.Moving = demo.Board(), demo.Moving()
	}
}
