package pilot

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
	// A rival that keeps out of the way stays this far from a player's head,
	// and from the cell this far in front of it.
	elbowRoom = 3
	// A rival with nothing to chase peels off after this many moves beside a player.
	longestEscort = 4
)

func (r *rival) inOpening() bool { return r.Tick < openingSeconds*r.Rules.TickRate() }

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
	if r.aloof && r.playerDistance(p) <= elbowRoom {
		return pathfind.Never
	}
	return r.opens(p)
}

// playerDistance returns how far a cell is from where the nearest player's head is, or will soon be.
func (r *rival) playerDistance(p entities.Point) int {
	nearest := math.MaxInt
	for _, player := range r.Players() {
		way := player.Aim.Offset()
		soon := r.Board.Shift(player.Head(), entities.Point{X: elbowRoom * way.X, Y: elbowRoom * way.Y})
		nearest = min(nearest, r.Board.Distance(p, player.Head()), r.Board.Distance(p, soon))
	}
	return nearest
}
