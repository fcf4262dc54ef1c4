package lanes

// guide knows how far each cell is from the food, for a snake with a deadline.
// It heeds the body as it lies but not the path to come, so it may promise too much.
type guide struct {
	toGo  []moment // never, for a cell from which the deadline cannot be met
	queue []cell
}

func newGuide(g *grid) *guide {
	return &guide{toGo: make([]moment, g.size()), queue: make([]cell, 0, g.cells)}
}

// survey spreads back from the food, through the exits that will be open by the
// latest moment at which a snake of this size could take them.
func (g *guide) survey(body *trail, food cell, size, deadline moment) {
	for c := range g.toGo {
		g.toGo[c] = never
	}
	g.toGo[food] = 0
	g.queue = append(g.queue[:0], food)
	for i := 0; i < len(g.queue) && g.toGo[g.queue[i]] < deadline; i++ {
		to := g.queue[i]
		for _, from := range [...]cell{to - 1, to + 1, to - body.stride, to + body.stride} {
			if g.toGo[from] != never {
				continue
			}
			if e, ok := body.exitTo(from, to); ok && body.obstacle(from, e)+size < deadline-g.toGo[to] {
				g.toGo[from] = g.toGo[to] + 1
				g.queue = append(g.queue, from)
			}
		}
	}
}
