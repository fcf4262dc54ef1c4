package ai

import (
	"fmt"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/preset"
)

// partyRules returns the rules of a party preset, with seats for one person and its bots.
func partyRules(name string) game.Rules {
	party, err := preset.Find(name)
	if err != nil {
		panic(err)
	}
	rules := game.Standard()
	party.Apply(&rules)
	rules.Players += party.Bots
	return rules
}

// botMatch seats a grade of the model or a level of bot first, and after it bots of one level, or astar.
func botMatch(t testing.TB, rules game.Rules, first, others string, seed uint64) match {
	t.Helper()
	m := newMatch(t, rules, "astar", "normal", seed)
	for seat := range rules.Players {
		if seat > 0 && others == "astar" {
			break
		}
		pilot, err := NewBot(others, seed, seat)
		if _, model := skills[first]; seat == 0 && model {
			pilot, err = NewHuman(first, seed)
		} else if seat == 0 {
			pilot, err = NewBot(first, seed, seat)
		}
		if err != nil {
			t.Fatal(err)
		}
		m.pilots[seat] = pilot
	}
	return m
}

// record is how the first seat fared. Games that are neither won nor lost were drawn or stopped.
type record struct{ won, lost, moves int }

func (r record) share() float64 { return 100 * float64(r.won) / float64(r.won+r.lost) }

func recordOf(t testing.TB, rules game.Rules, first, others string, games int) record {
	return recordFrom(t, 1, rules, first, others, games)
}

func recordFrom(t testing.TB, firstSeed uint64, rules game.Rules, first, others string, games int) (r record) {
	for seed := range uint64(games) {
		m := botMatch(t, rules, first, others, firstSeed+seed)
		for !m.Over() && !m.Snakes[0].Gone() && m.Tick < 10*minute {
			m.step()
		}
		winner, decided := m.Winner()
		r.won += count(decided && winner == 0)
		r.lost += count(decided && winner != 0 || m.Snakes[0].Gone())
		r.moves += m.Snakes[0].Moves
	}
	return r
}

func TestTheModelWinsMostDuelsAgainstEasyHalfAgainstNormalAndFewAgainstHard(t *testing.T) {
	for _, test := range []struct {
		level       string
		games       int
		least, most float64
	}{{"easy", 200, 72, 88}, {"normal", 200, 40, 60}, {"hard", 12, 0, 10}} {
		if share := recordOf(t, partyRules("duel"), "average", test.level, test.games).share(); !(test.least <= share && share <= test.most) {
			t.Errorf("it wins %.0f%% against %s", share, test.level)
		}
	}
}

func TestHardBeatsAstarOutrightThoughThatNeverGivesWay(t *testing.T) {
	const games = 12
	if r := recordOf(t, partyRules("duel"), "hard", "astar", games); r.won < games {
		t.Errorf("%+v", r)
	}
}

func TestEvenEasyBotsLastAWhileInACrowd(t *testing.T) {
	const games = 8
	if r := recordOf(t, partyRules("trails"), "easy", "easy", games); r.moves < 40*games {
		t.Errorf("in trails it lasts %d moves", r.moves/games)
	}
	if r := recordOf(t, partyRules("arena"), "easy", "easy", games/4); r.moves < 150*games/4 {
		t.Errorf("in the arena it lasts %d moves", r.moves/(games/4))
	}
}

func TestHardOutlivesThreeNormalBotsInTrails(t *testing.T) {
	if r := recordOf(t, partyRules("trails"), "hard", "normal", 8); r.won < 5 {
		t.Errorf("%+v", r)
	}
}

func TestNoBotTakesATrailsTailForAWayOut(t *testing.T) {
	rules := partyRules("trails")
	rules.Players = 2
	for _, level := range BotLevels() {
		m := botMatch(t, rules, level, level, 1)
		m.lay(0, 1, 1, "DRRUL") // heading for its tail, with its body on the left
		if got := m.ask(0); got != "U" {
			t.Errorf("%s goes %s", level, got)
		}
	}
}

func TestHardStillAnswersWhenBoxedInAtTheEdgeOfACrowdedBoard(t *testing.T) {
	rules := partyRules("duel")
	rules.Players = 3
	m := botMatch(t, rules, "hard", "hard", 1)
	m.lay(0, 3, 0, "LLDLU") // heading out of the corner, with its body on the right
	m.lay(1, 3, 3, "LL")
	m.lay(2, 9, 9, "LL")
	if got := m.ask(0); got != "U" {
		t.Errorf("it goes %s", got)
	}
}

func TestHardFetchesFarFoodThatNobodyContests(t *testing.T) {
	rules := partyRules("duel")
	rules.Starve = 0
	m := botMatch(t, rules, "hard", "hard", 1)
	m.pilots[1] = circler{}
	m.lay(0, 5, 7, "UU")
	m.lay(1, 1, 1, "LUR")
	m.serve(10, 10)
	if m.play(60 * 12).Snakes[0].Eaten == 0 {
		t.Errorf("it has not eaten in %d moves", m.Snakes[0].Moves)
	}
}

func TestHardPlaysEveryKindOfCombatAlikeFromOneSeed(t *testing.T) {
	variants := map[string]func(*game.Rules){
		"a small wrapped board": func(r *game.Rules) { r.Width, r.Height, r.Wrap = 9, 8, true },
		"eight snakes":          func(r *game.Rules) { r.Width, r.Height, r.Players = 20, 18, game.MaxPlayers },
		"the peacock and rival": func(r *game.Rules) { r.Width, r.Height, r.Mode, r.FairPeacock = 20, 18, game.Both, true },
		"hedges":                func(r *game.Rules) { r.Width, r.Height, r.Level = 24, 24, yard() },
		"every twist":           func(r *game.Rules) { r.Width, r.Height, r.Twists, r.Players = 20, 18, allTwists, 3 },
	}
	const moves = 30
	for name, alter := range variants {
		rules := partyRules("duel")
		alter(&rules)
		var heads [2]entities.Point
		for i := range heads {
			m := botMatch(t, rules, "hard", "normal", 1).play(moves * 12)
			if heads[i] = m.Snakes[0].Head(); m.Snakes[0].Outcome.Fatal() {
				t.Errorf("%s: %s after %d moves", name, m.Snakes[0].Outcome, m.Snakes[0].Moves)
			}
		}
		if heads[0] != heads[1] {
			t.Errorf("%s: it ends at %v", name, heads)
		}
	}
}

// BenchmarkDuels reports how the first seat fares against bots, over seeds on which nothing was tuned.
func BenchmarkDuels(b *testing.B) {
	const firstSeed = 930_001
	for _, test := range []struct {
		preset        string
		first, others string
		games         int
	}{
		{"duel", "average", "easy", 1000},
		{"duel", "average", "normal", 1000},
		{"duel", "average", "hard", 200},
		{"duel", "hard", "normal", 200},
		{"duel", "hard", "astar", 200},
		{"trails", "normal", "easy", 100},
		{"trails", "hard", "normal", 100},
		{"arena", "normal", "easy", 40},
		{"arena", "hard", "normal", 40},
	} {
		b.Run(fmt.Sprint(test.preset, "/", test.first, "-against-", test.others), func(b *testing.B) {
			var r record
			for b.Loop() {
				r = recordFrom(b, firstSeed, partyRules(test.preset), test.first, test.others, test.games)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(r.won), "won")
			b.ReportMetric(float64(r.lost), "lost")
			b.ReportMetric(float64(test.games-r.won-r.lost), "drawn")
			b.ReportMetric(float64(r.moves)/float64(test.games), "moves/game")
		})
	}
}

// BenchmarkHardBots times whole ticks on which every snake moves, and compares them with those of normal bots.
// Ticks count as they do on 512x512.
func BenchmarkHardBots(b *testing.B) {
	crowd := partyRules("arena")
	crowd.Players = game.MaxPlayers
	for _, scene := range []struct {
		name  string
		rules game.Rules
	}{{"seven-in-the-arena", crowd}, {"one-in-a-duel", partyRules("duel")}} {
		b.Run(scene.name, func(b *testing.B) {
			scene.rules.SetWait(0)
			var hard, normal []time.Duration
			for b.Loop() {
				hard, normal = quicker(timeBots(b, scene.rules, "hard"), hard), quicker(timeBots(b, scene.rules, "normal"), normal)
			}
			reportTicks(b, hard)
			b.ReportMetric(float64(mean(hard))/float64(mean(normal)), "times-normal")
		})
	}
}

// timeBots plays 1,000 ticks in which a normal bot stands in for the person.
// A game stops at the second death, while the board is still crowded.
func timeBots(b *testing.B, rules game.Rules, level string) []time.Duration {
	ticks := make([]time.Duration, 0, 1000)
	for seed := uint64(1); len(ticks) < cap(ticks); seed++ {
		m := botMatch(b, rules, "normal", level, seed)
		for dead := 0; dead < 2 && !m.Over() && len(ticks) < cap(ticks); {
			start := time.Now()
			events := m.Step(m.pilots...)
			ticks = append(ticks, time.Since(start))
			for _, event := range events {
				dead += count(event.Kind == game.Died)
			}
		}
	}
	return ticks
}
