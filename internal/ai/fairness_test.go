package ai

import (
	"fmt"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// fairness sums up games of the model of a human player against the peacock.
type fairness struct {
	games, ticks, eaten int
	beats, rests        int
	killed, ambushed    int // the games that the peacock ended, and those of them that no turn could have saved
}

func fairnessOf(t testing.TB, grade string, fair bool, games int) fairness {
	rules := game.Standard()
	rules.Mode, rules.FairPeacock = game.Peacock, fair
	f := fairness{games: games}
	for seed := range uint64(games) {
		f.watch(humanMatch(t, rules, grade, 1+seed), 30*minute)
	}
	return f
}

func (f *fairness) watch(m match, ticks int) {
	const reaction = game.TicksPerSecond * 3 / 10
	player := m.Snakes[0]
	committed := 0 // the moves made before a player could answer the step that is shown
	for !m.Over() && m.Tick < ticks {
		step := m.Peacock.Next
		switch m.step(); m.Tick % game.PeacockPeriod {
		case reaction:
			committed = player.Moves
		case 0:
			f.beats++
			f.rests += count(step == entities.Point{})
		}
	}
	f.ticks, f.eaten = f.ticks+m.Tick, f.eaten+player.Eaten
	if player.Outcome != game.HitPeacock {
		return
	}
	f.killed++
	for segment := player.Moves - committed; m.Tick%game.PeacockPeriod == 0 && segment < player.Len(); segment++ {
		if m.Peacock.Covers(m.Board, player.At(segment)) {
			f.ambushed++
			return
		}
	}
}

func TestTheFairPeacockAmbushesNobodyAndStillCatchesTheCareless(t *testing.T) {
	const games = 12
	if wild := fairnessOf(t, "good", false, games); wild.ambushed < games/2 || wild.rests > 0 {
		t.Errorf("wild, against a good player: %+v", wild)
	}
	if fair := fairnessOf(t, "good", true, games); fair.ambushed > 0 || fair.rests*10 > fair.beats {
		t.Errorf("fair, against a good player: %+v", fair)
	}
	if fair := fairnessOf(t, "careless", true, games); fair.ambushed > 0 || fair.killed < games/2 {
		t.Errorf("fair, against a careless player: %+v", fair)
	}
}

// BenchmarkFairness reports how each grade of the model fares against each peacock, over seeds 1 to 60.
func BenchmarkFairness(b *testing.B) {
	for _, grade := range HumanSkills() {
		for _, peacock := range []string{"wild", "fair"} {
			b.Run(fmt.Sprint(grade, "/", peacock), func(b *testing.B) {
				var f fairness
				for b.Loop() {
					f = fairnessOf(b, grade, peacock == "fair", 60)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(f.killed), "peacock-deaths")
				b.ReportMetric(float64(f.ambushed), "unavoidable")
				b.ReportMetric(float64(f.ticks)/game.TicksPerSecond/float64(f.games), "s/game")
				b.ReportMetric(float64(f.eaten)/float64(f.games), "foods/game")
				b.ReportMetric(100*float64(f.rests)/float64(f.beats), "rests/100-beats")
			})
		}
	}
}
