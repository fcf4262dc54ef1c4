package duellist

// Territory is counted over as many moves as the longer player has cells, within these limits.
const shortestFlood, longestFlood = 14, 30

// claim is what one snake reaches before the other.
type claim struct {
	land   cells
	toFood int // the moves to its nearest food, or 0 if it has none
	shutIn int // the move for which it has no room, or 0
}

// divide floods from both heads at once, as the tails move on. A cell that both reach together goes to whoever would win it.
func (d *Duellist) divide(p *position, claims *[2]claim) {
	a, b := &p.snakes[me], &p.snakes[foe]
	mine, theirs, open := only[a.head], only[b.head].with(d.crowd), p.open
	lead := d.lead(p)
	for move := 1; move <= d.flood; move++ {
		if move > a.owed {
			open = open.with(d.bodies[me].leaves[a.tail+move-a.owed])
		}
		if move > b.owed {
			open = open.with(d.bodies[foe].leaves[b.tail+move-b.owed])
		}
		myGain, theirGain := mine.around().within(open), theirs.around().within(open)
		both, tied := myGain.with(theirGain), myGain.within(theirGain)
		open = open.without(both)
		if lead <= 0 {
			myGain = myGain.without(tied)
		}
		if lead >= 0 {
			theirGain = theirGain.without(tied)
		}
		mine, theirs = mine.with(myGain), theirs.with(theirGain)
		if both.meets(p.food) {
			claims[me].noteFood(myGain.meets(p.food), move)
			claims[foe].noteFood(theirGain.meets(p.food), move)
		}
		// A snake can wait for a tail only for as many moves as it has cells.
		if myGain.empty() && claims[me].shutIn == 0 && mine.count() <= move && !mine.meets(d.rim) {
			claims[me].shutIn, claims[me].land, mine = move, mine, cells{}
		}
		if theirGain.empty() && claims[foe].shutIn == 0 && theirs.count() <= move && !theirs.meets(d.rim) {
			claims[foe].shutIn, claims[foe].land, theirs = move, theirs, cells{}
		}
		if both.empty() && move >= max(a.length, b.length) {
			break
		}
	}
	claims[me].land, claims[foe].land = claims[me].land.with(mine), claims[foe].land.with(theirs)
}

func (c *claim) noteFood(reached bool, move int) {
	if reached && c.toFood == 0 {
		c.toFood = move
	}
}
