package app

import (
	"errors"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// draft is a match that is being chosen, by Play or the lobby, and their page of twists.
type draft struct {
	choices *match.Choices
	spec    func() match.Spec
	started func()

	preview *demo
	fault   error // why the choices cannot be played; there is then no preview
}

// draftScreen is a page of a draft's choices, beside a demo of the match.
type draftScreen struct {
	*sheet
	*draft
}

// refresh follows a change of the choices.
func (s *draftScreen) refresh() {
	spec := s.spec()
	s.preview = nil
	if _, _, s.fault = spec.Start(); s.fault == nil {
		s.preview, s.fault = s.newDemo(spec)
	} else if slices.ContainsFunc(spec.Guests, func(guest match.Guest) bool { return guest.Check(spec.Rules) != nil }) {
		// The guest's own refusal advises options, which are no help on screen.
		s.fault = errors.New("your own bot can play only a duel, with no level, twist, power-up or peacock")
	}
}

func (s *draftScreen) advance() {
	if s.preview != nil {
		s.preview.play()
	}
}

func (s *draftScreen) show(v *view.View) {
	s.sheet.show(v)
	if s.fault != nil {
		v.Page.Problem = sentence(s.fault.Error())
		return
	}
	v.Page.Preview, v.Moving = s.preview.board(), s.preview.moving()
}

func (s *draftScreen) startButton() control {
	start := s.button("Start", view.Play, input.Nothing, s.start)
	start.main = true
	return start
}

func (s *draftScreen) start() {
	if s.Play(s.spec()) == nil { // or else the page says why
		s.started()
	}
}
