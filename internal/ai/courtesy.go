package ai

import (
	"math"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

const (
	// For so long, no rival gets in a player's way where contact is deadly.
	openingSeconds = 10
	// A rival that keeps out of the way stays this far from a player's next
	// cell, and from the cell this far beyond it.
	elbowRoom = 3
	// A rival with nothing to chase peels off after this many moves beside a player.
	longestEscort = 4
	// With this much territory, a player is in no danger.
	ampleRoom = 20
)

// merciful reports whether the rival now keeps out of a player's way where contact is deadly.
func (r *rival) merciful() bool { return r.gentle || r.Tick < openingSeconds*r.Rules.TickRate() }

func (r *rival) beside(player *game.Contestant) bool {
	return r.Board.Distance(r.me.Head(), player.Head()) <= 2
}

// tagsAlong counts a turn, and reports whether the rival has been beside a player for too many.
func (r *rival) tagsAlong() bool {
	r.alongside++
	if !slices.ContainsFunc(r.Players(), r.beside) {
		r.alongside = 0
	}
	return r.alongside > longestEscort
}

// mannerly is opens, but for the cells that the rival leaves to the players.
func (r *rival) mannerly(p entities.Point) int {
	if r.keepsAway && r.playerDistance(p) <= elbowRoom {
		return pathfind.Never
	}
	// Where contact is deadly, no rival bursts out of a portal in a player's face.
	if r.Rules.Deadly && r.Rules.Twists.Has(game.Portal) && r.throws(p) && r.playerDistance(r.landing(p)) <= elbowRoom {
		return pathfind.Never
	}
	return r.opens(p)
}

// playerDistance returns how far a cell is from where the nearest player's head will soon be.
func (r *rival) playerDistance(p entities.Point) int {
	nearest := math.MaxInt
	for _, player := range r.Players() {
		way := player.Aim.Offset()
		for _, moves := range [...]int{1, 1 + elbowRoom} {
			soon := r.Board.Shift(player.Head(), entities.Point{X: moves * way.X, Y: moves * way.Y})
			nearest = min(nearest, r.Board.Distance(p, soon))
		}
	}
	return nearest
}

// playersGoing counts the players that are headed one way.
func (r *rival) playersGoing(d entities.Direction) int {
	going := 0
	for _, player := range r.Players() {
		if player.Aim == d {
			going++
		}
	}
	return going
}

// giveWay returns the planned step, unless that crowds a player and another leaves more room.
func (r *rival) giveWay(planned entities.Direction) entities.Direction {
	best, most := planned, r.roomLeft(planned)
	for d, next := range r.steps(r.opens) {
		if most == ampleRoom {
			break
		}
		if room := r.roomLeft(d); room > most && !r.throws(next) {
			best, most = d, room
		}
	}
	return best
}

// roomLeft returns the territory, up to ampleRoom, that every player is sure of after a step.
func (r *rival) roomLeft(d entities.Direction) int {
	room := ampleRoom
	for _, player := range r.Players() {
		if r.face(&r.duellist, player) {
			room = r.duellist.Room(d, room)
		}
	}
	return room
}
