package ai

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// clearance returns how many cells to keep between a route and the peacock: one for
// each step that it can take before the tail has passed. A long snake would
// never eat by that rule, so the board caps it and hunger wears it down.
// The fair peacock steps on no body, so keeping off the step that it shows is enough.
func (s *survivor) clearance(self int) int {
	if s.Peacock == nil || s.Rules.FairPeacock {
		return 0
	}
	movesPerStep := game.PeacockPeriod * s.movesPerTick(self)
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
	return max(v.gapAlong(p.X-v.nextCorner.X, v.Board.Width), v.gapAlong(p.Y-v.nextCorner.Y, v.Board.Height))
}

// inPeacocksWay reports whether the peacock is on a cell, now or after the step it shows.
func (v *view) inPeacocksWay(p entities.Point) bool {
	gap := v.peacockGap(p)
	return gap == 0 || gap == 1 && v.Peacock.Covers(v.Board, p)
}

// gapAlong is peacockGap along one axis, for a cell so far past the peacock's corner.
func (v *view) gapAlong(offset, extent int) int {
	last := v.Peacock.Side - 1
	if !v.Board.Wrap {
		return max(0, -offset, offset-last)
	}
	if offset < 0 {
		offset += extent
	}
	return max(0, min(offset-last, extent-offset))
}

// flight returns the first step of a way well clear of the peacock that brings
// the snake hardly any nearer to it, or None if there is no need or no way.
// Merely backing off would end in a corner.
func (s *survivor) flight() entities.Direction {
	const near, far = 2, 4 // cells beyond the margin
	gap := s.peacockGap(s.me.Head())
	if gap > s.margin+near {
		return entities.None
	}
	for least := gap; least >= max(1, gap-1); least-- {
		walk := s.walk(s.keeping(least-1), roomBudget)
		for _, p := range s.finder.Flood(walk) {
			if s.peacockGap(p) > s.margin+far {
				path, _ := s.finder.Path(walk, p)
				return s.firstStep(path)
			}
		}
	}
	return entities.None
}

// keeping returns opens, but for the cells within a margin of the peacock.
func (v *view) keeping(margin int) func(entities.Point) int {
	return func(p entities.Point) int {
		if v.peacockGap(p) <= margin {
			return pathfind.Never
		}
		return v.opens(p)
	}
}
