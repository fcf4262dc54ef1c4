package game

import (
	"slices"

	"snakegame/entities"
)

func (w *World) sendPeacockAway(ticks int) {
	if w.Peacock != nil {
		w.emit(Event{Kind: PeacockLeft, At: w.Peacock.Corner})
	}
	w.Peacock, w.Landing, w.peacockBackAt = nil, nil, max(w.peacockBackAt, w.Tick+ticks)
}

func (w *World) peacockAway() bool { return w.Peacock == nil && w.Rules.Mode.HasPeacock() }

// landingDue reports whether the tick being decided is a beat of a peacock that is away.
func (w *World) landingDue() bool { return w.peacockAway() && (w.Tick+1)%PeacockPeriod == 0 }

// bringPeacockBack shows where the peacock will land, a beat before it does.
// If a player has come too near by then, it shows another place instead.
func (w *World) bringPeacockBack() {
	if !w.peacockAway() || w.Tick%PeacockPeriod != 0 || w.Tick < w.peacockBackAt || w.Over() {
		return
	}
	if w.Landing == nil || !w.clearToLand(*w.Landing) {
		w.Landing = w.findLanding()
		return
	}
	w.Peacock, w.Landing = w.Landing, nil
	w.wishPeacockSteps(*w.Peacock)
	w.emit(Event{Kind: PeacockLanded, At: w.Peacock.Corner})
}

func (w *World) findLanding() *entities.Peacock {
	const guesses = 32
	side := peacockSide(w.Board.Width, w.Board.Height)
	for range guesses {
		corner := entities.Point{X: w.peacockChance.IntN(w.Board.Width - side + 1), Y: w.peacockChance.IntN(w.Board.Height - side + 1)}
		if landing := (entities.Peacock{Corner: corner, Side: side}); w.clearToLand(landing) {
			return &landing
		}
	}
	return nil
}

func (w *World) clearToLand(landing entities.Peacock) bool {
	for _, p := range landing.Cells(w.Board) {
		for _, player := range w.onBoard() {
			if player.Covers(p) || w.withinReach(player, p) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(w.onBoard(), func(player *Contestant) bool { return w.shutsIn(player, landing) })
}
