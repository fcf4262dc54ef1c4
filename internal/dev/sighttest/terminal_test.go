package sighttest

import (
	"image"
	"slices"
	"testing"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/view"
)

func (s *sitting) inTerminal() []termtest.Row {
	return termtest.Draw(s.t, s.shown, termtest.UsualSize, termtest.Rich, s.shown.Preferences)
}

// mustLeaveTheRows compares the board's rows with what they are when nothing is said, and returns its place.
func (s *sitting) mustLeaveTheRows(what string) image.Rectangle {
	said, bounds := s.inTerminal(), board.LayOut(s.shown, termtest.UsualSize).Bounds()
	s.shown.Page, s.shown.Hint = nil, nil
	if rows := func(all []termtest.Row) string { return termtest.TextOf(all[bounds.Min.Y+1 : bounds.Max.Y-1]) }; rows(said) != rows(s.inTerminal()) {
		s.t.Errorf("%s covers the board:\n%s", what, termtest.TextOf(said))
	}
	return bounds
}

func TestNothingHidesTheGameInATerminal(t *testing.T) {
	for name, spec := range matches() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSitting(t, spec, false, image.Pt(28, 20))
			termtest.MustShow(t, s.inTerminal(), "Press a direction to start", "↑←↓→", "Esc Home")
			ready := s.mustLeaveTheRows("the prompt")
			s.start()
			s.shown.Hint = longHint
			if running := s.mustLeaveTheRows("a hint"); running != ready {
				t.Errorf("the board jumps from %v to %v", ready, running)
			}
			s.finish()
			tallest(s.shown.Page)
			for _, at := range crashSites(s.shown.Board.Scene.Board) {
				crashAt(s.shown.Board, at)
				mark := "><"
				if at.X < 0 {
					mark = "X"
				}
				termtest.MustShow(t, s.inTerminal(), mark, "Esc Home", s.shown.Page.Title, "New snake: Dragon")
			}
		})
	}
}

func TestATerminalsTimelineIsOneTrackWhateverTheReplayIsDoing(t *testing.T) {
	s := newSitting(t, matches()["Clover with seed 3"], false, image.Pt(28, 20))
	s.watchReplay()
	display := termtest.NewDisplay(termtest.UsualSize, termtest.Rich)
	var tracks []image.Rectangle
	look := func(phase view.Phase, texts ...string) {
		if termtest.MustShow(t, display.Draw(t, s.shown), texts...); s.shown.Board.Phase != phase {
			t.Errorf("the phase is %v with %q", s.shown.Board.Phase, texts)
		}
		for _, target := range display.Targets() {
			if target.Input.Action == input.Seek {
				tracks = append(tracks, target.Area)
			}
		}
	}
	look(view.Running, "Replay", "●")
	s.send(input.Input{Action: input.Pause})
	look(view.Paused, "Replay paused", "Resume", "Rewind")
	pointers := input.Pointers{Targets: display.Targets()}
	s.send(pointers.Press(0, tracks[0].Max.Sub(image.Pt(1, 1))))
	look(view.Over, "Replay: You", "Watch again", "━●")
	if len(tracks) != 3 || len(slices.Compact(tracks)) != 1 {
		t.Errorf("the tracks are %v", tracks)
	}
}
