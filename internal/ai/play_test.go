package ai

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// match is a game with a pilot for every snake.
type match struct {
	*game.World
	pilots []game.Pilot
}

func newMatch(t testing.TB, rules game.Rules, name, level string, seed uint64) match {
	t.Helper()
	rules.RivalPace = RivalPace(level)
	world, err := game.New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	m := match{World: world}
	for _, snake := range world.Snakes {
		pilot, err := NewPilot(name, seed)
		if snake == world.Rival() {
			pilot, err = NewRival(level, seed)
		}
		if err != nil {
			t.Fatal(err)
		}
		m.pilots = append(m.pilots, pilot)
	}
	return m
}

func (m match) step() { m.Step(m.pilots...) }

// play goes on until the game ends or reaches a tick.
func (m match) play(ticks int) match {
	for i := m.Tick; i < ticks && !m.Over(); i++ {
		m.step()
	}
	return m
}

const minute = 60 * game.TicksPerSecond

// rivalRules are those under which the rivals are compared.
func rivalRules() game.Rules {
	rules := game.Standard()
	rules.Mode, rules.Wrap, rules.Bonus = game.Computer, false, false
	return rules
}

// onMap returns rules for a level drawn with # for a hedge and @ for the start.
func onMap(rules game.Rules, drawing string) game.Rules {
	rows := strings.Fields(drawing)
	rules.Width, rules.Height, rules.Level = len(rows[0]), len(rows), &game.Level{}
	for y, row := range rows {
		for x, cell := range row {
			switch p := (entities.Point{X: x, Y: y}); cell {
			case '#':
				rules.Level.Blocks = append(rules.Level.Blocks, p)
			case '@':
				rules.Level.Starts = append(rules.Level.Starts, p)
			}
		}
	}
	return rules
}

// lay puts a snake's tail on a cell and draws its body out by moves such as "RRU".
func (m match) lay(snake int, x, y int, moves string) {
	c := m.Snakes[snake]
	c.Snake, c.Size = entities.NewSnake(m.Board, entities.Point{X: x, Y: y}), len(moves)+1
	for _, move := range moves {
		c.Aim = entities.Direction(strings.IndexRune(".URDL", move))
		c.Advance(m.Board.Shift(c.Head(), c.Aim.Offset()), c.Aim, c.Size)
	}
}

func (m match) serve(x, y int) { m.PlaceFood(entities.Food{At: entities.Point{X: x, Y: y}}) }

// ask returns the initial of the way that a snake's pilot would go.
func (m match) ask(snake int) string { return m.pilots[snake].Steer(&m.Scene, snake).String() }
