package duellist

import "snakegame/entities"

// What a position is worth to the searching snake. judge gives the worths in between.
const (
	won       = 1_000_000 // less the moves that it takes
	decided   = won / 2
	unbounded = 2 * won
	drawn     = -5000 // it would rather play on some four cells shorter
)

const (
	hintBits       = 14
	shallowestSkim = 3
)

// search returns what a position is worth if both play their best for so many moves.
// The snakes move at once, so to be safe it takes the foe to guess each step.
func (d *Duellist) search(p *position, depth, alpha, beta int) int {
	// Past the rim lies floor that the search cannot see, so a snake there is not to be taken for cornered.
	if depth == 0 || d.rim.has(p.snakes[me].head) || d.rim.has(p.snakes[foe].head) {
		return d.judge(p)
	}
	open := d.soonOpen(p)
	mine, theirs, hint := d.options(&p.snakes[me], open), d.options(&p.snakes[foe], open), d.hint(p, entities.None)
	mine.prefer(*hint)
	most := -unbounded
	for i, step := range mine.steps[:mine.count] {
		toBeat, worth := max(alpha, most), unbounded
		if d.skims(i, depth) {
			worth = d.worstReply(p, step, theirs, depth-1, toBeat, toBeat+1)
		}
		if worth > toBeat {
			worth = d.worstReply(p, step, theirs, depth, toBeat, beta)
		}
		if worth > most {
			if most = worth; most > alpha {
				*hint = step
			}
		}
		if most >= beta || d.nodes < 0 {
			break
		}
	}
	return most
}

// worstReply returns what a step is worth against the foe's best answer to it.
func (d *Duellist) worstReply(p *position, step entities.Direction, replies options, depth, alpha, beta int) int {
	hint, least := d.hint(p, step), unbounded
	replies.prefer(*hint)
	for i, reply := range replies.steps[:replies.count] {
		steps, toBeat, worth := [2]entities.Direction{step, reply}, min(beta, least), -unbounded
		if d.skims(i, depth) {
			worth = d.after(p, steps, depth-1, toBeat-1, toBeat)
		}
		if worth < toBeat {
			worth = d.after(p, steps, depth, alpha, toBeat)
		}
		if worth < least {
			if least = worth; least < beta {
				*hint = reply
			}
		}
		if least <= alpha {
			break
		}
	}
	return least
}

// skims reports whether the step of a rank is first searched a move less deep, and in full only if it then looks the best.
// The steps after the likeliest seldom do.
func (d *Duellist) skims(rank, depth int) bool {
	return rank > 0 && depth >= shallowestSkim && !d.exact
}

// after returns what a position is worth once both snakes have made a step.
func (d *Duellist) after(p *position, steps [2]entities.Direction, depth, alpha, beta int) int {
	d.nodes--
	next := &d.line[p.moves+1]
	*next = *p
	if dead := d.play(next, steps); dead[me] || dead[foe] {
		return ending(dead, next.moves)
	}
	mine, theirs := d.lay(next, me), d.lay(next, foe)
	worth := d.search(next, depth-1, alpha, beta)
	*d.newest(next, me), *d.newest(next, foe) = mine, theirs
	return worth
}

// newest returns the cells that a snake's tail will leave together with the one that its head is on.
func (d *Duellist) newest(p *position, side int) *cells {
	body := &d.bodies[side]
	return &body.leaves[min(body.length+p.moves, horizon)]
}

// lay adds a snake's head to its body, and returns what to put back in newest.
func (d *Duellist) lay(p *position, side int) cells {
	leaving := d.newest(p, side)
	before := *leaving
	leaving.add(p.snakes[side].head)
	return before
}

func ending(dead [2]bool, moves int) int {
	switch {
	case dead[me] && dead[foe]:
		return drawn
	case dead[me]:
		return moves - won
	}
	return won - moves
}

// hint returns the step that last did best with the heads where they are: the snake's own for None, else the foe's reply.
// Trying that first lets the search skip most of the others.
func (d *Duellist) hint(p *position, step entities.Direction) *entities.Direction {
	key := uint32(p.moves)<<3 | uint32(step)
	for side := range p.snakes {
		key = key<<11 | uint32(p.snakes[side].head)<<3 | uint32(p.snakes[side].back)
	}
	return &d.hints[key*0x9e3779b1>>(32-hintBits)]
}
