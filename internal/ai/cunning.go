package ai

import "snakegame/entities"

// takePost sets a route to where the next race is best begun, and circles there.
func (r *rival) takePost() bool {
	const leash = 2
	lost := r.races[0]
	if lost.concededUntil == 0 {
		return false
	}
	// The middle is nearest to most cells. A wrapped board has none, so there
	// it is the far side from the food, where the player will soon be.
	post := entities.Point{X: r.Board.Width / 2, Y: r.Board.Height / 2}
	if r.Board.Wrap {
		post = r.Board.Shift(lost.at, post)
	}
	if r.Board.Distance(r.me.Head(), post) > leash {
		return r.headFor(post, roomBudget)
	}
	for _, next := range r.steps(r.mannerly) {
		if r.route = append(r.route[:0], next); r.leadsOn(next) {
			return true
		}
	}
	return false
}

// cutOff returns a step that robs a nearby player of much more room than the planned one does, or else that one.
func (r *rival) cutOff(planned entities.Direction) entities.Direction {
	const nodes, allTheRoom = 500, 1_000
	steps := []entities.Direction{planned}
	for d, next := range r.steps(r.opens) {
		if d != planned && !r.throws(next) {
			steps = append(steps, d)
		}
	}
	for _, player := range r.Players() {
		if !r.face(&r.duellist, player) {
			continue
		}
		leeway := max(0, r.duellist.Room(planned, allTheRoom)/5)
		if step := r.duellist.Choose(steps, leeway, nodes); step != planned {
			return step
		}
	}
	return planned
}
