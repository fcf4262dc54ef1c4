package pilot

import (
	"testing"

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
		pilot, err := New(name, seed)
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

func TestEveryPilotEatsBesideEveryRival(t *testing.T) {
	rules := game.Standard()
	rules.Mode = game.Both
	for _, name := range Names() {
		for _, level := range RivalLevels() {
			if m := newMatch(t, rules, name, level, 1).play(1200); m.Snakes[0].Eaten == 0 {
				t.Errorf("%s ate nothing beside the %s rival", name, level)
			}
		}
	}
}

const minute = 60 * game.TicksPerSecond

// rivalRules are those under which the rivals are compared.
func rivalRules() game.Rules {
	rules := game.Standard()
	rules.Mode, rules.Wrap, rules.Bonus = game.Computer, false, false
	return rules
}
