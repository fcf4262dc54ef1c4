package lanes

import (
	"fmt"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/preset"
)

// fill returns the rules of the solver benchmark, with a move on every tick.
func fill(width, height int) game.Rules {
	rules := game.Standard()
	named, _ := preset.Find("fill")
	named.Apply(&rules)
	rules.Width, rules.Height = width, height
	rules.SetWait(0)
	return rules
}

// fataler is what testing.T, testing.B and rapid.T have in common.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newWorld(t fataler, rules game.Rules, seed uint64) *game.World {
	t.Helper()
	world, err := game.New(rules, seed)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return world
}

// referee keeps its own copy of the snake, under the strict rule that the head
// may not enter even the cell that the tail is leaving.
type referee struct {
	t     *testing.T
	pilot game.Pilot
	body  []entities.Point // tail first
}

func (r *referee) Steer(scene *game.Scene, self int) entities.Direction {
	direction := r.pilot.Steer(scene, self)
	next := r.body[len(r.body)-1].Add(direction.Offset())
	if next.X < 0 || next.Y < 0 || next.X >= scene.Rules.Width || next.Y >= scene.Rules.Height || slices.Contains(r.body, next) {
		r.t.Fatalf("illegal move to %v with the body on %v", next, r.body)
	}
	r.body = append(r.body, next)
	if next != scene.FirstFood().At {
		r.body = r.body[1:]
	}
	return direction
}

func TestFillsSmallBoardsByLegalMoves(t *testing.T) {
	for _, board := range [][2]int{{4, 4}, {5, 4}, {4, 5}, {6, 6}, {4, 13}, {9, 6}, {8, 7}, {10, 10}} {
		t.Run(fmt.Sprintf("%dx%d", board[0], board[1]), func(t *testing.T) {
			cells := board[0] * board[1]
			for seed := range uint64(5) {
				world := newWorld(t, fill(board[0], board[1]), seed)
				judge := &referee{t: t, pilot: New(), body: []entities.Point{world.Snakes[0].Head()}}
				for !world.Over() && world.Tick < cells*cells {
					world.Step(judge)
				}
				if len(judge.body) != cells {
					t.Fatalf("seed %d: filled %d of %d cells", seed, len(judge.body), cells)
				}
			}
		})
	}
}

func TestSuitsOnlyEmptyBoardsWithAnEvenSide(t *testing.T) {
	start := []entities.Point{{X: 1, Y: 1}}
	for _, c := range []struct {
		name          string
		width, height int
		level         *game.Level
		want          bool
	}{
		{"even by even", 6, 6, nil, true},
		{"odd by even", 5, 4, nil, true},
		{"odd by odd", 5, 7, nil, false},
		{"a level without walls", 6, 6, &game.Level{Starts: start}, true},
		{"a level with a wall", 6, 6, &game.Level{Starts: start, Blocks: []entities.Point{{X: 3, Y: 3}}}, false},
	} {
		rules := fill(c.width, c.height)
		rules.Level = c.level
		scene := &newWorld(t, rules, 1).Scene
		if suits, answers := Suits(scene), New().Steer(scene, 0) != entities.None; suits != c.want || answers != c.want {
			t.Errorf("%s: suits %v and answers %v, want %v", c.name, suits, answers, c.want)
		}
	}
}

func TestFillsTenByTenInUnder960MovesOnAverage(t *testing.T) {
	const games, target = 200, 960
	moves := 0
	for seed := range uint64(games) {
		moves += play(t, fill(10, 10), seed+1, New()).Moves
	}
	if moves > games*target {
		t.Errorf("the mean is %d moves, want at most %d", moves/games, target)
	}
}

// play returns the player of a game that the pilot must win.
func play(t fataler, rules game.Rules, seed uint64, pilot game.Pilot) *game.Contestant {
	t.Helper()
	world := newWorld(t, rules, seed)
	for !world.Over() {
		world.Step(pilot)
	}
	if outcome := world.Snakes[0].Outcome; outcome != game.Won {
		t.Fatalf("seed %d: lost to %s", seed, outcome)
	}
	return world.Snakes[0]
}
