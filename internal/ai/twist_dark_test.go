package ai

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// Of two hedges across the way, the far one has its gap at the top or at the bottom. The near one is lit.
func hedged(gapRow int) string {
	var rows []string
	for y := range 11 {
		row := []byte(strings.Repeat(".", 30))
		if y != gapRow {
			row[18] = '#'
		}
		if y == 5 {
			row[1], row[4], row[26] = '@', '#', '1'
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

// firstMoves returns the heads of both snakes over the first moves of a game against the rival.
func firstMoves(t *testing.T, twists game.Twists, pilot, rival string, gapRow int) (player, computer []entities.Point) {
	rules := onMap(rivalRules(), hedged(gapRow))
	rules.Twists = twists
	m := newMatch(t, rules, "auto", rival, 1)
	m.pilots[0] = pilotCalled(t, pilot)
	m.lay(0, 1, 5, "RR")
	m.lay(1, 0, 5, "RR")
	m.serve(26, 5)
	for m.Snakes[0].Moves < 9 {
		m.step()
		player, computer = append(player, m.Snakes[0].Head()), append(computer, m.Rival().Head())
	}
	return player, computer
}

func TestWallsInTheDarkMakeNoDifferenceUntilTheyAreLit(t *testing.T) {
	for i, pilot := range everyPilot {
		rival := RivalLevels()[i%3]
		for _, twists := range []game.Twists{game.Dark, 0} {
			playerA, rivalA := firstMoves(t, twists, pilot, rival, 0)
			playerB, rivalB := firstMoves(t, twists, pilot, rival, 10)
			samePlayer, sameRival := slices.Equal(playerA, playerB), slices.Equal(rivalA, rivalB)
			if twists == game.Dark && !(samePlayer && sameRival) {
				t.Errorf("%s or the %s rival sees in the dark", pilot, rival)
			}
			// By day the same boards must tell, or the check above would prove nothing.
			if twists == 0 && (samePlayer && pilot != "greedy" || sameRival && rival == "normal") {
				t.Errorf("by day, %s or the %s rival is not swayed by the far hedge", pilot, rival)
			}
		}
	}
}

func TestAWallOnceLitIsRemembered(t *testing.T) {
	m := pictured(t, game.Dark, "auto", "RR", hedged(0))
	near, far := entities.Point{X: 4, Y: 5}, entities.Point{X: 18, Y: 5}
	var seen memory
	if known := seen.known(&m.Scene); !known.Board.Blocked(near) || known.Board.Blocked(far) || len(known.Rules.Level.Blocks) != 1 {
		t.Errorf("at the start it knows %v", known.Rules.Level.Blocks)
	}
	m.lay(0, 14, 5, "RR")
	if known := seen.known(&m.Scene); m.Lit(near) || !known.Board.Blocked(near) || !known.Board.Blocked(far) {
		t.Errorf("at the far hedge it knows %v", known.Rules.Level.Blocks)
	}
}
