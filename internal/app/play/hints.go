package play

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

const (
	// HintTime is how long a hint stays on show.
	HintTime = 4500 * time.Millisecond
	// A hint that was on show for less than this is given again.
	readingTime = 2 * time.Second
	// Something is met once it is this many moves from a player's head.
	meetingRange = 4
)

// hint is said once ever, when a player first meets something.
type hint struct {
	name    string // as it is remembered
	picture view.Picture
	words   locale.Message
	met     func(sight) bool
}

// sight is what one person has before them.
type sight struct {
	*game.Scene
	player         *game.Contestant
	pointer, ghost bool
}

// allHints has the more urgent first, and they interrupt the later ones.
var allHints = slices.Concat([]hint{
	{"drag", view.Drag, "Drag anywhere to steer.", func(s sight) bool { return s.pointer }},
	{"wrap", view.OpenEdge, "The edges are open: you come back on the other side.", nearOpenEdge},
	{"peacock", view.Warning, "The peacock is deadly, tail and all. It steps onto the arrows next.", func(s sight) bool { return s.Peacock != nil }},
}, powerAndTwistHints(), []hint{
	{"rival", view.Rival, "You can pass straight through the computer's snake.", func(s sight) bool {
		return s.Rival() != nil && !s.Rules.Deadly && s.Board.Distance(s.player.Head(), s.Rival().Head()) <= meetingRange
	}},
	{"bonus", view.Bonus, "The golden apple is worth more the sooner you reach it.", func(s sight) bool { return s.Bonus() != nil }},
	{"ghost", view.GhostSnake, "The faint snake is your best run. It cannot hurt you.", func(s sight) bool { return s.ghost }},
})

func nearOpenEdge(s sight) bool {
	ahead := s.player.Head()
	for range meetingRange {
		if ahead = ahead.Add(s.player.Heading().Offset()); s.Board.Blocked(ahead) {
			return s.Board.Wrap && !s.Board.Contains(ahead)
		}
	}
	return false
}

func powerAndTwistHints() (hints []hint) {
	for _, power := range game.Powers() {
		hints = append(hints, hint{power.String(), view.PowerPicture(power), terms.Powers[power].Summary, func(s sight) bool {
			return s.PowerUp != nil && s.PowerUp.Power == power
		}})
	}
	for _, twist := range game.EachTwist() {
		hints = append(hints, hint{twist.String(), view.TwistPicture(twist), terms.Twists[twist].Summary, func(s sight) bool { return s.Rules.Twists.Has(twist) }})
	}
	return hints
}

// hints is the hint of one round that is on show.
type hints struct {
	shown   *view.Item
	index   int // its place in allHints
	since   time.Time
	pointer bool // a finger or the mouse was the last thing used
}

func (h *hints) notice(in input.Input) {
	if in.Device != 0 && in.Action != input.Hover {
		h.pointer = in.Device == input.Mouse || in.Device == input.Touch
	}
}

func (h *hints) advance(player *profile.Profile, s *stage.Stage) {
	if s.Phase != view.Running || s.Now().Sub(h.since) >= HintTime {
		h.shown = nil
	}
	if s.Phase != view.Running {
		return
	}
	unread := func(hint hint) bool { return !slices.Contains(player.Remembered.Hints, hint.name) }
	candidates := allHints
	if h.shown != nil {
		candidates = allHints[:h.index]
		if hint := allHints[h.index]; unread(hint) && s.Now().Sub(h.since) >= readingTime {
			player.Remember(func(r *store.Remembered) { r.Hints = append(r.Hints, hint.name) })
		}
	}
	if i := slices.IndexFunc(candidates, func(hint hint) bool { return unread(hint) && h.meets(hint, s) }); i >= 0 {
		h.shown, h.index, h.since = &view.Item{Label: locale.T(allHints[i].words), Picture: allHints[i].picture}, i, s.Now()
	}
}

func (h *hints) meets(hint hint, s *stage.Stage) bool {
	return slices.ContainsFunc(s.World.Players()[:s.Spec.People()], func(player *game.Contestant) bool {
		return !player.Gone() && hint.met(sight{&s.World.Scene, player, h.pointer, s.Ghost != nil})
	})
}

// stumbleHint is for as long as a person is safe after losing a heart.
func stumbleHint(board *view.Board) *view.Item {
	if slices.ContainsFunc(board.People(), func(person *game.Contestant) bool { return board.Scene.Recovering(person) > 0 }) {
		return &view.Item{Label: locale.T("Ouch! Steer clear."), Picture: view.Player, Look: board.OwnLook()}
	}
	return nil
}
