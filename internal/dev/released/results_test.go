package released

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
)

// results lists what the store knows of levels, daily challenges, contests, bests and ghosts.
func results(t *testing.T) string {
	t.Helper()
	s := playersStore()
	levels, levelsErr := s.LevelResults()
	days, daysErr := s.Dailies()
	contests, contestsErr := s.Contests()
	bests, problems := s.Bests()
	mustWork(t, errors.Join(levelsErr, daysErr, contestsErr, errors.Join(problems...)))

	var lines []string
	add := func(format string, values ...any) { lines = append(lines, fmt.Sprintf(format+"\n", values...)) }
	for id, r := range levels {
		add("level %s: best %v, won %v, custom %v, stars %d, time %v", id, r.Best, r.Won, r.Custom, r.Stars(), r.Time(game.Normal))
	}
	for date, r := range days {
		add("daily %s: tries %d, length %d, ticks %d, early %v", date, r.Tries, r.Length, r.Ticks, r.Early)
	}
	for rival, r := range contests {
		add("contests against %s: won %d, lost %d", rival, r.Wins, r.Losses)
	}
	for _, best := range bests {
		add("best of %d ticks, ranked with %s", best.Ticks, rankedWith(t, s, best.Spec))
	}
	for _, name := range strings.Fields(`daily daily-early daily-unfinished level-changed level-crown level-lawn level-race
		own-level own-level-calm own-level-custom time-trial`) {
		add("ghost for %s: %d ticks", name, ghostTicks(recordedMatch(t, "replays/"+name+".replay")))
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func TestStarsDailiesContestsBestsAndGhostsAreAllThere(t *testing.T) {
	useFixtures(t)
	expect(t, "the results", results(t), read(t, "results.txt"))
}
