package duellist

import "snakegame/entities"

// options are the steps that a snake may live through, with the likeliest first.
type options struct {
	steps [4]entities.Direction
	count int
}

// soonOpen returns the cells that are open on the next move, unless a snake eats.
func (d *Duellist) soonOpen(p *position) cells {
	open := p.open
	for side := range p.snakes {
		if snake := &p.snakes[side]; snake.owed == 0 {
			open.addAll(&d.bodies[side].leaves[snake.tail+1])
		}
	}
	return open
}

// options returns a snake's steps onto open cells. With none, it has the one step None.
func (d *Duellist) options(snake *fighter, open cells) (o options) {
	for step := entities.Up; step <= entities.Left; step++ {
		if step != snake.back && open.has(d.next[snake.head][step]) {
			o.steps[o.count] = step
			o.count++
		}
	}
	o.count = max(o.count, 1)
	return o
}

func (o *options) prefer(step entities.Direction) {
	for i := 1; i < o.count; i++ {
		if o.steps[i] == step {
			o.steps[0], o.steps[i] = step, o.steps[0]
		}
	}
}

// play makes both snakes' steps at once, by the rules of package game, and reports who dies.
// The computer's snake waits where a player would die.
func (d *Duellist) play(p *position, steps [2]entities.Direction) (dead [2]bool) {
	p.moves++
	lead := d.lead(p)
	to := [2]spot{d.next[p.snakes[me].head][steps[me]], d.next[p.snakes[foe].head][steps[foe]]}
	for side, step := range steps {
		if waits := d.bodies[side].immortal && (step == entities.None || to[me] == to[foe]); waits {
			to[side] = nowhere
		} else {
			d.advance(p, side, step, p.food.has(to[side]))
		}
	}
	for side, at := range to {
		dead[side] = !p.open.has(at) || p.snakes[side].fuel <= 0
	}
	// By Battlesnake's rules, a snake that starves is gone before the heads meet.
	if to[me] == to[foe] && !(d.battlesnake && (dead[me] || dead[foe])) {
		dead = [2]bool{dead[me] || lead <= 0, dead[foe] || lead >= 0}
	}
	for side, at := range to {
		if !dead[side] {
			p.snakes[side].head = at
			p.open.remove(at)
			p.food.remove(at)
		}
		dead[side] = dead[side] && !d.bodies[side].immortal
	}
	return dead
}

// advance feeds a snake and moves its tail. By Battlesnake's rules a meal holds the tail only from the next move.
func (d *Duellist) advance(p *position, side int, step entities.Direction, eats bool) {
	snake := &p.snakes[side]
	grows := snake.owed > 0
	if snake.fuel--; eats {
		snake.delay += p.moves
		snake.owed, snake.fuel = snake.owed+d.growth, d.starve
		grows = grows || d.growth > 0 && !d.battlesnake
	}
	if grows {
		snake.owed--
		snake.length++
	} else {
		snake.tail++
		p.open.addAll(&d.bodies[side].leaves[snake.tail])
	}
	snake.back = step.Opposite()
}

// lead is positive if the searching snake would get a cell that both want, and negative if the foe would.
func (d *Duellist) lead(p *position) int {
	switch {
	case d.bodies[me].immortal:
		return 1
	case d.bodies[foe].immortal:
		return -1
	case d.battlesnake:
		return p.snakes[me].size() - p.snakes[foe].size()
	}
	return p.snakes[me].length - p.snakes[foe].length
}
