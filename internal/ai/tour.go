package ai

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/lanes"
)

// tour fills an empty board with two odd sides, where lanes cannot. It keeps
// the body in the order of one fixed tour, and cuts corners while it is short.
// No tour visits every cell of such a board, so this one takes either of two
// twin cells, a and b, and that is enough to fetch the last food from the other:
//
//	a v < v <
//	v b ^ < ^
//	v > > > ^
//	v ^ < < <
//	> > > > ^
type tour struct {
	view
	stepped  bool           // whether it chose a step last time
	expected entities.Point // where that led; a head that is there needs no check of the order
	plan     []entities.Point
}

// tourSuits reports whether the board fits the tour and the goal is high enough to need it.
// Winged food could keep ahead of it for ever.
func tourSuits(scene *game.Scene) bool {
	return lanes.OpenFloor(scene) && !scene.Rules.Twists.Has(game.MovesFood) && scene.Board.Cells()%2 == 1 && scene.Goal > scene.Board.Cells()/2
}

// Steer returns None if the body is not in the order of the tour, or has outgrown its room on it.
func (t *tour) Steer(scene *game.Scene, self int) entities.Direction {
	t.look(scene, self)
	followed := t.stepped && t.expected == t.me.Head()
	step := entities.None
	if followed || t.inOrder() {
		step, t.expected = t.stepAfter(nil, t.me.Heading())
	}
	t.stepped = step != entities.None
	return step
}

// Plan works out the steps to the food only when asked, since Steer needs just the first.
func (t *tour) Plan() []entities.Point {
	const longest = 2_000 // it is asked for every frame
	t.plan = t.plan[:0]
	for heading := t.me.Heading(); len(t.plan) < longest; {
		step, next := t.stepAfter(t.plan, heading)
		if step == entities.None {
			break
		}
		heading, t.plan = step, append(t.plan, next)
		if t.FoodAt(next) != nil {
			break
		}
	}
	return t.plan
}

// stepAfter returns the step that goes farthest along the tour, and its cell,
// once the snake has followed a route with no food on it.
func (t *tour) stepAfter(route []entities.Point, heading entities.Direction) (best entities.Direction, to entities.Point) {
	body := future{view: &t.view, route: route, length: t.me.Len(), size: t.me.Size}
	if len(route) > 0 {
		body.length = max(1, min(body.length+len(route), body.size))
	}
	head, longest := body.at(0), 0
	for _, d := range turnsFrom(heading) {
		next, floor := t.Board.Step(head, d)
		if !floor || d == heading.Opposite() && !t.MayReverse(body.length) || t.opens(next) > len(route)+1 {
			continue
		}
		if stride := t.ahead(head, next); t.allows(&body, next, stride) && (stride > longest || stride == longest && t.FoodAt(next) != nil) {
			best, to, longest = d, next, stride
		}
	}
	return best, to
}

// allows reports whether a step that goes stride places along the tour stays
// behind the tail for as long as the snake grows, and does not skip the food.
func (t *tour) allows(body *future, next entities.Point, stride int) bool {
	head, tail, size := body.at(0), body.at(body.length-1), body.size
	if t.FoodAt(next) != nil {
		size += t.Rules.Grow
	}
	if size >= t.Goal {
		return true
	}
	slack := t.ahead(head, tail) - stride - max(0, size-body.length)
	if stride == 1 {
		return slack >= 0
	}
	// Cutting a corner leaves a gap in the body, which is no use until the tail
	// has passed it. The faster the snake grows, the longer that takes.
	roomy := size < t.Board.Cells()/(1+max(1, t.Rules.Grow)) && slack >= 4*t.surpriseGrowth()
	food := t.FirstFood()
	return roomy && food != nil && (next == food.At || stride < t.ahead(head, food.At))
}

func (t *tour) inOrder() bool {
	span := 0
	for segment := 1; segment < t.me.Len() && span < t.lap(); segment++ {
		span += t.ahead(t.me.At(segment), t.me.At(segment-1))
	}
	return span < t.lap()
}

func (t *tour) lap() int { return t.Board.Cells() - 1 }

// ahead returns how far along the tour it is from one cell to another, from 1 to a whole lap.
func (t *tour) ahead(from, to entities.Point) int {
	return (t.place(to)-t.place(from)-1+t.lap())%t.lap() + 1
}

// place numbers the cells in the order of the tour. The twins are both 0.
func (t *tour) place(p entities.Point) int {
	width, height := t.Board.Width, t.Board.Height
	switch {
	case p.X == 0:
		return p.Y
	case p.Y < 2:
		return (t.lap() - 2*(p.X-1) - (p.X+p.Y)%2) % t.lap()
	case p.Y%2 == 1:
		p.X = width - p.X
	}
	return height - 1 + (height-1-p.Y)*(width-1) + p.X
}
