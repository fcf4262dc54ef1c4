package pilot

import (
	"snakegame/entities"
	"snakegame/game"
)

// circuit fills an empty board with two odd sides, where lanes cannot. It keeps
// the body in the order of one fixed tour, and cuts corners while it is short.
// No tour visits every cell of such a board, so this one takes either of two
// twin cells, a and b, and that is enough to fetch the last food from the other:
//
//	a v < v <
//	v b ^ < ^
//	v > > > ^
//	v ^ < < <
//	> > > > ^
type circuit struct {
	view
	route []entities.Point // the one step it last chose
}

func (c *circuit) Plan() []entities.Point { return c.route }

// circuitSuits reports whether the board fits the tour and the goal is high enough to need it.
func circuitSuits(scene *game.Scene) bool {
	level := scene.Rules.Level
	return (level == nil || len(level.Blocks) == 0) && scene.Board.Cells()%2 == 1 && scene.Goal > scene.Board.Cells()/2
}

// Steer returns None if the body is not in the order of the tour, or has outgrown its room on it.
func (c *circuit) Steer(scene *game.Scene, self int) entities.Direction {
	c.look(scene, self)
	followed := len(c.route) > 0 && c.route[0] == c.me.Head()
	c.route = c.route[:0]
	if !followed && !c.inOrder() {
		return entities.None
	}
	best, longest := entities.None, 0
	for d, next := range c.steps(c.opens) {
		if stride := c.ahead(c.me.Head(), next); c.allows(next, stride) && (stride > longest || stride == longest && c.holdsFood(next)) {
			best, longest, c.route = d, stride, append(c.route[:0], next)
		}
	}
	return best
}

// allows reports whether a step that goes stride places along the tour stays
// behind the tail for as long as the snake grows, and does not skip the food.
func (c *circuit) allows(next entities.Point, stride int) bool {
	size := c.me.Size
	if c.holdsFood(next) {
		size += c.Rules.Grow
	}
	if size >= c.Goal {
		return true
	}
	slack := c.ahead(c.me.Head(), c.me.Tail()) - stride - max(0, size-c.me.Len())
	if stride == 1 {
		return slack >= 0
	}
	// Cutting a corner leaves a gap in the body, which is no use until the tail
	// has passed it. The faster the snake grows, the longer that takes.
	roomy := size < c.Board.Cells()/(1+max(1, c.Rules.Grow)) && slack >= 4*c.surpriseGrowth()
	return roomy && c.Food != nil && (next == c.Food.At || stride < c.ahead(c.me.Head(), c.Food.At))
}

func (c *circuit) inOrder() bool {
	span := 0
	for segment := 1; segment < c.me.Len() && span < c.lap(); segment++ {
		span += c.ahead(c.me.At(segment), c.me.At(segment-1))
	}
	return span < c.lap()
}

func (c *circuit) lap() int { return c.Board.Cells() - 1 }

// ahead returns how far along the tour it is from one cell to another, from 1 to a whole lap.
func (c *circuit) ahead(from, to entities.Point) int {
	return (c.place(to)-c.place(from)-1+c.lap())%c.lap() + 1
}

// place numbers the cells in the order of the tour. The twins are both 0.
func (c *circuit) place(p entities.Point) int {
	width, height := c.Board.Width, c.Board.Height
	switch {
	case p.X == 0:
		return p.Y
	case p.Y < 2:
		return (c.lap() - 2*(p.X-1) - (p.X+p.Y)%2) % c.lap()
	case p.Y%2 == 1:
		p.X = width - p.X
	}
	return height - 1 + (height-1-p.Y)*(width-1) + p.X
}
