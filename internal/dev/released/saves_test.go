package released

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/match"
	"snakegame/internal/store"
)

// scoreRows returns the lines of the score file without their dates, since a new row has today's.
func scoreRows(t *testing.T) (all []string) {
	for line := range strings.Lines(read(t, dataFolder+"scores.txt")) {
		cells := strings.Split(line, "\t")
		all = append(all, strings.Join(cells[:len(cells)-1], ", "))
	}
	return all
}

// gained returns the rows that were added. None may have been lost.
func gained(t *testing.T, before, after []string) string {
	t.Helper()
	for _, row := range before {
		at := slices.Index(after, row)
		if at < 0 {
			t.Fatalf("the row %q is lost", row)
		}
		after = slices.Delete(after, at, at+1)
	}
	return strings.Join(after, "; ")
}

func waitingSaves(t *testing.T) (names []string) {
	t.Helper()
	saves, problems := playersStore().SavedGames()
	mustWork(t, errors.Join(problems...))
	for _, save := range saves {
		names = append(names, filepath.Base(save.Path))
	}
	slices.Sort(names)
	return names
}

func TestEverySaveIsPlayedOnToAStoredResult(t *testing.T) {
	useFixtures(t)
	saves := rows(t, "saves.tsv", 22)
	for i, row := range saves {
		name, path := row[0], stateFolder+"saved/"+row[0]
		if waiting := waitingSaves(t); len(waiting) != len(saves)-i || waiting[0] != name {
			t.Fatalf("%s and %d more should be waiting, not %v", name, len(saves)-i-1, waiting)
		}
		expect(t, name+", its match", spelt(recordedMatch(t, path)), row[1])
		before, scored := scoreRows(t), row[4]
		if recordedMatch(t, path).IsParty() {
			scored = "" // the release stored a party's rounds too
		}
		seats, digest := playOn(t, path)
		expect(t, name+", its seats", seats, row[2])
		expect(t, name+", played on", digest, row[3])
		expect(t, name+", its scores", gained(t, before, scoreRows(t)), scored)
		holds(t, name+", its replay", run(t, "replay", "--verify"), row[5])
	}
	expect(t, "the saves left", waitingSaves(t), nil)

	// The new results have joined the old ones, and have replaced the bests and the ghosts that they beat.
	// The release judged every best by points, so only those that still are can be the same.
	now, then := results(t), read(t, "results-after-saves.txt")
	bests, _ := playersStore().Bests()
	for _, best := range bests {
		if best.Objective().Kind != match.MostPoints {
			table := regexp.QuoteMeta(fmt.Sprintf(" in %s, %s, %s", best.Rules.Mode, best.Rules.Speed, best.Table()))
			ofItsTable := regexp.MustCompile(`best of \d+ ticks, ranked with .*` + table + "\n")
			now, then = ofItsTable.ReplaceAllString(now, ""), ofItsTable.ReplaceAllString(then, "")
		}
	}
	expect(t, "the results", now, then)
}

func TestAGameInTheLedgerIsNotOfferedAgain(t *testing.T) {
	useFixtures(t)
	// The replay of a game that was finished by quitting would also do as a save of it.
	offered := func() bool {
		mustWork(t, os.WriteFile(stateFolder+"saved/copy.replay", []byte(read(t, "replays/twist-walls.replay")), 0o666))
		saves, _ := playersStore().SavedGames()
		return slices.ContainsFunc(saves, func(save store.Recorded) bool { return filepath.Base(save.Path) == "copy.replay" })
	}
	if offered() {
		t.Error("a game that the release scored can be resumed")
	}
	mustWork(t, os.Remove(stateFolder+"finished.txt"))
	if !offered() {
		t.Error("it is not the ledger that keeps the game from being resumed")
	}
}
