package daily

import (
	"slices"
	"testing"

	"snakegame/game"
	"snakegame/internal/ai"
)

const mostTries = 30

// firstWin has the model player try a challenge, with other slips each time. It returns no seconds if it never wins.
func firstWin(t testing.TB, c Challenge, grade string) (tries int, seconds float64) {
	const patience = 300 * game.TicksPerSecond
	for tries = 1; tries <= mostTries; tries++ {
		world, pilots, err := c.Spec("Model").Start()
		if err == nil {
			pilots[0], err = ai.NewHuman(grade, uint64(int(c.Date)*mostTries+tries))
		}
		if err != nil {
			t.Fatal(c.Date, err)
		}
		for !world.Over() && world.Tick < patience {
			world.Step(pilots...)
		}
		if world.Snakes[0].Outcome == game.Won {
			return tries, float64(world.Tick) / game.TicksPerSecond
		}
	}
	return mostTries, 0
}

func TestTheAverageModelWinsEachDayOfAWeekWithinThreeMinutes(t *testing.T) {
	for day := range Date(7) {
		c := On(date("2027-01-04") + day)
		if tries, seconds := firstWin(t, c, "average"); seconds < 45 || seconds > 180 {
			t.Errorf("%d tries and %.0f s for %+v", tries, seconds, c)
		}
	}
}

// BenchmarkYear gives the figures of docs/engineering/fairness.md, from every date of 2027.
func BenchmarkYear(b *testing.B) {
	for _, grade := range ai.HumanSkills() {
		b.Run(grade, func(b *testing.B) {
			var days, wonAtOnce [7]float64
			var times []float64
			most := 0
			for day := date("2027-01-01"); day <= date("2027-12-31"); day++ {
				tries, seconds := firstWin(b, On(day), grade)
				if days[day.Weekday()]++; tries == 1 {
					wonAtOnce[day.Weekday()]++
				}
				if seconds > 0 {
					times, most = append(times, seconds), max(most, tries)
				}
			}
			for day := range Date(7) {
				b.ReportMetric(100*wonAtOnce[day]/days[day], "%first-try-"+day.Time().Format("Mon"))
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times)), "days-won")
			b.ReportMetric(float64(most), "most-tries")
			b.ReportMetric(times[0], "s-least")
			b.ReportMetric(times[len(times)/2], "s-median")
			b.ReportMetric(times[len(times)-1], "s-most")
		})
	}
}
