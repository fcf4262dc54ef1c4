package game

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"snakegame/entities"
)

func oneOf[T comparable](chance *rand.Rand, choices ...T) T {
	return choices[chance.IntN(len(choices))]
}

// randomRules returns rules that can be played, on a board small enough to get crowded.
func randomRules(chance *rand.Rand) Rules {
	for {
		r := Rules{
			Mode: oneOf(chance, Modes()...), Speed: oneOf(chance, Speeds()...), Players: oneOf(chance, 1, 2),
			Width: 4 + chance.IntN(oneOf(chance, 3, 20)), Height: 4 + chance.IntN(oneOf(chance, 3, 14)), Wrap: oneOf(chance, true, false),
			Size: oneOf(chance, 0, 1, 3, 12), Grow: oneOf(chance, 1, 1, 1, 0, 5, -1), MaxSize: oneOf(chance, 0, 0, 14),
			Shed: oneOf(chance, 0, 0, 1, 20), Sheds: oneOf(chance, -2, 0, 1), Evade: oneOf(chance, 0, 0, 1, 9),
			Pace: oneOf(chance, BySpeed, Fixed, PerKey), Wait: oneOf(chance, 0, 10, 40), Grace: oneOf(chance, 0, 1, 100),
			FoodSpacing: oneOf(chance, true, false), Bonus: oneOf(chance, true, false),
			Cannibal: oneOf(chance, true, false, false), Deadly: oneOf(chance, true, false), RivalPace: oneOf(chance, 100, 100, 70),
			FairPeacock: oneOf(chance, true, false), FairFood: oneOf(chance, true, false),
		}
		if chance.IntN(2) == 0 {
			cell := func() entities.Point { return entities.Point{X: chance.IntN(r.Width), Y: chance.IntN(r.Height)} }
			r.Level = &Level{Starts: []entities.Point{cell(), cell()}[:oneOf(chance, 1, 2)]}
			for range chance.IntN(r.Width * r.Height / 2) {
				r.Level.Blocks = append(r.Level.Blocks, cell())
			}
		}
		if r.Validate() == nil {
			return r
		}
	}
}

// fumbler mostly makes for the food by a free cell, and otherwise presses any key or none.
type fumbler struct{ chance *rand.Rand }

func (f fumbler) Prompts(scene *Scene) bool {
	return scene.Rules.Pace == PerKey && f.chance.IntN(3) == 0
}

func (f fumbler) Steer(scene *Scene, self int) entities.Direction {
	snake := scene.Snakes[self]
	best, nearest := entities.Direction(f.chance.IntN(5)), scene.Board.Cells()
	if snake.Aim == entities.None {
		best = entities.Direction(1 + f.chance.IntN(4))
	}
	if scene.Food == nil || f.chance.IntN(12) == 0 {
		return best
	}
	for _, d := range entities.Directions() {
		if p, ok := scene.Board.Step(snake.Head(), d); ok && !snake.Covers(p) {
			if distance := scene.Board.Distance(p, scene.Food.At) + f.chance.IntN(3); distance < nearest {
				best, nearest = d, distance
			}
		}
	}
	return best
}

// randomGame returns the same rules, level and pilots whenever it is given the same seed.
func randomGame(seed uint64) (*World, []Pilot) {
	w, _ := New(randomRules(rand.New(rand.NewPCG(seed, 0))), seed)
	var pilots []Pilot
	for i := range w.Snakes {
		pilots = append(pilots, fumbler{rand.New(rand.NewPCG(seed, uint64(i+1)))})
	}
	return w, pilots
}

// referee checks what must hold after every tick of a game.
type referee struct {
	*World
	reachable map[entities.Point]bool
}

func newReferee(w *World) referee {
	r := referee{w, map[entities.Point]bool{}}
	for _, p := range w.Board.Region(w.Snakes[0].Head()) {
		r.reachable[p] = true
	}
	return r
}

// watch plays a game for at most some ticks, and returns the first breach of the rules.
func (r referee) watch(pilots []Pilot, ticks int) error {
	for step := 0; ; step++ {
		err := firstError(r.checkBodies(), r.checkFood(), r.checkRival())
		if err == nil && r.Tick != step {
			err = fmt.Errorf("time stood still")
		}
		if err != nil {
			return fmt.Errorf("tick %d: %w\n%s\n%+v", r.Tick, err, draw(r.World), r.Rules)
		}
		if step == ticks || r.Over() {
			return nil
		}
		r.Step(pilots...)
	}
}

func (r referee) checkBodies() error {
	for i, snake := range r.Snakes {
		if snake.Len() > max(1, snake.Size) {
			return fmt.Errorf("snake %d has %d cells for size %d", i, snake.Len(), snake.Size)
		}
		mortal := snake != r.Rival() && snake.Outcome == Playing
		for segment := range snake.Len() {
			p := snake.At(segment)
			touches := func(other *Contestant) bool { return other != snake && other.Covers(p) }
			switch nearest, _ := snake.Segment(p); {
			case r.Board.Blocked(p):
				return fmt.Errorf("snake %d is in the wall at %v", i, p)
			case segment > 0 && r.Board.Distance(p, snake.At(segment-1)) != 1:
				return fmt.Errorf("snake %d is broken at %v", i, p)
			case mortal && !r.Rules.Cannibal && nearest != segment:
				return fmt.Errorf("snake %d crosses itself at %v", i, p)
			case mortal && r.Peacock != nil && r.Peacock.Covers(r.Board, p):
				return fmt.Errorf("snake %d lives under the peacock at %v", i, p)
			case r.Rules.Deadly && !r.Over() && slices.ContainsFunc(r.Snakes, touches):
				return fmt.Errorf("snake %d crosses another at %v", i, p)
			}
		}
	}
	return nil
}

func (r referee) checkFood() error {
	empty := func(p entities.Point) bool {
		covers := func(snake *Contestant) bool { return snake.Covers(p) }
		return !slices.ContainsFunc(r.Snakes, covers) && (r.Peacock == nil || !r.Peacock.Covers(r.Board, p))
	}
	for _, food := range []*entities.Food{r.Food, r.Bonus} {
		if food != nil && (!r.reachable[food.At] || !empty(food.At)) {
			return fmt.Errorf("food on the taken or shut-off cell %v", food.At)
		}
	}
	if r.Food != nil {
		if r.Bonus != nil && r.Food.At == r.Bonus.At {
			return fmt.Errorf("two foods on %v", r.Food.At)
		}
		return nil
	}
	for p := range r.reachable {
		if empty(p) && (r.Bonus == nil || r.Bonus.At != p) {
			return fmt.Errorf("no food, though %v is free", p)
		}
	}
	return nil
}

func (r referee) checkRival() error {
	rival := r.Rival()
	if rival == nil {
		return nil
	}
	if rival.Outcome != Playing || rival.Len() > max(1, len(r.reachable)/8) {
		return fmt.Errorf("the rival has %d cells and the outcome %q", rival.Len(), rival.Outcome)
	}
	for _, player := range r.Players() {
		// It may be one ahead of a player whose move is held or fatal.
		if rival.Moves > player.Moves+1 {
			return fmt.Errorf("the rival has made %d moves to a player's %d", rival.Moves, player.Moves)
		}
	}
	return nil
}
