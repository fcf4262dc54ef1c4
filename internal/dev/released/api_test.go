package released

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// The tests reach a match only through this file, so that a change to its API is met in one place.

func playersStore() store.Store { return store.Store{Storage: storage.Disk, Places: folders.Find()} }

func recordedMatch(t *testing.T, path string) match.Spec {
	t.Helper()
	recording, err := replay.Load(storage.Disk, path)
	mustWork(t, err)
	return recording.Spec
}

// askedMatch returns the match that some options give on screen, but with a pilot.
func askedMatch(t *testing.T, options string) match.Spec {
	t.Helper()
	run(t, strings.Fields("sim --max-ticks 1 --record asked.replay --peacock fair "+options)...)
	return recordedMatch(t, "asked.replay")
}

func linkedMatch(t *testing.T, link string) (spec match.Spec, score float64) {
	t.Helper()
	spec, err := replay.ParseLink(link, "Ann")
	mustWork(t, err)
	if spec.Challenge.Given() && spec.Challenge.Judge.Kind != match.MostPoints {
		t.Errorf("%s is no longer judged by points", link)
	}
	return spec, spec.Challenge.Target.Amount
}

func dailyMatch(t *testing.T, day string) (spec match.Spec, options string) {
	t.Helper()
	date, err := daily.ParseDate(day)
	mustWork(t, err)
	return daily.On(date).Spec("Ann"), strings.Join(daily.On(date).Options(), " ")
}

func start(t *testing.T, spec match.Spec) *game.World {
	t.Helper()
	world, _, err := spec.Start()
	mustWork(t, err)
	return world
}

// speltKeys are the keys with which format 2 describes a match.
var speltKeys = strings.Fields(`label level-id daily rival pilot seed bots bot-level guests rounds wins seating name level scenery
	mode speed players width height wrap size grow max-size shed sheds pace wait grace evade food-spacing bonus cannibal deadly
	rival-pace fair-peacock fair-food extra-foods twists power-ups race starve no-food`)

// spelt describes a match in the words of a replay, which leaves out what is zero or off.
func spelt(spec match.Spec) string {
	lines := slices.DeleteFunc(strings.Split(string(replay.New(spec).Format()), "\n"), func(line string) bool {
		key, _, _ := strings.Cut(line, " ")
		return !slices.Contains(speltKeys, key)
	})
	slices.Sort(lines)
	return strings.Join(lines, "; ")
}

// rankedWith lists the stored games that a match is ranked against.
func rankedWith(t *testing.T, s store.Store, spec match.Spec) string {
	t.Helper()
	table, err := s.Scores()
	mustWork(t, err)
	var games []string
	for _, e := range store.RankedWith(table.Entries, spec) {
		games = append(games, fmt.Sprintf("%s %v in %s, %s, %s", e.Name, e.Score, e.Mode, e.Speed, e.Rules))
	}
	return strings.Join(games, "; ")
}

// ghostTicks returns how long a match's ghost runs, or 0 if it has none.
func ghostTicks(spec match.Spec) int {
	if ghost := playersStore().Ghost(spec); ghost != nil {
		return ghost.Ticks
	}
	return 0
}

// playOn resumes a saved game, plays it further and finishes it. A computer's seat is marked with a star.
func playOn(t *testing.T, path string) (seats, digest string) {
	t.Helper()
	s := playersStore()
	g, pilots, err := s.Resume(path)
	mustWork(t, err)
	var names []string
	for i, seat := range g.Seats() {
		if names = append(names, seat.Name); pilots[i] != nil {
			names[i] += "*"
		}
	}
	digest = play(g.World, g.Record)
	if receipt := s.Finish(g, time.Now()); len(receipt.Failures)+len(receipt.Warnings) > 0 {
		t.Errorf("finishing %s: %v %v", path, receipt.Failures, receipt.Warnings)
	}
	return strings.Join(names, " "), digest
}
