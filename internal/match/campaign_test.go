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
)

func trialOf(l *level.Level, speed game.Speed) Spec {
	setup := NewSetup()
	setup.Rules.Speed = speed
	return setup.Spec().AsTrial(l)
}

// The model plays either the seed of a level's time trial, or seeds from 1 up.
const onTrial, anySeed = true, false

// modelWin returns how long the model takes to win, or 0 if it does not. Each try has other slips.
func modelWin(t testing.TB, spec Spec, grade string, try int, sameSeed bool) time.Duration {
	const patience = 10 * time.Minute
	if !sameSeed {
		spec.Seed = uint64(try)
	}
	world, pilots, err := spec.Start()
	if err == nil {
		pilots[0], err = ai.NewHuman(grade, uint64(try))
	}
	if err != nil {
		t.Fatal(err)
	}
	for !world.Over() && Elapsed(&world.Scene) < patience {
		world.Step(pilots...)
	}
	if world.Snakes[0].Outcome != game.Won {
		return 0
	}
	return Elapsed(&world.Scene)
}

// attempts are games of one grade of the model on one level.
type attempts struct {
	games int
	wins  []time.Duration // quickest first
	stars level.StarTimes
}

func attempt(t testing.TB, spec Spec, grade string, games int, sameSeed bool) attempts {
	a := attempts{games: games, stars: spec.StarTimes()}
	for try := 1; try <= games; try++ {
		if taken := modelWin(t, spec, grade, try, sameSeed); taken > 0 {
			a.wins = append(a.wins, taken)
		}
	}
	slices.Sort(a.wins)
	return a
}

// percent returns the share of games that earned at least so many stars.
func (a attempts) percent(stars int) int {
	return 100 * len(slices.DeleteFunc(slices.Clone(a.wins), func(taken time.Duration) bool { return a.stars.Earned(taken) < stars })) / a.games
}

func (a attempts) medianSeconds() int {
	if len(a.wins) == 0 {
		return 0
	}
	return int(a.wins[len(a.wins)/2].Round(time.Second).Seconds())
}

func TestTheCarelessModelWinsTheFirstGardenNineTimesInTen(t *testing.T) {
	for _, l := range level.Gardens(level.Campaign())[0].Levels {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			spec := trialOf(l, game.Normal)
			trial, others := attempt(t, spec, "careless", 60, onTrial), attempt(t, spec, "careless", 60, anySeed)
			if trial.percent(1) < 90 || others.percent(1) < 90 {
				t.Errorf("it wins %d%% of its time trials, and %d%% on other seeds", trial.percent(1), others.percent(1))
			}
		})
	}
}

func TestTheGoodModelEarnsThreeStarsOnEveryLevel(t *testing.T) {
	const tries = 20
	for _, l := range level.Campaign() {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			spec := trialOf(l, game.Normal)
			for _, sameSeed := range []bool{onTrial, anySeed} {
				reached := false
				for try := 1; try <= tries && !reached; try++ {
					taken := modelWin(t, spec, "good", try, sameSeed)
					reached = taken > 0 && l.Stars.Earned(taken) == level.MostStars
				}
				if !reached {
					t.Errorf("no win within %v in %d tries; on the trial's seed: %t", l.Stars.Three, tries, sameSeed)
				}
			}
		})
	}
}

// gentleTrials returns a level's gentle game as the screens play it, and as plain --gentle does.
func gentleTrials(l *level.Level) []Spec {
	specs := []Spec{trialOf(l, game.Slow), trialOf(l, game.Normal)}
	for i := range specs {
		specs[i].Rules.Gentle = true
	}
	return specs
}

func firstThreeGardens() (levels []*level.Level) {
	for _, garden := range level.Gardens(level.Campaign())[:3] {
		levels = append(levels, garden.Levels...)
	}
	return levels
}

func TestTheCarelessModelWinsThreeGardensNineTimesInTenInTheGentleGame(t *testing.T) {
	for _, l := range firstThreeGardens() {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			for _, spec := range gentleTrials(l) {
				if won := attempt(t, spec, "careless", 10, anySeed).percent(1); won < 90 {
					t.Errorf("at the speed %s it wins %d%%", spec.Rules.Speed, won)
				}
			}
		})
	}
}

// BenchmarkGentleTrials prints how often the careless model wins each time trial of the first three gardens in the gentle game.
func BenchmarkGentleTrials(b *testing.B) {
	for b.Loop() {
		for _, l := range firstThreeGardens() {
			fmt.Println(l.Name, attempt(b, gentleTrials(l)[0], "careless", 200, onTrial).percent(1))
		}
	}
}

// BenchmarkCampaign prints a row for each level, from which docs/engineering/fairness.md has its figures.
func BenchmarkCampaign(b *testing.B) {
	const games = 200
	for b.Loop() {
		for _, l := range level.Campaign() {
			row := []string{l.Name}
			var trial, others attempts
			for _, grade := range ai.HumanSkills() {
				spec := trialOf(l, game.Normal)
				trial, others = attempt(b, spec, grade, games, onTrial), attempt(b, spec, grade, games, anySeed)
				row = append(row, pair(trial.percent(1), others.percent(1)))
			}
			row = append(row, pair(trial.medianSeconds(), others.medianSeconds()), pair(trial.percent(3), others.percent(3)))
			for _, speed := range []game.Speed{game.Slow, game.Fast} {
				row = append(row, fmt.Sprint(attempt(b, trialOf(l, speed), "good", games, onTrial).percent(3)))
			}
			fmt.Println("|", strings.Join(row, " | "), "|")
		}
	}
}

func pair(trial, others int) string { return fmt.Sprint(trial, " / ", others) }
