package client

import (
	"math"
	"slices"

	"snakegame/game"
)

const (
	// A snake that has been shown in the wrong place draws its head back, and then catches up, at so many times its speed.
	retreatSpeed, catchUpSpeed = 2.5, 2.0
	// One that is further out than this many moves was not being watched, and is simply put right.
	furthestEased = 12
	posesKept     = 2 * furthestEased
)

// follower shows one snake moving smoothly, however the forecast of it changes.
// Its place is counted in moves: at 4.5 the head is half way through its fifth.
type follower struct {
	shown     path // that it is on
	foreseen  path // that it should be on
	confirmed path // its last few moves, since after a stall the two may have parted before the latest
	place     float64
}

// path is a snake as it lay after each of some moves in a row.
type path []*game.Contestant

// at returns nil for a move that the path does not have.
func (p path) at(move int) *game.Contestant {
	if len(p) == 0 || move < p[0].Moves || move >= p[0].Moves+len(p) {
		return nil
	}
	return p[move-p[0].Moves]
}

// with returns the path up to a snake's latest move, less its oldest poses.
func (p path) with(snake *game.Contestant) path {
	if p.at(snake.Moves) != nil || snake.Gone() {
		return p
	}
	pose := *snake
	if pose.Snake = snake.Snake.Clone(); p.at(snake.Moves-1) == nil {
		return path{&pose}
	}
	return append(p[max(0, len(p)+1-posesKept):], &pose)
}

// confirm adds a snake's latest move in the confirmed world.
func (f *follower) confirm(snake *game.Contestant) { f.confirmed = f.confirmed.with(snake) }

// restart forgets what was foreseen after a snake's confirmed move.
func (f *follower) restart(confirmed *game.Contestant) {
	f.confirm(confirmed)
	f.foreseen = slices.Clone(f.confirmed)
}

// note adds a snake's latest move to the forecast.
func (f *follower) note(snake *game.Contestant) { f.foreseen = f.foreseen.with(snake) }

// follow moves on by one frame, in which the snake itself goes a stride. It aims to keep some moves behind it.
func (f *follower) follow(snake *game.Contestant, glide, behind, stride float64) {
	front := float64(snake.Moves-1) + glide
	target, fork := front-behind, min(f.fork(), front)
	switch {
	case len(f.shown) == 0 || math.Abs(target-f.place) > furthestEased:
		f.place = target
	case f.place > fork:
		if f.place = max(fork, f.place-retreatSpeed*stride); f.place > fork {
			return
		}
	default:
		f.place = min(max(f.place, target), f.place+catchUpSpeed*stride)
	}
	f.shown = f.foreseen
}

// fork returns the last place that the shown path shares with the foreseen one.
func (f *follower) fork() float64 {
	for _, pose := range f.foreseen {
		if was := f.shown.at(pose.Moves); was != nil && was.Head() != pose.Head() {
			return float64(pose.Moves - 1)
		}
	}
	return math.Inf(1)
}

// halfThrough reports whether the snake has been shown half way through a move that is still foreseen.
func (f *follower) halfThrough(move int) bool {
	return f.place >= float64(move)-0.5 && f.fork() >= float64(move)
}

// pose returns the snake to draw, and how far along its last move. It lags as a whole, so it shows no power that it has yet to reach.
func (f *follower) pose(latest *game.Contestant) (snake *game.Contestant, glide float64) {
	move := int(math.Ceil(f.place))
	pose := f.shown.at(move)
	switch {
	case pose == nil:
		return latest, 1
	case move == latest.Moves && pose == f.foreseen.at(move):
		return latest, f.place - float64(move-1)
	}
	return pose, f.place - float64(move-1)
}
