package pilot

import (
	"math/rand/v2"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// survivor plays on any board. It goes for food only if it can then still reach
// its tail, since a snake that can follow its tail can go on for ever.
type survivor struct {
	view
	chance *rand.Rand
	future future
	route  []entities.Point
	berth  int // how many cells it keeps between itself and the peacock

	food   entities.Point // where the food was last seen
	waited int            // turns for which it has been there
}

func (s *survivor) Plan() []entities.Point { return s.route }

func (s *survivor) Steer(scene *game.Scene, self int) entities.Direction {
	s.look(scene, self)
	s.waited++
	if s.Food != nil && s.Food.At != s.food {
		s.food, s.waited = s.Food.At, 0
	}
	s.berth = s.peacockBerth()
	for food := range s.meals() {
		if s.planMeal(food) {
			return s.toward(s.route[0])
		}
	}
	return s.stall()
}

// planMeal looks for a route to a food that leaves a way out.
func (s *survivor) planMeal(food *entities.Food) bool {
	if s.wary(food.At) == pathfind.Never {
		return false
	}
	path, found := s.finder.Path(s.walk(s.wary), food.At)
	if !found || len(path) == 0 || !s.inTime(food, len(path)) {
		return false
	}
	s.route = append(s.route[:0], path...)
	if !s.future.follow(&s.view, s.route) {
		return false
	}
	_, safe := s.wayOut(s.spare())
	return safe || s.starving()
}

func (s *survivor) starving() bool { return s.waited > 20*s.Board.Cells() }

// spare returns how much growth to allow for that cannot be seen coming.
func (s *survivor) spare() int {
	spare := 2 * max(0, s.Rules.Grow)
	if s.Rules.Shed > 0 {
		spare += max(0, s.Rules.Sheds)
	}
	return spare
}

// wayOut returns the moves from the future snake's head to its tail, and whether there is a way.
func (s *survivor) wayOut(spare int) (int, bool) {
	f := &s.future
	if f.won() || s.Rules.Cannibal {
		return 0, true
	}
	opens := func(p entities.Point) int {
		move := s.othersLeave(p) - len(f.route)
		segment, covered := f.segment(p)
		switch {
		case !covered:
			return move
		case segment == f.length-1 && spare <= 2:
			return max(move, f.size-segment)
		}
		return max(move, f.size-segment+spare)
	}
	walk := pathfind.Walk{From: f.at(0), Heading: f.heading(), Opens: opens, Budget: routeBudget}
	path, found := s.finder.Path(walk, f.at(f.length-1))
	if found {
		return len(path), true
	}
	enough := 2 * (f.size + spare)
	walk.Budget = min(enough, routeBudget)
	return 0, len(s.finder.Flood(walk)) >= walk.Budget
}

// stall takes the step that best keeps the snake alive until food can be had.
func (s *survivor) stall() entities.Direction {
	best, bestMerit := entities.None, [4]int{-1}
	for d, next := range s.steps(s.opens) {
		s.route = append(s.route[:0], next)
		s.future.follow(&s.view, s.route)
		var merit [4]int
		if moves, ok := s.wayOut(s.spare()); ok {
			merit = [4]int{2, 0, s.peacockGap(next), moves}
		} else if moves, ok := s.wayOut(0); ok {
			merit = [4]int{1, 0, s.peacockGap(next), moves}
		} else {
			merit = [4]int{0, s.room(d, s.opens, 2*s.me.Size)}
		}
		if s.waited > s.me.Len() && s.chance.IntN(4) == 0 {
			merit[3] = s.chance.IntN(2*merit[3] + 1)
		}
		if slices.Compare(merit[:], bestMerit[:]) > 0 {
			best, bestMerit = d, merit
		}
	}
	s.route = s.route[:0]
	if best == entities.None {
		return s.lastStep()
	}
	return best
}

func (s *survivor) wary(p entities.Point) int {
	if s.Peacock != nil && s.peacockGap(p) <= s.berth {
		return pathfind.Never
	}
	return s.opens(p)
}

func (s *survivor) peacockBerth() int {
	if s.Peacock == nil {
		return 0
	}
	ticks := float64(s.me.Size*s.Rules.TickRate()) / s.CellsPerSecond(slices.Index(s.Snakes, s.me))
	return max(1, min(int(ticks)/game.PeacockPeriod+1, min(s.Board.Width, s.Board.Height)/3)-s.waited/s.Board.Cells())
}

// peacockGap returns the steps after its next that the peacock needs to touch a cell.
func (s *survivor) peacockGap(p entities.Point) int {
	if s.Peacock == nil {
		return 0
	}
	k := s.Peacock.Stepped(s.Board)
	return max(s.spanGap(p.X-k.Corner.X, s.Board.Width), s.spanGap(p.Y-k.Corner.Y, s.Board.Height))
}

func (s *survivor) spanGap(offset, extent int) int {
	beyond := offset - s.Peacock.Side + 1
	if !s.Board.Wrap {
		return max(0, -offset, beyond)
	}
	if offset < 0 {
		offset, beyond = offset+extent, beyond+extent
	}
	return max(0, min(beyond, extent-offset))
}
