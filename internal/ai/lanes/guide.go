package lanes

// surveyLimit is how many cells a survey spreads from, at most.
const surveyLimit = 60_000

// guide knows how far each cell is from the food. It can heed the body as it lies
// but not the path to come, so it is only an estimate.
type guide struct {
	grid  *grid
	toGo  []moment // never, for a cell from which no way to the food was found
	food  cell
	queue []cell
}

func newGuide(g *grid) *guide {
	return &guide{grid: g, toGo: make([]moment, g.size()), queue: make([]cell, 0, g.cells+1)}
}

// survey spreads back from the food. It asks open whether an exit may be taken
// with so many more moves to go.
func (g *guide) survey(food cell, open func(from cell, e exit, toGo moment) bool) {
	g.food = food
	fillMoments(g.toGo, never)
	if food == noFood {
		return
	}
	g.toGo[food] = 0
	queue := append(g.queue, food)
	for i := 0; i < min(len(queue), surveyLimit); i++ {
		to := queue[i]
		for _, from := range [...]cell{to - 1, to + 1, to - g.grid.stride, to + g.grid.stride} {
			if g.toGo[from] != never {
				continue
			}
			if e, ok := g.grid.exitTo(from, to); ok && open(from, e, g.toGo[to]) {
				g.toGo[from] = g.toGo[to] + 1
				queue = append(queue, from)
			}
		}
	}
}

// nearer reports whether a seems nearer to the food than b: by the survey if
// that tells them apart, and else as the crow flies.
func (g *guide) nearer(a, b cell) bool {
	if g.toGo[a] != g.toGo[b] {
		return g.toGo[a] < g.toGo[b]
	}
	return g.grid.squaredDistance(a, g.food) < g.grid.squaredDistance(b, g.food)
}
