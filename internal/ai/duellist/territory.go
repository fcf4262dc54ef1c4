package duellist

// Territory is counted over as many moves as the longer player has cells, within these limits.
const shortestFlood, longestFlood = 14, 30

// claim is what one snake reaches before the other.
type claim struct {
	land   cells // from which it spreads
	room   int   // how many cells it has in the end
	toFood int   // the moves to its nearest food, or 0 if it has none
	shutIn int   // the move for which it has no room, or 0
	grewOn int   // the last move on which it gained a cell
}

// flood shares the floor out between two snakes.
type flood struct {
	claims     [2]claim
	open, food cells
	lead, move int
}

// divide floods from both heads at once, as the tails move on.
func (d *Duellist) divide(p *position, f *flood) {
	a, b := &p.snakes[me], &p.snakes[foe]
	mine, theirs := &f.claims[me], &f.claims[foe]
	f.open, f.food, f.lead, theirs.land = p.open, p.food, d.lead(p), d.crowd
	mine.land.add(a.head)
	theirs.land.add(b.head)
	from := a.head.shade()
	for move := 1; move <= d.flood; move++ {
		if f.move = move; move > a.owed {
			f.open.addAll(&d.bodies[me].leaves[a.tail+move-a.owed])
		}
		if move > b.owed {
			f.open.addAll(&d.bodies[foe].leaves[b.tail+move-b.owed])
		}
		to := 1 - from
		myRest, theirRest := mine.land.half(to), theirs.land.half(to)
		gained := f.spread(mine.land.half(from), theirs.land.half(from), to)
		if !d.sameShade {
			gained = f.spread(myRest, theirRest, from) || gained
		}
		from = to
		mine.noteShutIn(move, &d.rim)
		theirs.noteShutIn(move, &d.rim)
		if !gained && move >= max(a.length, b.length) {
			break
		}
	}
	mine.room += mine.land.count()
	theirs.room += theirs.land.count()
}

// spread takes both snakes a step on to the open cells of one shade, and reports whether there were any.
// A cell that both reach goes to whoever would win it.
func (f *flood) spread(mine, theirs half, to shade) bool {
	open := f.open.half(to)
	mine, theirs = mine.around(to).within(open), theirs.around(to).within(open)
	both, tied := mine.with(theirs), mine.within(theirs)
	f.open.removeHalf(to, both)
	if f.lead <= 0 {
		mine = mine.without(tied)
	}
	if f.lead >= 0 {
		theirs = theirs.without(tied)
	}
	f.claims[me].gain(mine, to, f.move)
	f.claims[foe].gain(theirs, to, f.move)
	if food := f.food.half(to); !both.within(food).empty() {
		f.claims[me].noteFood(mine.within(food), f.move)
		f.claims[foe].noteFood(theirs.within(food), f.move)
	}
	return !both.empty()
}

func (c *claim) gain(land half, of shade, move int) {
	c.land.addHalf(of, land)
	if !land.empty() {
		c.grewOn = move
	}
}

func (c *claim) noteFood(food half, move int) {
	if !food.empty() && c.toFood == 0 {
		c.toFood = move
	}
}

func (c *claim) noteShutIn(move int, rim *cells) {
	if c.grewOn < move && c.shutIn == 0 {
		c.wait(move, rim)
	}
}

// wait is for a snake that has gained nothing. It can wait for a tail only for as many moves as it has cells.
func (c *claim) wait(move int, rim *cells) {
	if room := c.land.count(); room <= move && !c.land.meets(rim) {
		c.shutIn, c.room, c.land = move, room, cells{}
	}
}
