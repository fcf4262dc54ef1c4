package ai

import (
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// gait counts how a rival moves.
type gait struct {
	moves, turns  int
	zigzags       int // three turns running, to alternate sides
	reversals     int
	needless      int // slips through a body or the peacock while a step was free
	longestShadow int // the longest run of moves at a player's heels or side

	eaten, playerEaten int
}

// watch plays a match and adds up how its rival moves.
func (g *gait) watch(m match, ticks int) {
	rival, player := m.Rival(), m.Snakes[0]
	var headings [4]entities.Direction // the latest first
	shadowing := 0
	for m.Tick < ticks && !m.Over() {
		moves, bare := rival.Moves, bareWays(&m.Scene)
		if m.step(); rival.Moves == moves {
			continue
		}
		headings = [...]entities.Direction{rival.Heading(), headings[0], headings[1], headings[2]}
		g.moves++
		g.turns += count(headings[0] != headings[1])
		g.zigzags += count(headings[0] != headings[1] && headings[0] == headings[2] && headings[1] == headings[3])
		g.reversals += count(headings[0] == headings[1].Opposite())
		g.needless += count(slipped(&m.Scene) && slices.Contains(bare[:], true))
		shadowing = (shadowing + 1) * count(m.Board.Distance(rival.Head(), player.Head()) <= 2 && !leading(m))
		g.longestShadow = max(g.longestShadow, shadowing)
	}
	g.eaten += rival.Eaten
	g.playerEaten += player.Eaten
}

// bareWays reports, for each direction, whether the rival can take it onto a bare cell without reversing.
func bareWays(scene *game.Scene) (bare [entities.Left + 1]bool) {
	rival := scene.Rival()
	for _, d := range entities.Directions() {
		p, floor := scene.Board.Step(rival.Head(), d)
		bare[d] = floor && d != rival.Heading().Opposite() && isBare(scene, p)
	}
	return bare
}

// slipped reports whether the rival's head is on a body or under the peacock.
func slipped(scene *game.Scene) bool {
	rival := scene.Rival()
	for segment := 1; segment < rival.Len(); segment++ {
		if rival.At(segment) == rival.Head() {
			return true
		}
	}
	// The player's head is left out, since it may have come there in the same tick.
	segment, covered := scene.Snakes[0].Segment(rival.Head())
	return covered && segment > 0 || scene.Peacock != nil && scene.Peacock.Covers(scene.Board, rival.Head())
}

// leading reports whether the rival is nearer the food, so that it is the player who follows.
func leading(m match) bool {
	return m.FirstFood() != nil && m.Board.Distance(m.Rival().Head(), m.FirstFood().At) <= m.Board.Distance(m.Snakes[0].Head(), m.FirstFood().At)
}

// gaitOf watches a rival in one-minute games against astar, from seed 1.
func gaitOf(t testing.TB, rules game.Rules, level string, games uint64) gait {
	var g gait
	for seed := range games {
		g.watch(newMatch(t, rules, "astar", level, seed+1), minute)
	}
	return g
}

// isBare reports whether no snake is on a cell, nor the peacock now or after its next step.
func isBare(scene *game.Scene, p entities.Point) bool {
	for _, snake := range scene.Snakes {
		if snake.Covers(p) {
			return false
		}
	}
	k := scene.Peacock
	return k == nil || !k.Covers(scene.Board, p) && !k.Stepped(scene.Board).Covers(scene.Board, p)
}
