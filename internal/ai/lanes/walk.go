package lanes

// appendWalk makes the plan of last resort. It extends a tidy body as if its tail
// never moved, taking the exit nearer the food whenever both are safe. Such a walk
// cannot stop before it has covered every free cell, so it is sure to find the food.
func appendWalk(path []cell, body *trail, food cell, g *guide) []cell {
	safe := func(from cell, e exit, _ moment) bool { return body.obstacle(from, e) == longAgo }
	g.survey(food, safe)
	for body.head != food {
		next, found := cell(0), false
		for _, e := range body.exits[body.head] {
			to := e.next(body.head)
			if safe(body.head, e, 0) && (!found || g.nearer(to, next)) {
				next, found = to, true
			}
		}
		if !found {
			break
		}
		body.advance(next)
		path = append(path, next)
	}
	return path
}
