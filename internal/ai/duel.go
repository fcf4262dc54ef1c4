package ai

import (
	"math"
	"math/bits"

	"snakegame/entities"
	"snakegame/game"
)

const (
	duelRange  = 7  // heads farther apart than this cannot soon hurt each other
	duelRounds = 4  // moves of each snake searched; it bounds a duel to 3^8 positions
	duelSpread = 10 // moves of each snake over which territory is counted
	duelRadius = 11 // of the square round the prey's head in which all this happens
	duelSide   = 2*duelRadius + 1

	ampleRoom = 20 // the territory with which the prey is in no danger
)

// patch is a set of cells of the duel's square, a bit each.
type patch [duelSide]uint32

// duel is an alpha-beta search of two snakes at close quarters. A position is
// worth the prey's territory: the cells that it reaches before the hunter.
type duel struct {
	open   [duelRounds + duelSpread + 1]patch // the cells that may be entered on each move
	trails patch                              // cells taken during the search

	hunter, prey fighter
}

// fighter is a head in the duel's square.
type fighter struct {
	at      entities.Point
	heading entities.Direction
	moves   int
}

// newDuel returns nil if the snakes are too far apart for one, or either has gone.
func newDuel(v *view, hunter, prey *game.Contestant) *duel {
	if hunter.Gone() || prey.Gone() || v.Board.Distance(hunter.Head(), prey.Head()) > duelRange {
		return nil
	}
	middle := entities.Point{X: duelRadius, Y: duelRadius}
	d := &duel{prey: fighter{at: middle, heading: prey.Heading()}, hunter: fighter{heading: hunter.Heading()}}
	nearest := math.MaxInt
	for y := range duelSide {
		for x := range duelSide {
			offset := entities.Point{X: x - duelRadius, Y: y - duelRadius}
			p := v.Board.Shift(prey.Head(), offset)
			// A small wrapped board shows a cell more than once.
			if far := offset.X*offset.X + offset.Y*offset.Y; p == hunter.Head() && far < nearest {
				d.hunter.at, nearest = entities.Point{X: x, Y: y}, far
			}
			if v.Board.Blocked(p) || v.Peacock != nil && v.Peacock.Covers(v.Board, p) {
				continue
			}
			for move := max(v.leaves(hunter, p), v.leaves(prey, p)); move < len(d.open); move++ {
				d.open[move][y] |= 1 << x
			}
		}
	}
	return d
}

// afterHunter returns the prey's territory if the hunter now steps one way and
// both then play their best. It counts no higher than enough, which saves time.
func (d *duel) afterHunter(step entities.Direction, enough int) int {
	return min(enough, d.try(&d.hunter, step, func() int { return d.flee(duelRounds, math.MinInt, enough) }))
}

// afterPrey is afterHunter for a step of the prey's.
func (d *duel) afterPrey(step entities.Direction, enough int) int {
	return min(enough, d.try(&d.prey, step, func() int { return d.hunt(duelRounds-1, math.MinInt, enough) }))
}

// try makes a step, values the position and takes the step back.
func (d *duel) try(f *fighter, step entities.Direction, value func() int) int {
	before, to := *f, f.at.Add(step.Offset())
	row := d.trails[to.Y]
	*f = fighter{to, step, f.moves + 1}
	d.trails[to.Y] |= 1 << to.X
	worth := value()
	*f, d.trails[to.Y] = before, row
	return worth
}

func (d *duel) mayStep(f fighter, step entities.Direction) bool {
	to := f.at.Add(step.Offset())
	return step != f.heading.Opposite() && (d.open[f.moves+1][to.Y]&^d.trails[to.Y])>>to.X&1 == 1
}

func (d *duel) hunt(rounds, alpha, beta int) int {
	if rounds == 0 {
		return d.territory()
	}
	least := math.MaxInt
	for _, step := range turnsFrom(d.hunter.heading) {
		if least > alpha && d.mayStep(d.hunter, step) {
			least = min(least, d.try(&d.hunter, step, func() int { return d.flee(rounds, alpha, min(beta, least)) }))
		}
	}
	if least == math.MaxInt {
		return d.flee(rounds, alpha, beta) // the hunter waits
	}
	return least
}

func (d *duel) flee(rounds, alpha, beta int) int {
	most := -rounds // dead, and the sooner the worse
	for _, step := range turnsFrom(d.prey.heading) {
		if most < beta && d.mayStep(d.prey, step) {
			most = max(most, d.try(&d.prey, step, func() int { return d.hunt(rounds-1, max(alpha, most), beta) }))
		}
	}
	return most
}

// territory floods from both heads by turns and counts the prey's cells.
func (d *duel) territory() int {
	var hunter, prey patch
	hunter[d.hunter.at.Y], prey[d.prey.at.Y] = 1<<d.hunter.at.X, 1<<d.prey.at.X
	taken, cells := d.trails, 0
	for move := 1; move <= duelSpread; move++ {
		hunter.spread(&d.open[d.hunter.moves+move], &taken)
		gained := prey.spread(&d.open[d.prey.moves+move], &taken)
		if gained == 0 {
			break
		}
		cells += gained
	}
	return cells
}

// spread replaces the cells of a front by their neighbours that are open and
// not yet taken. It takes them, and returns how many they are.
func (front *patch) spread(open, taken *patch) int {
	var above uint32
	cells := 0
	for y, row := range front {
		next := above | row<<1 | row>>1
		if y+1 < duelSide {
			next |= front[y+1]
		}
		next &= open[y] &^ taken[y]
		front[y], above = next, row
		taken[y] |= next
		cells += bits.OnesCount32(next)
	}
	return cells
}
