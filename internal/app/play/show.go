package play

import (
	"slices"

	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

var captions = [...]locale.Message{view.Paused: "{scores} - paused", view.Over: "{scores} - game over"}

// show puts a stage and its status bar in a view. Best is the first player's mark to beat, or zero.
func show(v *view.View, s *stage.Stage, best match.Mark) {
	v.Board, v.Moving = s.Board(), s.Phase == view.Running
	describe.AddTags(v.Board, s.Spec)
	v.Status, v.Caption = s.Words(v.Board, func() (*view.Status, string) {
		status, scores := describe.Status(s.Spec, v.Board, best), describe.Scoreline(s.Spec, v.Board.Scene)
		if s.Ghost != nil {
			status.Lead, status.Ahead = s.Ghost.Lead(v.Board.Scene)
		}
		if caption := captions[v.Board.Phase]; caption != "" {
			scores = locale.T(caption, locale.Text("scores", scores))
		}
		return status, screen.Caption(scores)
	})
}

// strip returns a page that stands beside the board.
func strip(title string, buttons ...menu.Control) menu.Page {
	p := menu.Page{Page: view.Page{Layout: view.Strip, Title: title}}
	p.Add(buttons...)
	return p
}

// interrupts reports whether an input pauses a game that is running. No one key ends it.
func interrupts(in input.Input) bool {
	return slices.Contains([]input.Action{input.Pause, input.Confirm, input.Back, input.Home, input.Quit}, in.Action)
}

// skipButton ends a round in which only computers are left. In any other there is none.
func skipButton(s *stage.Stage) []menu.Control {
	if !s.Skippable() {
		return nil
	}
	return []menu.Control{menu.Button("Skip to the result", view.Continue, input.NextLevel, s.Skip)}
}

func skipHint(devices *menu.Devices) *view.Item {
	if key := devices.KeyFor(input.Input{Action: input.Confirm}); key != "" {
		return &view.Item{Picture: view.Bot, Label: locale.T("Only bots are left. {key} skips the rest.", locale.Text("key", key))}
	}
	return &view.Item{Picture: view.Bot, Label: locale.T("Only bots are left. Pause to skip the rest.")}
}
