package lanes

import "slices"

// link is an item of a list that is kept in a slice and read backwards.
type link struct {
	at       cell
	previous int32
}

// runner is a path under way.
type runner struct {
	trail    *trail
	last     int32  // its last link
	snugness int64  // summed over its moves
	tidyBy   moment // when the tail will have cleared up its breaches
	heirs    int    // the offers that go on from it
}

// offer is a move that a runner could make.
type offer struct {
	runner   int32
	to       cell
	snugness int64
	tidyBy   moment
}

// beam is a set of paths of equal length, at most one of which ends on each cell.
type beam struct {
	runners []runner
	links   []link
	offers  []offer
	offerAt []int32 // for each cell, where its offer is if it has one

	nextRunners []runner
	spare       []*trail
	distances   []moment
}

func newBeam(g *grid) *beam { return &beam{offerAt: make([]int32, g.size())} }

func (b *beam) start(body *trail, tidyBy moment) {
	for _, r := range b.runners {
		b.recycle(r.trail)
	}
	b.runners = append(b.runners[:0], runner{trail: b.clone(body), tidyBy: tidyBy})
	b.links = append(b.links[:0], link{})
}

// propose keeps an offer unless there is a snugger one for the same cell.
func (b *beam) propose(o offer) {
	switch i := b.offerAt[o.to]; {
	case int(i) >= len(b.offers) || b.offers[i].to != o.to:
		b.offerAt[o.to] = int32(len(b.offers))
		b.offers = append(b.offers, o)
	case o.snugness > b.offers[i].snugness:
		b.offers[i] = o
	}
}

// narrow keeps only the width offers that are nearest to the food.
func (b *beam) narrow(width int, toGo []moment) {
	if len(b.offers) <= width {
		return
	}
	b.distances = b.distances[:0]
	for _, o := range b.offers {
		b.distances = append(b.distances, toGo[o.to])
	}
	slices.Sort(b.distances)
	farthest := b.distances[width-1]
	ties := width - slices.Index(b.distances, farthest)
	b.offers = slices.DeleteFunc(b.offers, func(o offer) bool {
		if toGo[o.to] == farthest {
			ties--
			return ties < 0
		}
		return toGo[o.to] > farthest
	})
}

// advance turns the offers into the new runners. A runner's last heir takes over
// its trail, so that only a fork costs a copy.
func (b *beam) advance() {
	for _, o := range b.offers {
		b.runners[o.runner].heirs++
	}
	for _, r := range b.runners {
		if r.heirs == 0 {
			b.recycle(r.trail)
		}
	}
	next := b.nextRunners[:0]
	for _, o := range b.offers {
		parent := &b.runners[o.runner]
		t := parent.trail
		if parent.heirs--; parent.heirs > 0 {
			t = b.clone(t)
		}
		t.advance(o.to)
		next = append(next, runner{trail: t, last: int32(len(b.links)), snugness: o.snugness, tidyBy: o.tidyBy})
		b.links = append(b.links, link{at: o.to, previous: parent.last})
	}
	b.runners, b.nextRunners, b.offers = next, b.runners, b.offers[:0]
}

// appendPath appends the cells of the path that ends with a link.
func (b *beam) appendPath(path []cell, last int32) []cell {
	start := len(path)
	for ; last != 0; last = b.links[last].previous {
		path = append(path, b.links[last].at)
	}
	slices.Reverse(path[start:])
	return path
}

func (b *beam) clone(t *trail) *trail {
	if len(b.spare) == 0 {
		b.recycle(newTrail(t.grid))
	}
	clone := b.spare[len(b.spare)-1]
	b.spare = b.spare[:len(b.spare)-1]
	clone.copyFrom(t)
	return clone
}

func (b *beam) recycle(t *trail) { b.spare = append(b.spare, t) }
