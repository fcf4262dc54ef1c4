package ai

import (
	"snakegame/entities"
	"snakegame/game"
)

// claims shares the open floor out between the snakes: a cell belongs to the one that can reach it first.
type claims struct {
	taken []bool // by cell; all false between floods
	queue []claim
}

type claim struct {
	at   entities.Point
	mine bool
}

// bestStep is for games with nothing to eat. It returns the step that claims the most floor beyond what the others do.
// A snake that has its floor to itself keeps to the walls, which wastes least.
func (c *claims) bestStep(v *view) entities.Direction {
	best, most := v.lastStep(), merit{-1}
	for d, next := range v.steps(v.opens) {
		mine, theirs := c.after(v, next)
		if m := (merit{count(!v.contested(next)), mine - theirs, -v.exits(next)}); m.beats(most) {
			best, most = d, m
		}
	}
	return best
}

// after counts the cells that the snake and the others reach first, if its head is on a cell and theirs move next.
func (c *claims) after(v *view, head entities.Point) (mine, theirs int) {
	if len(c.taken) != v.Board.Cells() {
		c.taken = make([]bool, v.Board.Cells())
	}
	c.queue = c.queue[:0]
	for _, other := range v.Snakes {
		if other != v.me && !other.Gone() {
			c.queue = append(c.queue, claim{at: other.Head()})
		}
	}
	c.queue, c.taken[v.Board.Index(head)] = append(c.queue, claim{head, true}), true
	for i := 0; i < min(len(c.queue), roomBudget); i++ {
		from := c.queue[i]
		for _, d := range entities.Directions() {
			if next, floor := v.Board.Step(from.at, d); floor && !c.taken[v.Board.Index(next)] && v.opens(next) <= 1 {
				c.queue, c.taken[v.Board.Index(next)] = append(c.queue, claim{next, from.mine}), true
				mine, theirs = mine+count(from.mine), theirs+count(!from.mine)
			}
		}
	}
	for _, claimed := range c.queue {
		c.taken[v.Board.Index(claimed.at)] = false
	}
	return mine, theirs
}

// exits counts the open cells beside a cell.
func (v *view) exits(p entities.Point) (exits int) {
	for _, d := range entities.Directions() {
		next, floor := v.Board.Step(p, d)
		exits += count(floor && v.opens(next) <= 1)
	}
	return exits
}

// mayMeet reports whether another player could step onto a cell too, and be no worse off for meeting head on.
func (v *view) mayMeet(player *game.Contestant, p entities.Point) bool {
	return v.Rules.Deadly && player != v.me && player.Len() >= v.me.Len() && v.Board.Distance(player.Head(), p) == 1
}

// contested reports whether the snake may meet any player on a cell.
func (v *view) contested(p entities.Point) bool {
	for _, player := range v.Players() {
		if v.mayMeet(player, p) {
			return true
		}
	}
	return false
}
