package lanes

import "snakegame/game"

// noFood is a cell of the margin, which no path reaches.
const noFood cell = 0

// planner chooses a path, and owns the memory for doing so.
type planner struct {
	grid  *grid
	body  *trail
	guide *guide
	path  []cell
}

func newPlanner(g *grid) *planner {
	return &planner{grid: g, body: newTrail(g), guide: newGuide(g)}
}

// plan returns a safe path, to the food if there is any, valid until the next call.
func (p *planner) plan(snake *game.Contestant, food cell) []cell {
	if p.body.lay(snake.Snake) != longAgo {
		return nil
	}
	p.path = walk(p.body, food, p.guide, p.path[:0])
	return p.path
}
