package duellist

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/preset"
)

func duelRules() game.Rules {
	rules := game.Standard()
	duel, _ := preset.Find("duel")
	duel.Apply(&rules)
	rules.Players = 2
	rules.SetWait(0)
	return rules
}

// drawnGame returns a game from a drawing. A and B are the heads of the two snakes, and each other
// segment is an arrow that points to the one before it. A star is the food, and # a hedge.
func drawnGame(t testing.TB, rules game.Rules, drawing string) *game.World {
	t.Helper()
	rows := strings.Fields(drawing)
	marks := map[rune][]entities.Point{}
	for y, row := range rows {
		for x, mark := range row {
			marks[mark] = append(marks[mark], entities.Point{X: x, Y: y})
		}
	}
	heads := slices.Concat(marks['A'], marks['B'])
	rules.Width, rules.Height, rules.Level = len(rows[0]), len(rows), &game.Level{Blocks: marks['#'], Starts: heads}
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	var lay func(at entities.Point) *entities.Snake
	lay = func(at entities.Point) *entities.Snake {
		for i, way := range entities.Directions() {
			if behind := world.Board.Shift(at, way.Opposite().Offset()); slices.Contains(marks[rune("^>v<"[i])], behind) {
				snake := lay(behind)
				snake.Advance(at, way, snake.Len()+1)
				return snake
			}
		}
		return entities.NewSnake(world.Board, at)
	}
	for i, snake := range world.Snakes {
		snake.Snake = lay(heads[i])
		snake.Size, snake.Aim = snake.Len(), snake.Heading()
	}
	world.ClearFoods()
	for _, at := range marks['*'] {
		world.PlaceFood(entities.Food{At: at})
	}
	return world
}

// forward returns the steps of a snake but the one back.
func forward(snake *game.Contestant) (steps []entities.Direction) {
	for _, step := range entities.Directions() {
		if step != snake.Heading().Opposite() {
			steps = append(steps, step)
		}
	}
	return steps
}

func TestItFindsTheStep(t *testing.T) {
	tests := []struct {
		name, drawing, want string
		sinceMeal           int
		ordinary            bool // the rules are not Battlesnake's
	}{
		{name: "takes a food that is its own", want: "D", drawing: `
			.......
			.>>A...
			...*...
			.......
			...B<<.`},
		{name: "leaves a food at which it would lose head on", want: "UR", drawing: `
			.......
			.>>A...
			...*...
			...B<<<
			.......`},
		{name: "takes that food if it is the longer", want: "D", drawing: `
			.......
			>>>A...
			...*...
			...B<<.
			.......`},
		{name: "shuts the foe in against the edge", want: "D", drawing: `
			.....*...
			.........
			.>>>>>A..
			>>>>B....`},
		{name: "follows its tail rather than enter a dead end", want: "D", drawing: `
			########....
			#>>A...#....
			#^<<####....
			########.B<<`},
		{name: "keeps off the tail of a foe that may eat", want: "U", ordinary: true, drawing: `
			.......
			.>>Av..
			###.>B*
			#######`},
		{name: "follows that tail if a meal does not hold it", want: "R", drawing: `
			###.####
			.>>Av...
			###.>B*.
			####....`},
		{name: "turns to a far food when it is starving", want: "U", sinceMeal: 95, drawing: `
			....*....
			.........
			.........
			.........
			.>>>A....
			.........
			.........
			..>>B....`},
	}
	for _, test := range tests {
		rules := duelRules()
		rules.Battlesnake = !test.ordinary
		world := drawnGame(t, rules, test.drawing)
		world.Snakes[0].SinceMeal = test.sinceMeal
		var d Duellist
		d.Face(&world.Scene, 0, 1)
		if got := d.Choose(forward(world.Snakes[0]), 0, 2000).String(); !strings.Contains(test.want, got) {
			t.Errorf("%s: goes %s, want %s", test.name, got, test.want)
		}
	}
}

func TestLeewayKeepsAFavouriteUnlessItIsFatal(t *testing.T) {
	world := drawnGame(t, duelRules(), `
		.>>A...
		...*...
		.......
		.......
		...B<<.`)
	for _, test := range []struct {
		favourite, want entities.Direction
		leeway          int
	}{{entities.Right, entities.Down, 0}, {entities.Right, entities.Right, 1000}, {entities.Up, entities.Down, 1000}} {
		var d Duellist
		d.Face(&world.Scene, 0, 1)
		if got := d.Choose([]entities.Direction{test.favourite, entities.Down}, test.leeway, 500); got != test.want {
			t.Errorf("%+v: goes %s", test, got)
		}
	}
}

func TestTerritoryCountsTailsMovingOn(t *testing.T) {
	const drawing = `
		...v....
		.A.v....
		.^.v....
		...>>>>B`
	trails := duelRules()
	trails.Shed, trails.Sheds = 1, 1
	for _, test := range []struct {
		rules  game.Rules
		beyond bool
	}{{duelRules(), true}, {trails, false}} {
		var d Duellist
		var f flood
		d.Face(&drawnGame(t, test.rules, drawing).Scene, 0, 1)
		d.divide(&d.line[0], &f)
		if got := f.claims[me].land.has(d.spot(entities.Point{X: 4, Y: 1})); got != test.beyond {
			t.Errorf("with shed %d, the cell beyond the foe's tail is its own: %t", test.rules.Shed, got)
		}
	}
}

func TestAHalfIsSurroundedByTheSpotsThatTouchIt(t *testing.T) {
	for i := range spotCount * spotCount {
		at, other := spot(i/spotCount), spot(i%spotCount)
		if at%rowBits == fieldWidth || other%rowBits == fieldWidth {
			continue
		}
		var one, around cells
		one.add(at)
		around.addHalf(1-at.shade(), one.half(at.shade()).around(1-at.shade()))
		if around.has(other) != at.touches(other) {
			t.Errorf("%d is around %d: %t", other, at, around.has(other))
		}
	}
}

// fixed is a pilot with one answer.
type fixed entities.Direction

func (f fixed) Steer(*game.Scene, int) entities.Direction { return entities.Direction(f) }

// randomPlay visits the scenes of games on a small board, each with the two open steps that are then made.
func randomPlay(t *testing.T, games uint64, visit func(world *game.World, d *Duellist, steps [2]entities.Direction)) {
	d := new(Duellist)
	for seed := range games {
		rules, chance := duelRules(), rand.New(rand.NewPCG(seed, 1))
		rules.Width, rules.Height, rules.Wrap, rules.ExtraFoods = 7, 6, seed%2 == 0, 2
		rules.Grow, rules.Starve, rules.Battlesnake = chance.IntN(3), 4+chance.IntN(20), seed%4 < 2
		world, err := game.New(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		for !world.Over() {
			d.Face(&world.Scene, 0, 1)
			var steps [2]entities.Direction
			for side := range steps {
				open := d.options(&d.line[0].snakes[side], d.soonOpen(&d.line[0]))
				steps[side] = open.steps[chance.IntN(open.count)]
			}
			if slices.Contains(steps[:], entities.None) {
				break
			}
			visit(world, d, steps)
			world.Step(fixed(steps[me]), fixed(steps[foe]))
		}
	}
}

func TestAMoveEndsAsItDoesInTheGame(t *testing.T) {
	endings, next := 0, new(Duellist)
	randomPlay(t, 1500, func(world *game.World, d *Duellist, steps [2]entities.Direction) {
		played := world.Clone()
		played.Step(fixed(steps[me]), fixed(steps[foe]))
		dead := [2]bool{played.Snakes[me].Outcome.Fatal(), played.Snakes[foe].Outcome.Fatal()}
		worth := d.after(&d.line[0], steps, 1, -unbounded, unbounded)
		if dead[me] || dead[foe] {
			if endings++; worth != ending(dead, 1) {
				t.Errorf("tick %d, steps %v: worth %d, but the dead are %v", world.Tick, steps, worth, dead)
			}
			return
		}
		if next.Face(&played.Scene, 0, 1); next.corner != d.corner {
			return // the window has moved over a wrapped board
		}
		for side, snake := range d.line[1].snakes {
			got, want := snake, next.line[0].snakes[side]
			if got.tail, got.delay = 0, 0; got != want || max(worth, -worth) >= decided {
				t.Errorf("tick %d, steps %v: worth %d with %+v, but the snake lives as %+v", world.Tick, steps, worth, got, want)
			}
		}
		if got, want := d.line[1].open, next.line[0].open; got != want {
			t.Errorf("tick %d, steps %v: the open cells are %x, want %x", world.Tick, steps, got, want)
		}
	})
	if endings < 500 {
		t.Errorf("only %d games were played to their end", endings)
	}
}

func TestPruningNeverChangesAVerdict(t *testing.T) {
	const depth = shallowestSkim - 1
	randomPlay(t, 10, func(_ *game.World, d *Duellist, _ [2]entities.Direction) {
		root := &d.line[0]
		if d.rim != (cells{}) {
			return
		}
		d.nodes = math.MaxInt
		mine, theirs, want := d.options(&root.snakes[me], d.soonOpen(root)), d.options(&root.snakes[foe], d.soonOpen(root)), -unbounded
		for _, step := range mine.steps[:mine.count] {
			least := unbounded
			for _, reply := range theirs.steps[:theirs.count] {
				least = min(least, d.after(root, [2]entities.Direction{step, reply}, depth, -unbounded, unbounded))
			}
			want = max(want, least)
		}
		if got := d.search(root, depth, -unbounded, unbounded); got != want {
			t.Errorf("worth %d, but %d if every first move is searched in full", got, want)
		}
	})
}

// BenchmarkPosition times the search of one position, in the middle of a duel.
func BenchmarkPosition(b *testing.B) {
	const nodes = 10_000
	world := drawnGame(b, duelRules(), `
		...........
		.>>>>>v..*.
		.^....v....
		.^..A<<....
		.^.........
		...........
		..*...B<<..
		........^..
		...>>>>>^..
		...^.......
		...........`)
	var d Duellist
	for b.Loop() {
		d.Face(&world.Scene, 0, 1)
		d.Choose(forward(world.Snakes[0]), 0, nodes)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*nodes), "ns/position")
}
