package game

import (
	"slices"

	"snakegame/entities"
)

// StalksAmongWalls reports whether the fair peacock has hedges or raised walls about it. Only then does FairExits change a game.
func (r Rules) StalksAmongWalls() bool {
	walled := r.Level != nil && len(r.Level.Blocks) > 0 || r.Twists.Has(RaisesWalls)
	return walled && r.Mode.HasPeacock() && r.FairPeacock
}

func (r Rules) keepsExitsOpen() bool { return r.FairExits && r.StalksAmongWalls() }

// shutsIn reports whether the peacock, by coming to stand in a place, could leave a player no way out between the walls.
//
// The player cannot answer in less than the time to react, and may have laid its body anywhere within reach by then.
// So the floor beyond is searched from every cell by which the head could leave that ground.
// Wherever that floor meets the peacock's new cells, it must still hold a loop that the snake could go round for ever.
func (w *World) shutsIn(player *Contestant, coming entities.Peacock) bool {
	if !w.Rules.keepsExitsOpen() || w.Rules.Cannibal {
		return false
	}
	search := loopSearch{Scene: &w.Scene, player: player, coming: coming, enteredOn: make([]int, w.Board.Cells())}
	for _, exit := range search.exits() {
		if search.cutOff(exit) {
			return true
		}
	}
	return false
}

// loopSearch looks, depth first, for a loop that holds a whole snake. Any that it finds can be driven, but it may miss one.
type loopSearch struct {
	*Scene
	player *Contestant
	coming entities.Peacock

	enteredOn  []int            // by cell: the move on which the route entered it, or else untried or spent
	tried      []entities.Point // since the search began at an exit
	metPeacock bool
}

const untried, spent = 0, -1

// exits spends the ground within the player's reach, and returns the cells that lie one move beyond it.
func (s *loopSearch) exits() []entities.Point {
	ring := []entities.Point{s.player.Head()}
	s.enteredOn[s.Board.Index(ring[0])] = spent
	for move := 1; move <= s.reach(s.player)+1; move++ {
		var next []entities.Point
		for _, from := range ring {
			for _, d := range entities.Directions() {
				if p, open := s.step(from, d, move); open && s.enteredOn[s.Board.Index(p)] == untried {
					s.enteredOn[s.Board.Index(p)], next = spent, append(next, p)
				}
			}
		}
		ring = next
	}
	s.forget(ring)
	return ring
}

// cutOff reports whether the floor beyond an exit meets the peacock's new cells, and has no loop.
func (s *loopSearch) cutOff(exit entities.Point) bool {
	s.tried, s.metPeacock = s.tried[:0], false
	found := s.loopsFrom(exit, entities.Up, s.reach(s.player)+1)
	s.forget(s.tried)
	return !found && s.metPeacock
}

// loopsFrom tries straight on first, since a zigzag fills a path and closes only short loops.
func (s *loopSearch) loopsFrom(p entities.Point, heading entities.Direction, move int) bool {
	cell := s.Board.Index(p)
	switch entered := s.enteredOn[cell]; {
	case s.coming.Covers(s.Board, p):
		s.metPeacock = true
		return false
	case entered != untried:
		const shortestLoop = 4
		return entered != spent && move-entered >= max(shortestLoop, s.player.Size+max(0, s.Rules.Grow))
	}
	s.enteredOn[cell], s.tried = move, append(s.tried, p)
	ways := entities.Directions()
	straightOn := slices.Index(ways[:], heading)
	for turn := range ways {
		d := ways[(straightOn+turn)%len(ways)]
		if next, open := s.step(p, d, move+1); open && s.loopsFrom(next, d, move+1) {
			return true
		}
	}
	s.enteredOn[cell] = spent
	return false
}

// step returns where a head lands, and whether it lives there so many moves from now, if the peacock stays where it is.
func (s *loopSearch) step(from entities.Point, d entities.Direction, move int) (entities.Point, bool) {
	p, floor := s.Board.Step(from, d)
	if p = s.throughPortal(p); !floor || s.Peacock != nil && s.Peacock.Covers(s.Board, p) {
		return p, false
	}
	for _, snake := range s.Snakes {
		segment, covered := snake.Segment(p)
		if covered && (snake == s.player || s.Rules.Deadly) && move < snake.Size-segment {
			return p, false
		}
	}
	return p, true
}

func (s *loopSearch) forget(cells []entities.Point) {
	for _, p := range cells {
		s.enteredOn[s.Board.Index(p)] = untried
	}
}
