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
			open = open.with(d.bodies[side].leaves[snake.tail+1])
		}
	}
	return open
}

// options returns a snake's steps onto open cells. With none, it has the one step None.
func (d *Duellist) options(snake *fighter, open cells) (o options) {
	for step := entities.Up; step <= entities.Left; step++ {
		if step != snake.back && open.meets(only[d.next[snake.head][step]]) {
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
	var to [2]spot
	for side, step := range steps {
		snake := &p.snakes[side]
		if to[side] = nowhere; step == entities.None {
			continue
		}
		to[side] = d.next[snake.head][step]
		if snake.fuel--; p.food.meets(only[to[side]]) {
			snake.delay += p.moves
			snake.owed, snake.fuel = snake.owed+d.growth, d.starve
		}
		if snake.owed > 0 {
			snake.owed--
			snake.length++
		} else {
			snake.tail++
			p.open = p.open.with(d.bodies[side].leaves[snake.tail])
		}
		snake.back = step.Opposite()
	}
	for side := range to {
		dead[side] = !p.open.meets(only[to[side]]) || p.snakes[side].fuel <= 0
	}
	for side, at := range to {
		if !dead[side] {
			p.snakes[side].head = at
			p.open, p.food = p.open.without(only[at]), p.food.without(only[at])
		}
		dead[side] = dead[side] && !d.bodies[side].immortal
	}
	return dead
}
