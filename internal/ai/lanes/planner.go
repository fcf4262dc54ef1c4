package lanes

import "snakegame/entities"

const (
	// workBudget bounds a search, in units of about one cell of a flood.
	workBudget = 400_000
	// On a larger board the floods would leave too little of the budget, so there is no search.
	largestSearched = workBudget / 16
)

// planner chooses a path, and owns the memory for doing so.
type planner struct {
	grid   *grid
	body   *trail
	guide  *guide
	search *search // nil on a huge board
	path   []cell
}

func newPlanner(g *grid) *planner {
	p := &planner{grid: g, body: newTrail(g), guide: newGuide(g)}
	if g.cells <= largestSearched {
		p.search = newSearch(g, p.guide)
	}
	return p
}

// plan returns a path that leaves the body tidy and ends on the food, if there is
// any. Only for an untidy body can it be empty. It is valid until the next call.
func (p *planner) plan(snake *entities.Snake, e errand) []cell {
	tangle := p.body.lay(snake)
	p.path = p.path[:0]
	if p.search != nil && e.food != noFood {
		p.path = p.search.appendPath(p.path, p.body, tangle, e)
	}
	if len(p.path) == 0 && tangle == longAgo {
		p.path = appendWalk(p.path, p.body, e.food, p.guide)
	}
	return p.path
}
