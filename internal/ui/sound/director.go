package sound

import (
	"cmp"
	"time"

	"snakegame/game"
	"snakegame/internal/view"
)

const (
	// The music stops when nothing has happened for this long, and the game then costs next to nothing.
	patience = time.Minute
	// No effect is repeated sooner than this, or a fast game would buzz.
	leastGap = 40 * time.Millisecond
	// Nine winged foods bounce all the time, and only some of that is worth hearing.
	bounceGap = 900 * time.Millisecond
)

// director decides what a view sounds like.
type director struct {
	elsewhere bool // another window has the focus
	stirred   bool // since the last view
	stirredAt time.Duration

	begun     bool // a view has been seen
	volume    int  // as it was then
	hootedFor int  // the generation of a board
	dueAt     map[cue]time.Duration
}

// music returns nil when there should be none.
func (d *director) music(v *view.View) *piece {
	playing := v.Status != nil
	if d.stirred || playing && len(v.Board.Events) > 0 {
		d.stirred, d.stirredAt = false, v.Now
	}
	halted := playing && (v.Board.Phase == view.Over || v.Board.Phase == view.Paused && v.Board.Countdown == 0)
	if halted || d.elsewhere || v.Now-d.stirredAt > patience || Volume(v.Preferences) == 0 || v.Preferences.Music == 0 {
		return nil
	}
	return pieceFor(v)
}

func pieceFor(v *view.View) *piece {
	if v.Board == nil || v.Board.Scene.Rules.Level == nil {
		return stroll
	}
	return cmp.Or(pieces[v.Board.Scene.Rules.Level.Scenery], stroll)
}

// effects returns them in the key of the garden's music.
func (d *director) effects(v *view.View) (notes []note) {
	if d.begun && v.Preferences.Volume != d.volume {
		notes = append(notes, eventSounds[game.BonusAppeared]...) // a chime to judge it by
	}
	d.begun, d.volume = true, v.Preferences.Volume
	if Volume(v.Preferences) == 0 {
		return nil
	}
	if v.Status != nil {
		if d.nightFalls(v.Board) {
			notes = append(notes, owl...)
		}
		for _, event := range v.Board.Events {
			if c := cueFor(v.Board, event); d.admit(c, v.Now) {
				notes = append(notes, c.notes()...)
			}
		}
	}
	return changed(notes, 0, pieceFor(v).transpose, 1)
}

// nightFalls is true once, as a round in the dark begins.
func (d *director) nightFalls(b *view.Board) bool {
	if b.Phase != view.Running || b.Generation == d.hootedFor {
		return false
	}
	d.hootedFor = b.Generation
	return b.Scene.Rules.Twists.Has(game.Dark) && b.Scene.Tick < game.TicksPerSecond
}

func (d *director) admit(c cue, now time.Duration) bool {
	if now < d.dueAt[c] {
		return false
	}
	if d.dueAt == nil {
		d.dueAt = map[cue]time.Duration{}
	}
	if d.dueAt[c] = now + leastGap; c.kind == game.FoodBounced {
		d.dueAt[c] = now + bounceGap
	}
	return true
}
