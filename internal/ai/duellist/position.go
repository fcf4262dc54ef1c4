package duellist

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// The two sides of a search.
const me, foe = 0, 1

const (
	deepest = 32 // the most moves of each snake that are searched
	horizon = 64 // the most moves for which a tail is followed, in the search and the flood beyond it

	never = math.MaxInt32
)

// fighter is one snake in a position.
type fighter struct {
	head   spot
	back   entities.Direction // the step that it may not take
	length int
	tail   int // the moves that its tail has made
	owed   int // the moves for which its tail will stay, to grow
	delay  int // the sum of the moves on which it ate, so that of equal meals the sooner is better
	fuel   int // the moves that it can make without food
}

func (f *fighter) size() int { return f.length + f.owed }

// position is what a move changes.
type position struct {
	snakes     [2]fighter
	open, food cells
	moves      int // of each snake, since the scene
}

// body is when a snake's cells come free.
type body struct {
	leaves   [horizon + 1]cells // by the moves that its tail has made
	length   int                // in the scene
	immortal bool
}

// Face sets the search up for Snakes[self] against Snakes[other]. Unless the board Fits, their heads must be within Reach.
func (d *Duellist) Face(scene *game.Scene, self, other int) {
	clear(d.hints[:])
	mine, theirs := scene.Snakes[self], scene.Snakes[other]
	middle := between(scene.Board, mine.Head(), theirs.Head())
	if mine == scene.Rival() {
		middle = theirs.Head() // only the mortal one's room counts
	} else if theirs == scene.Rival() {
		middle = mine.Head()
	}
	p := &d.line[0]
	*p = position{open: d.frame(scene.Board, middle)}
	d.growth, d.starve, d.battlesnake = max(0, scene.Rules.Grow), never, scene.Rules.Battlesnake
	if scene.Rules.Starve > 0 {
		d.starve = scene.Rules.Starve
	}
	for side, snake := range [...]*game.Contestant{mine, theirs} {
		d.bodies[side] = body{length: snake.Len(), immortal: snake == scene.Rival()}
		p.snakes[side] = d.fighter(scene, snake)
	}
	// Long snakes die for want of room rather than of food.
	a, b := min(mine.Len(), longestFlood), min(theirs.Len(), longestFlood)
	d.flood, d.perCell = max(shortestFlood, a, b), cellWorth+(a+b)*2/3
	hunt := d.bodies[me].immortal || d.bodies[foe].immortal
	d.exact = hunt || scene.Rules.NoFood
	if hunt {
		d.flood = shortestFlood
	}
	for i, snake := range scene.Snakes {
		if !snake.Gone() {
			d.readBody(scene, self, other, i)
		}
	}
	d.readCrowd(scene, self, other)
	d.sameShade = !hunt && d.crowd == cells{} && p.snakes[me].head.shade() == p.snakes[foe].head.shade()
	d.readFoodAndPeacock(scene, p)
}

func (d *Duellist) fighter(scene *game.Scene, snake *game.Contestant) fighter {
	f := fighter{head: d.spot(snake.Head()), back: snake.Heading().Opposite(), length: snake.Len(), owed: max(0, snake.Size-snake.Len()), fuel: never}
	if snake == scene.Rival() {
		return f
	}
	if f.fuel = d.starve - snake.SinceMeal; scene.Rules.Shed == 1 && scene.Rules.Sheds > 0 {
		f.owed = never // it grows on every move
	}
	return f
}

// readBody closes the cells of a snake, and notes when each comes free. All other snakes count as the foe's body.
func (d *Duellist) readBody(scene *game.Scene, self, other, index int) {
	snake, body, slowness, late := scene.Snakes[index], &d.bodies[me], 1.0, 0
	if index != self {
		body, slowness = &d.bodies[foe], max(1, scene.CellsPerSecond(self)/scene.CellsPerSecond(index))
		if !inStep(scene, self, index) || index != other && mayEat(scene, snake) {
			late = 1
		}
	}
	due := snake.Len()
	if index != self && index != other {
		due = snake.Size // the search follows no growth but that of the two
	}
	for at, p := range d.spots {
		if segment, on := snake.Segment(p); on && !scene.Hole(snake, segment) {
			d.line[0].open.remove(at)
			if move := int(float64(max(1, due-segment))*slowness) + late; move <= horizon {
				body.leaves[move].add(at)
			}
		}
	}
}

// readCrowd notes where the heads of the other snakes may go next.
func (d *Duellist) readCrowd(scene *game.Scene, self, other int) {
	d.crowd = cells{}
	for i, snake := range scene.Snakes {
		if i == self || i == other || snake.Gone() || d.spot(snake.Head()) == nowhere {
			continue
		}
		head := d.spot(snake.Head())
		for _, at := range d.next[head] {
			if head.touches(at) && d.line[0].open.has(at) {
				d.crowd.add(at)
			}
		}
	}
}

// mayEat reports whether a snake's next move may be a meal, which keeps its tail where it is.
func mayEat(scene *game.Scene, snake *game.Contestant) bool {
	for food := range scene.Foods() {
		if scene.Board.Distance(snake.Head(), food.At) == 1 {
			return true
		}
	}
	return false
}

// readFoodAndPeacock closes the cells of which the search has no model: the peacock's, and foods that throw a head elsewhere.
func (d *Duellist) readFoodAndPeacock(scene *game.Scene, p *position) {
	for food := range scene.Foods() {
		if at := d.spot(food.At); scene.Rules.Twists.Has(game.MovesHead) {
			p.open.remove(at)
		} else if p.open.has(at) {
			p.food.add(at)
		}
	}
	for at, cell := range d.spots {
		d.toFood[at] = scene.Board.Width + scene.Board.Height
		for food := range scene.Foods() {
			d.toFood[at] = min(d.toFood[at], scene.Board.Distance(cell, food.At))
		}
	}
	if scene.Peacock == nil {
		return
	}
	stepped := scene.Peacock.Stepped(scene.Board)
	for at, cell := range d.spots {
		if scene.Peacock.Covers(scene.Board, cell) || stepped.Covers(scene.Board, cell) {
			p.open.remove(at)
		}
	}
}
