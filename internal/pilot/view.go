package pilot

import (
	"iter"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/pathfind"
)

// Budgets are in cells searched. They keep a tick on the largest board within a frame.
const (
	routeBudget = 20_000 // for finding a way
	roomBudget  = 4_000  // for judging one
	wholeBoard  = 0      // for a player's way to food, since in a maze half a route is no use
)

// view is the scene as one snake sees it: what is in its way, and for how long.
type view struct {
	*game.Scene
	me     *game.Contestant
	finder *pathfind.Finder
}

// look must begin every turn.
func (v *view) look(scene *game.Scene, self int) {
	if v.finder == nil {
		v.finder = pathfind.New(scene.Board)
	}
	v.Scene, v.me = scene, scene.Snakes[self]
}

func (v *view) isRival() bool { return v.me == v.Rival() }

// heading returns the direction whose reverse the snake will not take, if there is one.
func (v *view) heading() entities.Direction {
	if !v.isRival() && v.MayReverse(v.me.Len()) {
		return entities.None
	}
	return v.me.Heading()
}

// walk starts a search at the snake's head.
func (v *view) walk(opens func(entities.Point) int, budget int) pathfind.Walk {
	return pathfind.Walk{From: v.me.Head(), Heading: v.heading(), Opens: opens, Budget: budget}
}

// opens returns the first move on which the snake may enter a cell.
func (v *view) opens(p entities.Point) int {
	if v.Rules.Cannibal && !v.isRival() {
		return v.othersLeave(p)
	}
	return max(leaves(v.me, p), v.othersLeave(p))
}

// othersLeave is opens without regard to the snake's own body.
func (v *view) othersLeave(p entities.Point) int {
	if v.Peacock != nil && (v.Peacock.Covers(v.Board, p) || v.Peacock.Stepped(v.Board).Covers(v.Board, p)) {
		return pathfind.Never
	}
	move := 0
	if v.Rules.Deadly || v.isRival() {
		for _, other := range v.Snakes {
			if left := leaves(other, p); left > 0 && other != v.me {
				move = max(move, v.allowFor(left))
			}
		}
	}
	return move
}

// allowFor returns the moves to allow for so many of another snake's, which may
// not be due yet. The rival is never the faster, but a player may be by double.
func (v *view) allowFor(moves int) int {
	if v.isRival() {
		return moves + 1
	}
	return 2 * moves
}

// leaves returns the move on which a snake's tail leaves a cell, or 0 if it is not on it.
func leaves(snake *game.Contestant, p entities.Point) int {
	if segment, covered := snake.Segment(p); covered {
		return max(1, snake.Size-segment)
	}
	return 0
}

// steps yields the moves onto floor that is open now, straight on first.
func (v *view) steps(opens func(entities.Point) int) iter.Seq2[entities.Direction, entities.Point] {
	return func(yield func(entities.Direction, entities.Point) bool) {
		for _, d := range turnsFrom(v.me.Heading()) {
			next, floor := v.Board.Step(v.me.Head(), d)
			if floor && d != v.heading().Opposite() && opens(next) <= 1 && !yield(d, next) {
				return
			}
		}
	}
}

// merit is what can be said for a step, the weightiest first.
type merit [5]int

func (m merit) beats(other merit) bool { return slices.Compare(m[:], other[:]) > 0 }

// turnsFrom returns the directions as straight on, right, left and back.
func turnsFrom(heading entities.Direction) [4]entities.Direction {
	ahead := max(heading, entities.Up)
	right := ahead%entities.Left + 1
	return [...]entities.Direction{ahead, right, right.Opposite(), ahead.Opposite()}
}

// room counts the cells that can be reached after one step, but stops at enough.
func (v *view) room(d entities.Direction, opens func(entities.Point) int, enough int) int {
	from, _ := v.Board.Step(v.me.Head(), d)
	enough = min(enough, roomBudget)
	afterStep := func(p entities.Point) int { return opens(p) - 1 }
	return min(enough, len(v.finder.Flood(pathfind.Walk{From: from, Heading: d, Opens: afterStep, Budget: enough})))
}

// roomiestStep returns the open step with the most room beyond it, or None if no step is open.
func (v *view) roomiestStep(opens func(entities.Point) int) entities.Direction {
	best, most := entities.None, -1
	for d := range v.steps(opens) {
		if room := v.room(d, opens, 2*v.me.Size+2); room > most {
			best, most = d, room
		}
	}
	return best
}

// lastStep is for a player with no open step. It still answers, since nothing moves until someone does.
func (v *view) lastStep() entities.Direction {
	for d := range v.steps(func(p entities.Point) int { return leaves(v.me, p) }) {
		return d
	}
	return max(v.me.Heading(), entities.Up)
}

// firstStep returns the move that begins a route, or None for an empty one.
func (v *view) firstStep(route []entities.Point) entities.Direction {
	if len(route) == 0 {
		return entities.None
	}
	return v.Board.Toward(v.me.Head(), route[0])
}

// meals yields the foods worth setting out for: the bonus while it can be reached in time, then the ordinary one.
func (v *view) meals() iter.Seq[*entities.Food] {
	return func(yield func(*entities.Food) bool) {
		if v.Bonus != nil && v.inTime(v.Bonus, v.Board.Distance(v.me.Head(), v.Bonus.At)) && !yield(v.Bonus) {
			return
		}
		if v.Food != nil {
			yield(v.Food)
		}
	}
}

// inTime reports whether a food is still to be had after the snake has made so many moves.
func (v *view) inTime(food *entities.Food, moves int) bool {
	pace := 100
	if v.isRival() {
		pace = v.Rules.RivalPace
	}
	return food != v.Bonus || moves*100 <= (food.Life-food.Age)*pace
}

// surpriseGrowth returns how much growth to allow for that cannot be seen coming: two meals and a shedding.
func (v *view) surpriseGrowth() int {
	growth := 2 * max(0, v.Rules.Grow)
	if v.Rules.Shed > 0 {
		growth += max(0, v.Rules.Sheds)
	}
	return growth
}

func (v *view) holdsFood(p entities.Point) bool {
	return v.Food != nil && v.Food.At == p || v.Bonus != nil && v.Bonus.At == p
}

// sighting counts the turns for which a food has lain in one place.
type sighting struct {
	at    entities.Point
	turns int
}

func (s *sighting) watch(food *entities.Food) {
	switch {
	case food == nil:
		s.turns = 0
	case food.At != s.at:
		*s = sighting{at: food.At, turns: 1}
	default:
		s.turns++
	}
}
