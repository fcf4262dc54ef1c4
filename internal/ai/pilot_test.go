package ai

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
)

// TestMain seeds the property tests; -rapid.seed chooses other cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestAnUnknownNameIsRefusedWithTheChoices(t *testing.T) {
	if _, err := NewPilot("ace", 1); err == nil || !strings.Contains(err.Error(), `greedy, astar, auto, not "ace"`) {
		t.Errorf("New: %v", err)
	}
	if _, err := NewRival("ace", 1); err == nil || !strings.Contains(err.Error(), `easy, normal, hard, not "ace"`) {
		t.Errorf("NewRival: %v", err)
	}
}

// drawRules returns any playable rules on a small board, at one move a tick.
func drawRules(t *rapid.T) game.Rules {
	number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
	r := game.Standard()
	r.Mode, r.Players = rapid.SampledFrom(game.Modes()).Draw(t, "mode"), number("players", 1, 3)
	r.Width, r.Height = number("width", 4, 17), number("height", 4, 17)
	r.Size, r.Grow, r.Evade = number("size", 0, 12), number("grow", -2, 5), number("evade", 0, 20)
	r.Shed, r.Sheds = 10*number("shed", 0, 2), number("sheds", -2, 3)
	for i, option := range []*bool{&r.Wrap, &r.Bonus, &r.Cannibal, &r.Deadly, &r.FoodSpacing, &r.FairPeacock, &r.FairFood} {
		*option = rapid.Bool().Draw(t, "option "+string(rune('a'+i)))
	}
	r.SetWait(rapid.SampledFrom([]int{17, 0, -1}).Draw(t, "wait"))
	if rapid.Bool().Draw(t, "twisted") {
		r.Twists, r.ExtraFoods, r.PowerUps = game.Twists(number("twists", 0, int(allTwists))), number("extra foods", 0, 3), rapid.Bool().Draw(t, "power-ups")
	}
	r.Grace = number("grace", 0, 1) * 40
	if rapid.Bool().Draw(t, "hedges") {
		board := entities.NewBoard(r.Width, r.Height, r.Wrap)
		r.Level = &game.Level{Starts: []entities.Point{{}}}
		for _, i := range rapid.SliceOfN(rapid.IntRange(1, board.Cells()-1), 1, board.Cells()/3).Draw(t, "blocks") {
			r.Level.Blocks = append(r.Level.Blocks, board.Point(i))
		}
	}
	if r.Validate() != nil {
		t.Skip("the rules cannot be played")
	}
	return r
}

// checked is a pilot whose every answer is checked.
type checked struct {
	game.Pilot
	t *rapid.T
}

func (c checked) Steer(scene *game.Scene, self int) entities.Direction {
	snake := scene.Snakes[self]
	answer := c.Pilot.Steer(scene, self)
	next, floor := scene.Board.Step(snake.Head(), answer)
	switch {
	case snake == scene.Rival() && answer == entities.None:
		if !scene.Rules.Deadly {
			c.t.Errorf("tick %d: the rival waits with nobody to wait for", scene.Tick)
		}
	case snake == scene.Rival() && !floor:
		c.t.Errorf("tick %d: the rival runs into a hedge", scene.Tick)
	case snake != scene.Rival() && !harmless(scene, snake, answer):
		for _, d := range entities.Directions() {
			if harmless(scene, snake, d) && isBare(scene, scene.Board.Shift(snake.Head(), d.Offset())) {
				c.t.Errorf("tick %d: %v is fatal and %v is free", scene.Tick, answer, d)
			}
		}
	}
	if planner, ok := c.Pilot.(planner); ok {
		at := snake.Head()
		for i, p := range planner.Plan() {
			if scene.Board.Distance(at, p) != 1 || i == 0 && p != next {
				c.t.Errorf("tick %d: plan %v does not lead on from %v by %v", scene.Tick, planner.Plan(), snake.Head(), answer)
			}
			at = p
		}
	}
	return answer
}

// harmless reports whether a move is allowed, and clear of the walls and of the snake itself but for its tail and holes.
func harmless(scene *game.Scene, snake *game.Contestant, d entities.Direction) bool {
	next, floor := scene.Board.Step(snake.Head(), d)
	if d == entities.None || !floor || d == snake.Heading().Opposite() && !scene.MayReverse(snake.Len()) {
		return false
	}
	segment, covered := snake.Segment(next)
	return scene.Rules.Cannibal || !covered || scene.Hole(snake, segment) || segment+1 >= snake.Size
}

func TestUnderAnyRulesPilotsTakeOverInMidGameAndMakeNoNeedlessFatalMove(t *testing.T) {
	rapid.Check(t, func(property *rapid.T) {
		rules, seed := drawRules(property), rapid.Uint64().Draw(property, "seed")
		level := rapid.SampledFrom(RivalLevels()).Draw(property, "rival")
		m := newMatch(t, rules, "astar", level, seed).play(rapid.IntRange(0, 60).Draw(property, "takeover"))
		m.pilots = newMatch(t, rules, rapid.SampledFrom(Pilots()).Draw(property, "pilot"), level, seed).pilots
		for i, pilot := range m.pilots {
			m.pilots[i] = checked{pilot, property}
		}
		m.play(400)
	})
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	rules := game.Standard()
	rules.Mode, rules.Deadly, rules.FairPeacock = game.Both, true, false
	for _, level := range RivalLevels() {
		first, second := newMatch(t, rules, "auto", level, 7), newMatch(t, rules, "auto", level, 7)
		for first.Tick < minute/2 && !first.Over() {
			if !slices.Equal(first.Step(first.pilots...), second.Step(second.pilots...)) {
				t.Fatalf("two games against %s part at tick %d", level, first.Tick)
			}
		}
	}
}

func TestEveryoneKeepsGoingWithNoFood(t *testing.T) {
	for i, name := range Pilots() {
		m := newMatch(t, rivalRules(), name, RivalLevels()[i], 1)
		for range 600 {
			m.ClearFoods()
			m.step()
		}
		if m.Over() || m.Snakes[0].Moves < 40 || m.Rival().Moves < 40 {
			t.Errorf("%s: outcome %q after %d moves, and the rival's %d", name, m.Snakes[0].Outcome, m.Snakes[0].Moves, m.Rival().Moves)
		}
	}
}

func TestEveryoneEatsOnTheLargestBoard(t *testing.T) {
	rules := rivalRules()
	rules.Width, rules.Height, rules.Mode = game.MaxSide, game.MaxSide, game.Both
	rules.SetWait(0)
	for i, name := range Pilots() {
		m := newMatch(t, rules, name, RivalLevels()[i], 1)
		m.serve(256, 300)
		if m.play(100).Snakes[0].Eaten == 0 {
			t.Errorf("%s did not eat", name)
		}
		head := m.Rival().Head()
		m.serve(head.X, head.Y-10)
		if m.play(200).Rival().Eaten == 0 {
			t.Errorf("the %s rival did not eat", RivalLevels()[i])
		}
	}
}

func TestPlayersGoRoundThePeacock(t *testing.T) {
	rules := rivalRules()
	rules.Mode = game.Peacock
	for _, name := range Pilots() {
		m := newMatch(t, rules, name, "", 1)
		*m.Peacock = entities.Peacock{Corner: entities.Point{X: 11, Y: 8}, Side: 4, Next: entities.Point{X: -1}}
		m.lay(0, 7, 10, "RR")
		m.serve(25, 10)
		if got := m.ask(0); got != "U" && got != "D" {
			t.Errorf("%s goes %s, where the peacock is about to step", name, got)
		}
	}
}

func TestAstarSeesPastWhatFoolsGreedy(t *testing.T) {
	rules := onMap(game.Standard(), `
		......
		.###..
		.@.#..
		####..`)
	rules.Wrap = false
	for name, want := range map[string]string{"greedy": "R", "astar": "L"} {
		m := newMatch(t, rules, name, "", 1)
		m.serve(5, 2)
		if got := m.ask(0); got != want {
			t.Errorf("%s goes %s, want %s", name, got, want)
		}
	}
}

func TestAstarCountsOnItsTailMovingOn(t *testing.T) {
	m := newMatch(t, rivalRules(), "astar", "easy", 1)
	m.lay(0, 7, 2, "DDDLLLUUR")
	m.serve(9, 3)
	m.ask(0)
	if plan := m.pilots[0].(planner).Plan(); len(plan) != 4 {
		t.Errorf("plan %v does not go straight across the tail", plan)
	}
}
