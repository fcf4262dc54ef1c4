package game

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
)

// In a picture, rows are parted by white space. A, B, D and E are the players' heads
// and C the computer's; a body is arrows that lead to its head. * is the food,
// $ the bonus, # a wall and P the peacock. A second * is another food. + is a power-up,
// and o is a hole in a body, which may be drawn but not read.
const arrows = " ^>v<"

type pilotFunc func(scene *Scene, self int) entities.Direction

func (f pilotFunc) Steer(scene *Scene, self int) entities.Direction { return f(scene, self) }

// script answers with one letter of ".URDL" each time it is asked, and then with None.
func script(letters string) Pilot {
	return pilotFunc(func(*Scene, int) entities.Direction {
		if letters == "" {
			return entities.None
		}
		d := entities.Direction(strings.IndexByte(".URDL", letters[0]))
		letters = letters[1:]
		return d
	})
}

// keyboard is a Prompter that holds one key press at most.
type keyboard struct{ key entities.Direction }

func (k *keyboard) Prompts(scene *Scene) bool {
	return scene.Rules.Pace == PerKey && k.key != entities.None
}

func (k *keyboard) Steer(*Scene, int) entities.Direction {
	key := k.key
	k.key = entities.None
	return key
}

// start has a rival that keeps step with the player, and the fair rules only where a test asks for them.
func start(t testing.TB, seed uint64, change func(*Rules)) *World {
	t.Helper()
	rules := Standard()
	rules.RivalPace, rules.FairPeacock, rules.FairExits, rules.FairFood = 100, false, false, false
	change(&rules)
	w, err := New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// stage returns the game in a picture, under way, with solid walls, no grace and a move every tick.
func stage(t *testing.T, picture string, change func(*Rules)) *World {
	t.Helper()
	rows, cells := strings.Fields(picture), map[rune][]entities.Point{}
	for y, row := range rows {
		for x, mark := range row {
			cells[mark] = append(cells[mark], entities.Point{X: x, Y: y})
		}
	}
	w := start(t, 1, func(r *Rules) {
		r.Width, r.Height, r.Wrap, r.Grace, r.Bonus, r.Pace = len(rows[0]), len(rows), false, 0, false, Fixed
		r.Size, r.Players = 0, len(slices.Concat(cells['A'], cells['B'], cells['D'], cells['E']))
		r.Level = &Level{Blocks: cells['#'], Starts: cells['A']}
		if cells['C'] != nil {
			r.Mode = Computer
		}
		if change != nil {
			change(r)
		}
	})
	w.Tick = 1
	w.ClearFoods()
	for i, head := range slices.Concat(cells['A'], cells['B'], cells['D'], cells['E'], cells['C']) {
		body := traceBody(w.Board, rows, head)
		c := w.Snakes[i]
		c.Snake, c.Size = entities.NewSnake(w.Board, body[0]), len(body)
		for _, p := range body[1:] {
			c.Aim = w.Board.Toward(c.Head(), p)
			c.Advance(p, c.Aim, c.Size)
		}
	}
	for i, p := range cells['*'] {
		w.PlaceFood(entities.Food{Slot: i, At: p, Life: w.Rules.Evade, Drift: entities.Point{X: 1, Y: 1}})
	}
	for _, p := range cells['+'] {
		w.PowerUp = &PowerUp{At: p, Until: 1000}
	}
	for _, p := range cells['$'] {
		w.PlaceFood(entities.Food{Kind: entities.Bonus, At: p, Life: 10})
	}
	if square := cells['P']; square != nil {
		w.Peacock = &entities.Peacock{Corner: square[0], Side: 2, Next: entities.Point{Y: 1}}
	}
	return w
}

// traceBody returns the cells of the snake with this head, tail first.
func traceBody(board *entities.Board, rows []string, head entities.Point) []entities.Point {
	for _, d := range entities.Directions() {
		if p, ok := board.Step(head, d.Opposite()); ok && rows[p.Y][p.X] == arrows[d] {
			return append(traceBody(board, rows, p), head)
		}
	}
	return []entities.Point{head}
}

func draw(w *World) string {
	var rows []string
	for y := range w.Board.Height {
		row := make([]byte, w.Board.Width)
		for x := range row {
			row[x] = markAt(w, entities.Point{X: x, Y: y})
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

func markAt(w *World, p entities.Point) byte {
	for i, snake := range w.Snakes {
		switch segment, covered := snake.Segment(p); {
		case !covered:
		case w.Hole(snake, segment):
			return 'o'
		case segment > 0:
			return arrows[snake.HeadingAt(segment-1)]
		case snake == w.Rival():
			return 'C'
		default:
			return "ABDEFGHI"[i]
		}
	}
	switch {
	case w.Peacock != nil && w.Peacock.Covers(w.Board, p):
		return 'P'
	case w.Board.Blocked(p):
		return '#'
	case w.Bonus() != nil && w.Bonus().At == p:
		return '$'
	case w.FoodAt(p) != nil:
		return '*'
	case w.PowerUp != nil && w.PowerUp.At == p:
		return '+'
	}
	return '.'
}

// scenario is a picture, some ticks of play, and the picture that must result.
type scenario struct {
	name     string
	rules    func(*Rules)
	prepare  func(*World)
	tick     int    // the tick that the game has reached, if it matters
	keys     string // a script for each snake, parted by spaces
	pictures string // before and after, side by side
	outcomes []Outcome
}

func (s scenario) split() (before, after string) {
	var sides [2][]string
	for i, row := range strings.Fields(s.pictures) {
		sides[i%2] = append(sides[i%2], row)
	}
	return strings.Join(sides[0], "\n"), strings.Join(sides[1], "\n")
}

// check plays each scenario, taking away any food served meanwhile.
func check(t *testing.T, scenarios []scenario) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			before, after := s.split()
			w, scripts := stage(t, before, s.rules), strings.Fields(s.keys)
			w.Tick = max(w.Tick, s.tick)
			var pilots []Pilot
			for _, letters := range scripts {
				pilots = append(pilots, script(letters))
			}
			if s.prepare != nil {
				s.prepare(w)
			}
			foods := slices.Collect(w.Foods())
			for range scripts[0] {
				w.Step(pilots...)
				w.removeFoods(func(food *entities.Food) bool { return food.Kind == entities.Ordinary && !slices.Contains(foods, food) })
			}
			if got := draw(w); got != after {
				t.Errorf("got\n%s\nwant\n%s", got, after)
			}
			want := make([]Outcome, len(w.Snakes))
			copy(want, s.outcomes)
			for i, snake := range w.Snakes {
				if snake.Outcome != want[i] {
					t.Errorf("snake %d: outcome %q, want %q", i, snake.Outcome, want[i])
				}
			}
		})
	}
}
