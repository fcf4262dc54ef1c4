// Package lanes is an autopilot that fills an empty board in few moves and never
// loses. It keeps to one-way lanes on which a simple local rule proves each move
// safe, and searches among the safe paths for one that leaves the next food near.
package lanes

import (
	"snakegame/entities"
	"snakegame/game"
)

// longestShown bounds the work of showing a plan on a huge board.
const longestShown = 4096

// Suits reports whether a Pilot is sure not to run into a wall or itself in this
// scene: the floor is open and the board has at least one even side. The Pilot pays
// no heed to the peacock or to other snakes.
func Suits(scene *game.Scene) bool { return OpenFloor(scene) && scene.Board.Cells()%2 == 0 }

// OpenFloor reports whether a fixed way through every cell can be kept to:
// there is no wall and none to come, and no meal moves the head.
func OpenFloor(scene *game.Scene) bool {
	level := scene.Rules.Level
	return (level == nil || len(level.Blocks) == 0) && !scene.Rules.Twists.Has(game.RaisesWalls|game.MovesHead)
}

// Pilot steers one snake. It is deterministic.
type Pilot struct {
	board   *entities.Board
	planner *planner

	path []cell // the cells still to visit

	// What the path takes for granted.
	moves, size int
	food        cell
}

// New returns a Pilot, which may take over a game at any point.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move, or None if it has no safe one. That happens only
// where Suits is false, or when it takes over a body that it cannot bring onto the lanes.
func (p *Pilot) Steer(scene *game.Scene, self int) entities.Direction {
	if !Suits(scene) {
		p.path = nil
		return entities.None
	}
	if p.board != scene.Board {
		*p = Pilot{board: scene.Board, planner: newPlanner(newGrid(scene.Board.Width, scene.Board.Height))}
	}
	snake, grid := scene.Snakes[self], p.planner.grid
	p.follow(snake)
	if e := newErrand(scene, snake, grid, p.food); !p.pathHolds(snake, e.food) {
		p.moves, p.size, p.food = snake.Moves, snake.Size, e.food
		p.path = p.planner.plan(snake.Snake, e)
	}
	if len(p.path) == 0 {
		return entities.None
	}
	return scene.Board.Toward(snake.Head(), grid.point(p.path[0]))
}

// follow drops the path's first cell if the snake has just moved there.
func (p *Pilot) follow(snake *game.Contestant) {
	if len(p.path) > 0 && snake.Moves == p.moves+1 && p.planner.grid.cell(snake.Head()) == p.path[0] {
		p.moves, p.path = snake.Moves, p.path[1:]
	}
}

// pathHolds reports whether some path is left, and all that it takes for granted is still so.
func (p *Pilot) pathHolds(snake *game.Contestant, food cell) bool {
	return len(p.path) > 0 && snake.Moves == p.moves && snake.Size <= p.size && food == p.food
}

// Plan returns the cells that the Pilot means to visit next, beginning with the
// one that its last answer leads to. A very long plan is cut short.
func (p *Pilot) Plan() []entities.Point {
	points := make([]entities.Point, min(len(p.path), longestShown))
	for i := range points {
		points[i] = p.planner.grid.point(p.path[i])
	}
	return points
}
