package lanes

import "snakegame/entities"

// A cell is an index into a grid. The grid has a margin one cell wide round the
// board, so that looking at a neighbour needs no test for the edge.
type cell = int32

// exit is one way out of a cell, as offsets between cells.
type exit struct {
	step int16 // to the next cell; 0 if there is no such exit
	side int16 // from the next cell to the twin; 0 if the move enters no new room
}

// next returns the cell that the exit leads to. For an exit that does not exist that is
// from itself, which a walk or a flood has just visited, so it needs no test of its own.
func (e exit) next(from cell) cell { return from + cell(e.step) }

func (e exit) twin(from cell) cell { return e.next(from) + cell(e.side) }

// grid is the map of one-way lanes: even rows run left and odd rows right, even
// columns run down and odd columns up.
//
// The 2x2 squares that the lanes run round are rooms, and each cell is in two:
// one on the snake's left and one on its right. The right-hand rooms along the
// edge are all one room, the rim. A move keeps one room and passes through a
// door to a new one. The one cell that leads back through that door is the twin.
type grid struct {
	stride int32
	cells  int // on the board, without the margin
	exits  [][2]exit
	onRim  []bool
}

// newGrid lays lanes on a board with at least one even side.
func newGrid(width, height int) *grid {
	size := (width + 2) * (height + 2)
	g := &grid{stride: int32(width + 2), cells: width * height, exits: make([][2]exit, size), onRim: make([]bool, size)}
	g.layLanes(width&^1, height&^1)
	right, down := cell(1), g.stride
	if height%2 == 1 {
		for x := 0; x < width; x += 2 {
			g.layDetour(g.cell(entities.Point{X: x, Y: height - 2}), down, right)
		}
	}
	if width%2 == 1 {
		for y := 1; y < height; y += 2 {
			g.layDetour(g.cell(entities.Point{X: width - 2, Y: y}), right, -down)
		}
	}
	return g
}

// layLanes covers a rectangle with even sides.
func (g *grid) layLanes(width, height int) {
	for y := range height {
		for x := range width {
			dx, dy := 2*(y%2)-1, 1-2*(x%2)
			across, along := int16(dx), int16(dy)*int16(g.stride)
			canCross, canRun := x+dx >= 0 && x+dx < width, y+dy >= 0 && y+dy < height
			c := g.cell(entities.Point{X: x, Y: y})
			g.onRim[c] = x == 0 || y == 0 || x == width-1 || y == height-1
			switch {
			case canCross && canRun:
				g.exits[c] = [2]exit{{across, along}, {along, across}}
			case canCross:
				g.exits[c][0].step = across
			default:
				g.exits[c][0].step = along
			}
		}
	}
}

// layDetour takes in two cells of an odd last row or column. Every full cycle
// uses the only exit of from, so that move can be bent outwards through them.
func (g *grid) layDetour(from, out, onward cell) {
	g.exits[from][0].step = int16(out)
	g.exits[from+out][0].step = int16(onward)
	g.exits[from+out+onward][0].step = int16(-out)
	g.onRim[from+out], g.onRim[from+out+onward] = true, true
}

// exitTo returns the exit that leads from one cell to another, if there is one.
func (g *grid) exitTo(from, to cell) (exit, bool) {
	for _, e := range g.exits[from] {
		if e.step != 0 && e.next(from) == to {
			return e, true
		}
	}
	return exit{}, false
}

func (g *grid) inMargin(c cell) bool { return g.exits[c][0].step == 0 }

func (g *grid) size() int { return len(g.exits) }

func (g *grid) cell(p entities.Point) cell { return cell(p.Y+1)*g.stride + cell(p.X+1) }

func (g *grid) point(c cell) entities.Point {
	return entities.Point{X: int(c%g.stride) - 1, Y: int(c/g.stride) - 1}
}

func (g *grid) squaredDistance(a, b cell) int {
	p, q := g.point(a), g.point(b)
	return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
}
