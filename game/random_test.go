package game

import (
	"cmp"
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
			r.Twists, r.ExtraFoods = Twists(chance.IntN(int(allTwists)+1)), oneOf(chance, 0, 0, 2, 8)
			r.PowerUps, r.Race = oneOf(chance, true, false), oneOf(chance, 0, 0, 3)
		}
		if chance.IntN(3) == 0 {
			r.Players, r.Starve, r.NoFood = 3+chance.IntN(MaxPlayers-2), oneOf(chance, 0, 0, 15), chance.IntN(8) == 0
		}
		if chance.IntN(2) == 0 {
			cell := func() entities.Point { return entities.Point{X: chance.IntN(r.Width), Y: chance.IntN(r.Height)} }
			r.Level = &Level{Starts: []entities.Point{cell(), cell()}[:oneOf(chance, 1, 2)]}
			for range chance.IntN(r.Width * r.Height / 2) {
				r.Level.Blocks = append(r.Level.Blocks, cell())
			}
		}
		if r.FairExits, r.Battlesnake = r.FairFood, chance.IntN(4) == 0; r.Validate() == nil {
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
	if scene.FirstFood() == nil || f.chance.IntN(12) == 0 {
		return best
	}
	for _, d := range entities.Directions() {
		if p, ok := scene.Board.Step(snake.Head(), d); ok && !snake.Covers(p) {
			if distance := scene.Board.Distance(p, scene.FirstFood().At) + f.chance.IntN(3); distance < nearest {
				best, nearest = d, distance
			}
		}
	}
	return best
}

// randomGame returns the same rules, level and pilots whenever it is given the same seed.
func randomGame(seed uint64) (*World, []Pilot) {
	chance := rand.New(rand.NewPCG(seed, 0))
	rules := randomRules(chance)
	rules.Gentle = chance.IntN(3) == 0
	w, _ := New(rules, seed)
	// A game this clumsy seldom lasts until the first power-up, so it starts with some.
	if w.powerUpAt = 0; w.Rules.PowerUps {
		for _, player := range w.Players() {
			player.powerUntil[Shield] = Shield.Ticks()
		}
	}
	return w, fumblers(seed, len(w.Snakes))
}

func fumblers(seed uint64, count int) (pilots []Pilot) {
	for i := range count {
		pilots = append(pilots, fumbler{rand.New(rand.NewPCG(seed, uint64(i+1)))})
	}
	return pilots
}

// referee checks what must hold after every tick of a game.
type referee struct {
	*World
	reachable map[entities.Point]bool // at the start
	tips      int                     // of dead ends, at the start
}

func newReferee(w *World) referee {
	r := referee{w, map[entities.Point]bool{}, countTips(w.Board, w.floor)}
	for _, p := range w.Board.Region(w.Snakes[0].Head()) {
		r.reachable[p] = true
	}
	return r
}

// watch plays a game for at most some ticks, reports the events of each, and returns the first breach of the rules.
func (r referee) watch(pilots []Pilot, ticks int, report func([]Event)) error {
	for step := 0; ; step++ {
		err := cmp.Or(r.checkBodies(), r.checkDead(), r.checkFood(), r.checkPowerUp(), r.checkRival(), r.checkWalls())
		if err == nil && r.Tick != step {
			err = fmt.Errorf("time stood still")
		}
		if err != nil {
			return fmt.Errorf("tick %d: %w\n%s\n%+v", r.Tick, err, draw(r.World), r.Rules)
		}
		if step == ticks || r.Over() {
			return nil
		}
		report(r.Step(pilots...))
	}
}

func (r referee) checkBodies() error {
	for i, snake := range r.Snakes {
		if snake.Len() > max(1, snake.Size) && !r.Rules.PowerUps { // shears take effect with the next move
			return fmt.Errorf("snake %d has %d cells for size %d", i, snake.Len(), snake.Size)
		}
		mortal := snake != r.Rival() && snake.Outcome == Playing
		for segment := range snake.Len() {
			p := snake.At(segment)
			hole, cheese := r.Hole(snake, segment), r.Rules.Twists.Has(Cheese)
			touches := func(other *Contestant) bool { return other != snake && other.Covers(p) && !cheese }
			switch nearest, _ := snake.Segment(p); {
			case r.Board.Blocked(p):
				return fmt.Errorf("snake %d is in the wall at %v", i, p)
			case segment > 0 && !r.Rules.Twists.Has(Portal) && r.Board.Shift(p, snake.HeadingAt(segment-1).Offset()) != snake.At(segment-1):
				return fmt.Errorf("snake %d is broken at %v", i, p)
			case mortal && !r.Rules.Cannibal && nearest != segment && !hole && !(cheese && r.Rules.Twists.Has(Twin)): // a swap can put a hole on top
				return fmt.Errorf("snake %d crosses itself at %v", i, p)
			case mortal && !hole && r.Peacock != nil && r.Peacock.Covers(r.Board, p):
				return fmt.Errorf("snake %d lives under the peacock at %v", i, p)
			case r.Rules.Deadly && !r.Over() && slices.ContainsFunc(r.Snakes, touches):
				return fmt.Errorf("snake %d crosses another at %v", i, p)
			}
		}
	}
	return nil
}

func (r referee) checkFood() error {
	taken := map[entities.Point]bool{}
	if r.PowerUp != nil {
		taken[r.PowerUp.At] = true
	}
	empty := func(p entities.Point) bool {
		covers := func(snake *Contestant) bool { return snake.Covers(p) }
		return !taken[p] && !r.Board.Blocked(p) && !slices.ContainsFunc(r.Snakes, covers) && (r.Peacock == nil || !r.Peacock.Covers(r.Board, p))
	}
	ordinary := 0
	for food := range r.Foods() {
		if food.Kind == entities.Ordinary {
			ordinary++
		}
		if !r.reachable[food.At] || !empty(food.At) {
			return fmt.Errorf("food on the taken or shut-off cell %v", food.At)
		}
		taken[food.At] = true
	}
	if r.Rules.NoFood || ordinary == r.Rules.FoodSlots() {
		return nil
	}
	// Battlesnake's rules make the number up only after a turn, and never beside a head, from where a food may yet fly.
	if r.Rules.Battlesnake && (ordinary > r.Rules.FoodSlots() || r.Turn() <= r.lastTurn || r.Rules.Twists.Has(Winged)) {
		return nil
	}
	for p := range r.reachable {
		if empty(p) && (!r.Rules.Battlesnake || r.outOfReach(p)) {
			return fmt.Errorf("a food is missing, though %v is free", p)
		}
	}
	return nil
}

func (r referee) checkDead() error {
	for i, player := range r.Players() {
		if dead := player.Outcome.Fatal(); player.Gone() && !dead || dead && !player.Gone() && !r.Over() {
			return fmt.Errorf("snake %d has %d cells on the board and the outcome %q", i, player.Len(), player.Outcome)
		}
	}
	return nil
}

func (r referee) checkPowerUp() error {
	lying := r.PowerUp
	if lying == nil || r.Over() {
		return nil
	}
	passedOver := func(player *Contestant) bool { return !player.Gone() && player.Head() == lying.At }
	if !r.reachable[lying.At] || r.Board.Blocked(lying.At) || r.Tick >= lying.Until || slices.ContainsFunc(r.Players(), passedOver) {
		return fmt.Errorf("the power-up %+v is out of reach, overdue or under a player's head", *lying)
	}
	return nil
}

func (r referee) checkWalls() error {
	if !r.Rules.Twists.Has(Walls) {
		return nil
	}
	floor := r.Board.Region(r.floor[0])
	if len(floor) != len(r.floor) || countTips(r.Board, floor) != r.tips || r.Goal > len(floor) {
		return fmt.Errorf("a new wall has shut floor off, made a dead end or put the goal of %d out of reach", r.Goal)
	}
	return nil
}

func countTips(board *entities.Board, floor []entities.Point) (tips int) {
	for _, p := range floor {
		exits := 0
		for _, d := range entities.Directions() {
			if _, open := board.Step(p, d); open {
				exits++
			}
		}
		if exits <= 1 {
			tips++
		}
	}
	return tips
}

func (r referee) checkRival() error {
	rival := r.Rival()
	if rival == nil {
		return nil
	}
	if rival.Outcome != Playing || rival.Len() > max(1, len(r.reachable)/8) {
		return fmt.Errorf("the rival has %d cells and the outcome %q", rival.Len(), rival.Outcome)
	}
	for _, player := range r.onBoard() {
		// It may be one ahead of a player whose move is held or fatal. Honey and swaps hold a player up for longer.
		if rival.Moves > player.Moves+1 && !r.Rules.PowerUps && !r.Rules.Twists.Has(Twin) {
			return fmt.Errorf("the rival has made %d moves to a player's %d", rival.Moves, player.Moves)
		}
	}
	return nil
}
