package match

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
	"snakegame/internal/store/storage"
)

func campaign() []*level.Level {
	levels, _ := level.List(storage.Disk, "")
	return levels
}

func trialOf(l *level.Level, speed game.Speed) Spec {
	setup := NewSetup()
	setup.Rules.Speed = speed
	return setup.Spec().AsTrial(l)
}

// attempts are games of one grade of the model on one level.
type attempts struct {
	games int
	wins  []time.Duration // quickest first
	stars level.StarTimes
}

// attempt has the model play a match so many times, with other slips each time, and on the match's seed or else on seeds from 1 up.
func attempt(t testing.TB, spec Spec, grade string, games int, sameSeed bool) attempts {
	const patience = 10 * time.Minute
	a := attempts{games: games, stars: spec.StarTimes()}
	for try := uint64(1); try <= uint64(games); try++ {
		if !sameSeed {
			spec.Seed = try
		}
		world, pilots, err := spec.Start()
		if err == nil {
			pilots[0], err = ai.NewHuman(grade, try)
		}
		if err != nil {
			t.Fatal(err)
		}
		for !world.Over() && Elapsed(&world.Scene) < patience {
			world.Step(pilots...)
		}
		if world.Snakes[0].Outcome == game.Won {
			a.wins = append(a.wins, Elapsed(&world.Scene))
		}
	}
	slices.Sort(a.wins)
	return a
}

// percent returns the share of games that earned at least so many stars.
func (a attempts) percent(stars int) int {
	return 100 * len(slices.DeleteFunc(slices.Clone(a.wins), func(taken time.Duration) bool { return a.stars.Earned(taken) < stars })) / a.games
}

func (a attempts) median() time.Duration {
	if len(a.wins) == 0 {
		return 0
	}
	return a.wins[len(a.wins)/2].Round(time.Second)
}

// BenchmarkCampaign prints the tables of docs/campaign.md.
func BenchmarkCampaign(b *testing.B) {
	const games = 100
	for b.Loop() {
		for i, l := range campaign() {
			spec := trialOf(l, game.Normal)
			row := []string{fmt.Sprint(i + 1), l.Name}
			var good [2]attempts
			for _, grade := range ai.HumanSkills() {
				good = [2]attempts{attempt(b, spec, grade, games, true), attempt(b, spec, grade, games, false)}
				row = append(row, fmt.Sprintf("%d / %d", good[0].percent(1), good[1].percent(1)))
			}
			row = append(row, fmt.Sprintf("%.0f / %.0f", good[0].median().Seconds(), good[1].median().Seconds()))
			fmt.Println("|", strings.Join(row, " | "), "|")
		}
	}
}
