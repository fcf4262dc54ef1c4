package app

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/input"
	"snakegame/internal/store"
)

const (
	hintTime = 4500 * time.Millisecond
	// Something is met once it is this many moves from a player's head.
	meetingRange = 4
)

// hint is said once ever, when a player first meets something.
type hint struct {
	name    string // as it is remembered
	picture view.Picture
	words   string
	met     func(scene *game.Scene, player *game.Contestant) bool
}

const dragHint = "drag"

// allHints has the more urgent first.
var allHints = []hint{
	{dragHint, view.Drag, "Drag anywhere to steer.", nil},
	{"peacock", view.Warning, "The peacock's square is deadly. It steps onto the marks next.", func(s *game.Scene, _ *game.Contestant) bool {
		return s.Peacock != nil
	}},
	{"wrap", view.OpenEdge, "The edges are open: you come back on the other side.", func(s *game.Scene, player *game.Contestant) bool {
		ahead := player.Head()
		for range meetingRange {
			if ahead = ahead.Add(player.Heading().Offset()); s.Board.Blocked(ahead) {
				return s.Board.Wrap && !s.Board.Contains(ahead)
			}
		}
		return false
	}},
	{"rival", view.Rival, "You can pass straight through the computer's snake.", func(s *game.Scene, player *game.Contestant) bool {
		return s.Rival() != nil && !s.Rules.Deadly && s.Board.Distance(player.Head(), s.Rival().Head()) <= meetingRange
	}},
	{"bonus", view.Bonus, "The golden apple is worth more the sooner you reach it.", func(s *game.Scene, _ *game.Contestant) bool {
		return s.Bonus != nil
	}},
}

// hints is the hint of one round that is on show.
type hints struct {
	shown   *view.Item
	until   time.Time
	pointer bool // a finger or the mouse has been used in this round
}

func (h *hints) notice(in input.Input) {
	h.pointer = h.pointer || (in.Device == input.Mouse || in.Device == input.Touch) && in.Action != input.Hover
}

func (h *hints) advance(a *App, s *stage) {
	if s.phase != view.Running || a.now.Before(h.until) {
		return
	}
	h.shown = nil
	for _, hint := range allHints {
		if !slices.Contains(a.Remembered.Hints, hint.name) && h.meets(hint, &s.world.Scene) {
			h.shown, h.until = &view.Item{Label: hint.words, Picture: hint.picture}, a.now.Add(hintTime)
			a.remember(func(r *store.Remembered) { r.Hints = append(r.Hints, hint.name) })
			return
		}
	}
}

func (h *hints) meets(hint hint, scene *game.Scene) bool {
	if hint.name == dragHint {
		return h.pointer
	}
	return slices.ContainsFunc(scene.Players(), func(player *game.Contestant) bool { return hint.met(scene, player) })
}
