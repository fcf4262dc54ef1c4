package ai

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/duellist"
	"snakegame/pathfind"
)

// Budgets are in cells searched. They keep a tick on the largest board within a frame.
const (
	routeBudget = 20_000 // for finding a way
	roomBudget  = 4_000  // for judging one
	wholeBoard  = 0      // for astar, which never settles for half a route
)

// view is the scene as one snake sees it: what is in its way, and for how long.
type view struct {
	*game.Scene
	me     *game.Contestant
	finder *pathfind.Finder
	mapped *entities.Board // the one that the finder was made for
	memory memory

	distances  distanceMap    // only in a vast level
	nextCorner entities.Point // the peacock's, after the step it shows
}

// look must begin every turn.
func (v *view) look(scene *game.Scene, self int) {
	if scene = v.memory.known(scene); v.mapped != scene.Board {
		v.finder, v.mapped = pathfind.New(scene.Board), scene.Board
	}
	v.Scene, v.me = scene, scene.Snakes[self]
	if v.Peacock != nil {
		v.nextCorner = v.Peacock.Stepped(v.Board).Corner
	}
}

func (v *view) isRival() bool { return v.me == v.Rival() }

// heading returns the direction whose reverse the snake will not take, if there is one.
func (v *view) heading() entities.Direction {
	if !v.isRival() && v.MayReverse(v.me.Len()) {
		return entities.None
	}
	return v.me.Heading()
}

// walk starts a search at the snake's head.
func (v *view) walk(opens func(entities.Point) int, budget int) pathfind.Walk {
	return pathfind.Walk{From: v.me.Head(), Heading: v.heading(), Opens: opens, Budget: budget}
}

// opens returns the first move on which the snake may enter a cell.
func (v *view) opens(p entities.Point) int {
	if v.Rules.Cannibal && !v.isRival() {
		return v.othersLeave(p)
	}
	return max(v.leaves(v.me, p), v.othersLeave(p))
}

// othersLeave is opens without regard to the snake's own body.
func (v *view) othersLeave(p entities.Point) int {
	if v.Peacock != nil && v.inPeacocksWay(p) {
		return pathfind.Never
	}
	move := 0
	if v.Rules.Deadly || v.isRival() {
		for _, other := range v.Snakes {
			if left := v.leaves(other, p); left > 0 && other != v.me {
				if v.Rules.Twists.Has(game.Twin) && !v.isRival() {
					left = max(left, other.Size+1-left) // a meal would make its tail its head
				}
				move = max(move, v.allowFor(other, left))
			}
		}
	}
	return move
}

// allowFor returns the moves to allow for so many of another snake's, which may
// not be due yet. The rival is never the faster, but a player may be by double.
func (v *view) allowFor(other *game.Contestant, moves int) int {
	if v.Slowed(other) && !v.Slowed(v.me) {
		moves *= 2
	}
	if v.isRival() {
		return moves + 1
	}
	return 2 * moves
}

// leaves returns the move on which a snake's tail leaves a cell, or 0 if it is not on it or has a hole there.
func (v *view) leaves(snake *game.Contestant, p entities.Point) int {
	if segment, covered := snake.Segment(p); covered && !v.Hole(snake, segment) {
		if v.Rules.NoFood && v.Rules.Shed == 1 && v.Rules.Sheds > 0 {
			return v.Board.Cells() // it grows on every move, so its tail stays for good
		}
		return max(1, snake.Size-segment)
	}
	return 0
}

// face sets a duellist up against another snake, unless that has gone or is too far off to matter soon.
func (v *view) face(d *duellist.Duellist, other *game.Contestant) bool {
	near := !other.Gone() && v.Board.Distance(v.me.Head(), other.Head()) <= duellist.Reach
	if near {
		d.Face(v.Scene, slices.Index(v.Snakes, v.me), slices.Index(v.Snakes, other))
	}
	return near
}

// movesPerTick returns a snake's speed.
func (v *view) movesPerTick(snake int) float64 {
	return min(1, v.CellsPerSecond(snake)/float64(v.Rules.TickRate()))
}
