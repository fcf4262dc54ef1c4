package pilot

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// berth returns how many cells to keep between a route and the peacock: one for
// each step that it can take before the tail has passed. A long snake would
// never eat by that rule, so the board caps it and hunger wears it down.
func (s *survivor) berth(self int) int {
	if s.Peacock == nil {
		return 0
	}
	movesPerStep := game.PeacockPeriod * min(1, s.CellsPerSecond(self)/float64(s.Rules.TickRate()))
	steps := int(math.Ceil(float64(s.me.Size+max(0, s.Rules.Grow)) / movesPerStep))
	widest := min(s.Board.Width, s.Board.Height) * 3 / 10
	hunger := s.food.turns / (10 * (s.Board.Width + s.Board.Height))
	return max(1, min(steps, widest)-hunger)
}

// peacockGap returns the steps, after the one it shows, that the peacock needs to touch a cell.
func (v *view) peacockGap(p entities.Point) int {
	if v.Peacock == nil {
		return math.MaxInt
	}
	corner := v.Peacock.Stepped(v.Board).Corner
	return max(v.gapAlong(p.X-corner.X, v.Board.Width), v.gapAlong(p.Y-corner.Y, v.Board.Height))
}

// gapAlong is peacockGap along one axis, for a cell so far past the peacock's corner.
func (v *view) gapAlong(offset, extent int) int {
	last := v.Peacock.Side - 1
	if !v.Board.Wrap {
		return max(0, -offset, offset-last)
	}
	offset = (offset + extent) % extent
	return max(0, min(offset-last, extent-offset))
}
