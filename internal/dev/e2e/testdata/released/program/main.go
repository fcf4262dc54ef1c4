// This program uses every name that the first release exported, as another module would.
// Neither it nor its output may change.
package main

import (
	"fmt"
	"hash/crc32"
	"image"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/pathfind"
	"snakegame/render"
)

func main() {
	geometry()
	search()
	rules()
	games()
	staging()
	pictures()
}

func geometry() {
	var board *entities.Board = entities.NewBoard(6, 4, true, entities.Point{2, 1})
	p := entities.Point{X: 5, Y: 3}
	fmt.Println(board.Width, board.Height, board.Wrap, board.Cells(), board.Index(p), board.Point(7), board.Contains(p), board.Blocked(entities.Point{2, 1}))
	fmt.Println(board.Shift(p, entities.Point{1, 1}), p.Add(p), board.Toward(p, entities.Point{0, 3}), board.Distance(p, entities.Point{}), len(board.Region(p)))
	fmt.Println(board.Gap(p, entities.Point{1, 1}))
	fmt.Println((&entities.Board{Width: 4, Height: 4}).Step(entities.Point{}, entities.Up))
	var directions [4]entities.Direction = entities.Directions()
	for _, d := range directions {
		fmt.Println(uint8(d), d.String(), d.Offset(), d.Opposite())
	}
	fmt.Println(entities.None, entities.Up, entities.Right, entities.Down, entities.Left)

	var snake *entities.Snake = entities.NewSnake(board, p)
	for range 4 {
		snake.Advance(board.Shift(snake.Head(), entities.Right.Offset()), entities.Right, 3)
	}
	fmt.Println(snake.Len(), snake.Heading(), snake.Head(), snake.Tail(), snake.At(1), snake.Covers(p), snake.LenAfterMove(9))
	fmt.Println(snake.Segment(snake.Tail()))
	fmt.Println(snake.Vacated())

	peacock := entities.Peacock{Corner: p, Side: 2, Next: entities.Point{X: 1}}
	fmt.Println(peacock.Covers(board, entities.Point{}), peacock.Stepped(board).Corner, peacock == entities.Peacock{Corner: p})
	for within, at := range peacock.Cells(board) {
		fmt.Println(within, at)
	}
	fmt.Println(entities.Food{At: p, Look: 1, Life: 2, Age: 3} == entities.Food{})
}

func search() {
	var finder *pathfind.Finder = pathfind.New(entities.NewBoard(8, 4, false, entities.Point{3, 0}, entities.Point{3, 1}))
	walk := pathfind.Walk{From: entities.Point{1, 0}, Heading: entities.Right, Budget: 100, Opens: func(p entities.Point) int { return p.X }}
	fmt.Println(finder.Path(walk, entities.Point{6, 0}))
	fmt.Println(len(finder.Flood(walk)), finder.Moves(entities.Point{6, 0}))
}

func rules() {
	fmt.Println(game.TicksPerSecond, game.PeacockPeriod, game.MinSide, game.MaxSide, game.Modes(), game.Speeds())
	fmt.Println([]game.Mode{game.Computer, game.Peacock, game.Both, game.Basic}, []game.Speed{game.Slow, game.Normal, game.Fast}, []game.Pace{game.BySpeed, game.Fixed, game.PerKey})
	fmt.Println([]game.EventKind{game.Prompted, game.Steered, game.Ate, game.AteBonus, game.BonusAppeared, game.PeacockStepped, game.Died, game.Finished})
	for _, outcome := range []game.Outcome{game.Playing, game.Won, game.HitWall, game.HitSelf, game.HitPeacock, game.HitSnake} {
		fmt.Printf("%q %v\n", outcome, outcome.Fatal())
	}
	written := game.Rules{
		Mode: game.Basic, Speed: game.Normal, Players: 1, Width: 30, Height: 20, Wrap: true, Level: nil,
		Size: 3, Grow: 1, MaxSize: 0, Shed: 0, Sheds: 5, Pace: game.BySpeed, Wait: 0, Grace: 100,
		Evade: 0, FoodSpacing: false, Bonus: true, Cannibal: false, Deadly: false, RivalPace: 100,
	}
	fmt.Println(written == game.Standard(), written.Validate())
	for _, wait := range []int{-1, 0, 5, 200} {
		written.SetWait(wait)
		fmt.Println(written.Pace, written.Wait, written.TickRate())
	}
	written.Width = 2
	fmt.Println(written.Validate())
}

// forager heads for the bonus or the food, round whatever is in the way.
type forager struct{}

func (forager) Steer(scene *game.Scene, self int) entities.Direction {
	var me *game.Contestant = scene.Snakes[self]
	var goal *entities.Food = scene.Food
	if scene.Bonus != nil {
		goal = scene.Bonus
	}
	walk := pathfind.Walk{From: me.Head(), Heading: me.Heading(), Opens: func(p entities.Point) int {
		if segment, covered := me.Segment(p); covered {
			return me.Len() - segment
		}
		return 0
	}}
	if goal != nil {
		if path, found := pathfind.New(scene.Board).Path(walk, goal.At); found && len(path) > 0 {
			return scene.Board.Toward(me.Head(), path[0])
		}
	}
	return entities.Up
}

type eager struct{ forager }

func (eager) Prompts(scene *game.Scene) bool { return scene.Tick%3 == 0 }

func games() {
	level := &game.Level{Name: "Yard", Blocks: []entities.Point{{9, 9}, {10, 9}}, Starts: []entities.Point{{2, 2}}}
	for i, change := range []func(*game.Rules){
		func(r *game.Rules) {},
		func(r *game.Rules) { r.Mode = game.Both },
		func(r *game.Rules) { r.Mode, r.Deadly, r.RivalPace = game.Computer, true, 60 },
		func(r *game.Rules) { r.Players, r.Deadly, r.Wrap = 2, true, false },
		func(r *game.Rules) { r.Players, r.Mode, r.MaxSize = 2, game.Computer, 9 },
		func(r *game.Rules) { r.Level, r.Evade, r.Shed, r.Sheds, r.FoodSpacing = level, 25, 30, -1, true },
		func(r *game.Rules) { r.Cannibal, r.Pace, r.Mode = true, game.PerKey, game.Peacock },
	} {
		rules := game.Standard()
		change(&rules)
		var world *game.World
		world, err := game.New(rules, uint64(i))
		if err != nil {
			panic(err)
		}
		pilots := []game.Pilot{forager{}, forager{}, forager{}}
		if rules.Pace == game.PerKey {
			pilots[0] = game.Prompter(eager{})
		}
		history := crc32.NewIEEE()
		for !world.Over() && world.Tick < 5000 {
			var events []game.Event = world.Step(pilots...)
			for _, e := range events {
				fmt.Fprintln(history, e.Kind, e.Snake, e.At, e.Direction, e.Points)
			}
		}
		fmt.Printf("game %d: %08x\n", i, history.Sum32())
		describe(&world.Scene)
	}
}

func describe(scene *game.Scene) {
	fmt.Println(scene.Tick, scene.Goal, scene.Rules.Mode, scene.Over(), len(scene.Players()), scene.Rival() != nil, scene.MayReverse(2))
	fmt.Println(scene.Winner())
	for i, s := range scene.Snakes {
		fmt.Println(s.Snake.Head(), s.Size, s.Score, s.Eaten, s.Moves, s.Aim, s.Outcome, s.Struck, scene.CellsPerSecond(i), scene.Glide(i, 0.5))
	}
	for _, food := range []*entities.Food{scene.Food, scene.Bonus} {
		if food != nil {
			fmt.Println(food.At, food.Look, food.Life, food.Age, scene.Worth(food))
		}
	}
	if peacock := scene.Peacock; peacock != nil {
		fmt.Println(peacock.Corner, peacock.Side, peacock.Next)
	}
}

// staging puts food where it wants it, as a program's own tests would.
func staging() {
	world, _ := game.New(game.Standard(), 1)
	head := world.Snakes[0].Head()
	world.Food = &entities.Food{At: head.Add(entities.Point{X: 1})}
	world.Step(forager{})
	describe(&world.Scene)
}

func pictures() {
	sprites := []images.Sprite{
		images.Bonus, images.Peacock, images.PeacockLeft, images.PeacockRight, images.Icon, images.Trophy, images.Food(0), images.Hedge(1),
	}
	for _, sprite := range sprites {
		var picture *image.NRGBA
		picture, err := render.Rasterize(sprite, 24)
		fmt.Println(sprite, len(sprite.SVG(24)) > 0, picture.Rect, err)
	}
	fmt.Println(render.Check() != nil)
	for _, finding := range render.Describe()[:1] {
		fmt.Println(finding.Topic, finding.Value != "", finding.Advice == "")
	}
	window, err := withZeroValue(render.Open)
	if fmt.Println(window == nil, err != nil); err == nil {
		var period time.Duration = window.FramePeriod()
		window.Poll(period)
		window.Close()
	}
}

// withZeroValue calls a function whose argument's type cannot be named from outside.
func withZeroValue[In, Out any](open func(In) (Out, error)) (Out, error) {
	var zero In
	return open(zero)
}
