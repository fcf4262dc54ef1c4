package ai

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// wayOut returns the moves from the head to the tail, or 0 if the snake would be
// shut in. It allows for so much growth on the way.
func (f *future) wayOut(growth int) int {
	f.winding = nil
	if f.size >= f.Goal || f.size < 0 || f.Rules.Cannibal {
		return 1 // the game is won, or the body is no obstacle
	}
	opens := func(p entities.Point) int {
		move := f.othersLeave(p) - len(f.route)
		segment, covered := f.segment(p)
		if !covered && p != f.lastCell && f.throws(p) {
			return pathfind.Never
		}
		if !covered || segment < f.length-1 && !f.solid(p) {
			return move
		}
		// Each food fills a cell on the way, so growth by one never catches the tail up.
		if segment == f.length-1 && f.Rules.Grow <= 1 && f.Rules.Shed == 0 {
			return max(move, f.size-segment)
		}
		return max(move, f.size-segment+growth)
	}
	walk := pathfind.Walk{From: f.at(0), Heading: f.heading(), Opens: opens, Budget: routeBudget}
	broken := f.Rules.Twists.Has(game.Portal) && f.broken()
	if path, found := f.finder.Path(walk, f.at(f.length-1)); found && !broken {
		return max(1, len(path))
	}
	// The tail may be too far to find, or not move for a while. Then plenty of room will do.
	walk.Budget = min(4*(f.size+growth), routeBudget)
	if len(f.finder.Flood(walk)) >= walk.Budget {
		return 1
	}
	if broken {
		f.winding = f.walker.outlast(f.Board, walk, f.size+growth)
	} else if f.doors {
		f.winding = f.windingPath(opens)
	}
	return len(f.winding)
}

// broken reports whether the body has a jump in it. Following the tail is then no way out, since the portal has gone.
func (f *future) broken() bool {
	for segment := 1; segment < f.length; segment++ {
		if f.Board.Distance(f.at(segment-1), f.at(segment)) > 1 {
			return true
		}
	}
	return false
}
