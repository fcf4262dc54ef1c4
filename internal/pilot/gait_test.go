package pilot

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// gait counts how a rival moves.
type gait struct {
	moves, turns int
	zigzags      int // three turns running, to alternate sides
	reversals    int
	needless     int // slips through a body or the peacock while a step was free
	longestTail  int // the longest run of moves at a player's heels or side
}

// watch plays a match and adds up how its rival moves.
func (g *gait) watch(m match, ticks int) {
	rival, player := m.Rival(), m.Snakes[0]
	var headings [4]entities.Direction // the latest first
	tailing := 0
	for m.Tick < ticks && !m.Over() {
		moves, free := rival.Moves, freeSteps(&m.Scene)
		if m.step(); rival.Moves == moves {
			continue
		}
		headings = [...]entities.Direction{rival.Heading(), headings[0], headings[1], headings[2]}
		g.moves++
		g.turns += count(headings[0] != headings[1])
		g.zigzags += count(headings[0] != headings[1] && headings[0] == headings[2] && headings[1] == headings[3])
		g.reversals += count(headings[0] == headings[1].Opposite())
		g.needless += count(len(free) > 0 && !free[rival.Head()] && rival.Tail() != rival.Head() && !followedOwnTail(rival))
		tailing = (tailing + 1) * count(m.Board.Distance(rival.Head(), player.Head()) <= 2 && !leading(m))
		g.longestTail = max(g.longestTail, tailing)
	}
}

// freeSteps returns the cells with nothing on them that the rival can enter without reversing.
func freeSteps(scene *game.Scene) map[entities.Point]bool {
	rival, free := scene.Rival(), map[entities.Point]bool{}
	for _, d := range entities.Directions() {
		p, ok := scene.Board.Step(rival.Head(), d)
		ok = ok && d != rival.Heading().Opposite() && (scene.Peacock == nil || !scene.Peacock.Covers(scene.Board, p))
		for _, snake := range scene.Snakes {
			ok = ok && !snake.Covers(p)
		}
		if ok {
			free[p] = true
		}
	}
	return free
}

func followedOwnTail(snake *game.Contestant) bool {
	behind, left := snake.Vacated()
	return left && behind == snake.Head()
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// leading reports whether the rival is nearer the food, so that it is the player who follows.
func leading(m match) bool {
	return m.Food != nil && m.Board.Distance(m.Rival().Head(), m.Food.At) <= m.Board.Distance(m.Snakes[0].Head(), m.Food.At)
}

// gaitOf watches a rival in one-minute games against astar, from seed 1.
func gaitOf(t testing.TB, rules game.Rules, level string, games uint64) gait {
	var g gait
	for seed := range games {
		g.watch(newMatch(t, rules, "astar", level, seed+1), minute)
	}
	return g
}
