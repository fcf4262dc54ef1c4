package ai

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func humanMatch(t testing.TB, rules game.Rules, grade string, seed uint64) match {
	t.Helper()
	m := newMatch(t, rules, "astar", "normal", seed)
	var err error
	if m.pilots[0], err = NewHuman(grade, seed); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheModelSeesAChangeOnlyAfterItsLag(t *testing.T) {
	for _, grade := range HumanSkills() {
		m := humanMatch(t, flatOut(200, 20), grade, 1)
		m.Rules.SetWait(17) // a move on nearly every tick
		m.pilots[0].(*human).lateTurns = 0
		m.lay(0, 0, 10, "RR")
		m.serve(190, 10)
		m.play(30)
		m.serve(0, 0)
		for m.Snakes[0].Heading() == entities.Right {
			m.step()
		}
		if late := (m.Tick - 31) * 1000 / game.TicksPerSecond; late < 200 || late > 300+17 {
			t.Errorf("%s turned %d ms after the food moved", grade, late)
		}
	}
}

func TestALateKeyTurnsTheModelOneCellLate(t *testing.T) {
	for lateTurns, column := range map[int]int{0: 9, 100: 10} {
		rules := game.Standard()
		rules.Speed = game.Slow
		m := humanMatch(t, rules, "good", 1)
		m.pilots[0].(*human).lateTurns = lateTurns
		m.lay(0, 2, 10, "RR")
		m.serve(9, 5)
		for m.Snakes[0].Heading() == entities.Right {
			m.step()
		}
		if got := m.Snakes[0].Head().X; got != column {
			t.Errorf("with %d%% of its turns late it turned in column %d, not %d", lateTurns, got, column)
		}
	}
}

func TestTheModelPlaysAlikeFromOneSeedAndBetterAtEachGrade(t *testing.T) {
	rules := game.Standard()
	rules.Mode, rules.FairPeacock = game.Both, true
	last := 0
	for _, grade := range HumanSkills() {
		eaten := 0
		for seed := range uint64(12) {
			m := humanMatch(t, rules, grade, seed).play(5 * minute)
			eaten += m.Snakes[0].Eaten
			if seed > 0 {
				continue
			}
			if again := humanMatch(t, rules, grade, seed).play(5 * minute); again.Tick != m.Tick || again.Snakes[0].Head() != m.Snakes[0].Head() {
				t.Errorf("%s plays seed %d in two ways", grade, seed)
			}
		}
		if eaten <= last {
			t.Errorf("%s ate %d, and the grade below %d", grade, eaten, last)
		}
		last = eaten
	}
}

func TestTheModelEatsAtOneMoveAKey(t *testing.T) {
	rules := game.Standard()
	rules.SetWait(-1)
	if eaten := humanMatch(t, rules, "good", 1).play(minute).Snakes[0].Eaten; eaten < 5 {
		t.Errorf("it ate %d in a minute", eaten)
	}
}
