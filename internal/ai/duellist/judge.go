package duellist

// What a snake's assets are worth. They were tuned by play.
const (
	cellWorth    = 8    // for each cell of territory, and more as the snakes grow
	crampedCost  = 5000 // divided by the territory, since the last few cells matter most
	shutInCost   = 2000 // for having no way out, which the search has yet to prove fatal
	leadWorth    = 150  // for winning a head-on
	segmentWorth = 1200 // for each cell by which it is the longer
	ampleLead    = 6    // beyond which a cell is worth two thirds of that

	foodWorth    = 800 // for reaching a food first; no more than eating it is worth
	foodMoveCost = 60  // for each move to that food
	farFoodCost  = 15  // for each cell from a food that is not its own
	delayCost    = 50  // for each move by which it puts off a meal

	hungerCost = 30 // for each move of fuel that it lacks to be comfortable
	ampleFuel  = 30 // the moves to spare on reaching food
	doubtMoves = 20 // what a food may cost it if the foe gets there first
)

// judge returns what a position is worth without looking further.
func (d *Duellist) judge(p *position) int {
	var f flood
	d.divide(p, &f)
	claims := &f.claims
	switch {
	case d.bodies[me].immortal:
		return -cellWorth * claims[foe].room
	case d.bodies[foe].immortal:
		return cellWorth * claims[me].room
	}
	mine, theirs := &p.snakes[me], &p.snakes[foe]
	lead := mine.size() - theirs.size()
	worth := leadWorth*clamp(lead, 1) + segmentWorth*(clamp(lead, ampleLead)+2*lead)/3
	return worth + d.roomWorth(&claims[me]) - d.roomWorth(&claims[foe]) + d.foodProspects(p, mine, &claims[me]) - d.foodProspects(p, theirs, &claims[foe])
}

func clamp(n, limit int) int { return max(-limit, min(n, limit)) }

func (d *Duellist) roomWorth(c *claim) int {
	worth := d.perCell*c.room - crampedCost/(c.room+4)
	if c.shutIn > 0 {
		worth -= shutInCost - shutInCost*c.shutIn/horizon
	}
	return worth
}

func (d *Duellist) foodProspects(p *position, snake *fighter, c *claim) int {
	worth, spare := -delayCost*snake.delay, snake.fuel
	switch {
	case c.toFood > 0:
		worth += max(-farFoodCost*c.toFood, foodWorth-foodMoveCost*c.toFood)
		if spare -= c.toFood; spare < 0 {
			spare -= doubtMoves
		}
	case p.food != cells{}:
		worth -= farFoodCost * d.toFood[snake.head]
		spare -= d.toFood[snake.head] + doubtMoves
	}
	return worth - hungerCost*max(0, ampleFuel-spare)
}
