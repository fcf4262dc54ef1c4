package app

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

const (
	hintTime = 4500 * time.Millisecond
	// A hint that was on show for less than this is given again.
	readingTime = 2 * time.Second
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

// These two hints are not about the scene.
const dragHint, ghostHint = "drag", "ghost"

// allHints has the more urgent first, and they interrupt the later ones.
var allHints = slices.Concat(basicHints[:3], powerHints(), twistHints(), basicHints[3:])

var basicHints = []hint{
	{dragHint, view.Drag, "Drag anywhere to steer.", nil},
	{"wrap", view.OpenEdge, "The edges are open: you come back on the other side.", func(s *game.Scene, player *game.Contestant) bool {
		ahead := player.Head()
		for range meetingRange {
			if ahead = ahead.Add(player.Heading().Offset()); s.Board.Blocked(ahead) {
				return s.Board.Wrap && !s.Board.Contains(ahead)
			}
		}
		return false
	}},
	{"peacock", view.Warning, "The peacock's square is deadly. It steps onto the arrows next.", func(s *game.Scene, _ *game.Contestant) bool {
		return s.Peacock != nil
	}},
	{"rival", view.Rival, "You can pass straight through the computer's snake.", func(s *game.Scene, player *game.Contestant) bool {
		return s.Rival() != nil && !s.Rules.Deadly && s.Board.Distance(player.Head(), s.Rival().Head()) <= meetingRange
	}},
	{"bonus", view.Bonus, "The golden apple is worth more the sooner you reach it.", func(s *game.Scene, _ *game.Contestant) bool {
		return s.Bonus() != nil
	}},
	{ghostHint, view.GhostSnake, "The faint snake is your best run. It cannot hurt you.", nil},
}

// hints is the hint of one round that is on show.
type hints struct {
	shown   *view.Item
	index   int // its place in allHints
	since   time.Time
	pointer bool // a finger or the mouse has been used in this round
}

func (h *hints) notice(in input.Input) {
	h.pointer = h.pointer || (in.Device == input.Mouse || in.Device == input.Touch) && in.Action != input.Hover
}

func (h *hints) advance(a *App, s *stage) {
	if s.phase != view.Running || a.now.Sub(h.since) >= hintTime {
		h.shown = nil
	}
	if s.phase != view.Running {
		return
	}
	unread := func(hint hint) bool { return !slices.Contains(a.Remembered.Hints, hint.name) }
	candidates := allHints
	if h.shown != nil {
		candidates = allHints[:h.index]
		if hint := allHints[h.index]; unread(hint) && a.now.Sub(h.since) >= readingTime {
			a.remember(func(r *store.Remembered) { r.Hints = append(r.Hints, hint.name) })
		}
	}
	if i := slices.IndexFunc(candidates, func(hint hint) bool { return unread(hint) && h.meets(hint, s) }); i >= 0 {
		h.shown, h.index, h.since = &view.Item{Label: allHints[i].words, Picture: allHints[i].picture}, i, a.now
	}
}

func (h *hints) meets(hint hint, s *stage) bool {
	switch hint.name {
	case dragHint:
		return h.pointer
	case ghostHint:
		return s.ghost != nil
	}
	scene := &s.world.Scene
	return slices.ContainsFunc(scene.Players()[:scene.Rules.Players-s.bots], func(player *game.Contestant) bool { return !player.Gone() && hint.met(scene, player) })
}
