package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
)

// noon is on the next day in UTC, so a date that loses its zone shows.
var noon = time.Date(2027, time.January, 5, 12, 0, 0, 0, time.FixedZone("", -12*60*60))

// A scenario is a game that has just ended, and the files as they stand.
type scenario struct {
	before map[string]string
	game   Game
	twin   Game     // another game with the same result, which is the hardest to tell from it
	files  []string // some of those that it must change
}

func eachScenario(t *testing.T, test func(*testing.T, scenario)) {
	setup := match.NewSetup()
	setup.Seed = 5
	lawn := level.BuiltIn("lawn")
	for name, c := range map[string]struct {
		spec    match.Spec
		foods   int
		resumed bool
		files   []string
	}{
		"a plain game": {newSpec(game.Basic, "Ann"), 3, false, []string{"scores.txt", "last.replay", "bests"}},
		"two people":   {newSpec(game.Basic, "Ann", "Bo"), 4, false, []string{"scores.txt", "bests/ann", "bests/bo"}},
		"a level":      {setup.Spec().AsTrial(lawn), lawn.Goal, false, []string{"progress.json", "ghosts"}},
		"a daily":      {challengeOf(aMonday), 3, false, []string{"daily.json", "ghosts"}},
		"a contest":    {setup.Contest("easy", 10, false), 10, false, []string{"contests.json"}},
		"a save":       {challengeOf(aMonday), 3, true, []string{"daily.json", "saved"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, m := inMemory(nil)
			s.Finish(eat(begin(c.spec), 1), noon.Add(-time.Hour))
			g := begin(c.spec)
			if c.resumed {
				must(s.Save(eat(g, 1)))
				g = s.resumeNewest()
			}
			test(t, scenario{m.all(), *eat(g, c.foods), *eat(begin(c.spec), c.foods), c.files})
		})
	}
}

func (c scenario) finish(s Store) Receipt     { return s.Finish(&c.game, noon) }
func (c scenario) finishTwin(s Store) Receipt { return s.Finish(&c.twin, noon.Add(time.Minute)) }

// cleanRun returns what one undisturbed Finish leaves, then what the twin leaves after it, and the first one's writes.
func (c scenario) cleanRun(t *testing.T) (once, withTwin map[string]string, writes []string, r Receipt) {
	s, m := inMemory(c.before)
	m.refuse = func(path string) bool { writes = append(writes, path); return false }
	if r = c.finish(s); r.Problems() != nil || r.Standings == nil {
		t.Fatalf("the receipt is %+v", r)
	}
	for _, file := range c.files {
		if !slices.ContainsFunc(writes, func(path string) bool { return strings.Contains(filepath.ToSlash(path), file) }) {
			t.Fatalf("%s is not among %v", file, writes)
		}
	}
	once, m.refuse = m.all(), nil
	for path, text := range once {
		if strings.Contains(path, "ended") || strings.Contains(text, "storing") {
			t.Fatalf("%s is left with\n%s", path, text)
		}
	}
	c.finishTwin(s)
	return once, m.all(), writes, r
}

// killedAfter returns the files as they stand after so many of the game's writes.
func (c scenario) killedAfter(writes int) map[string]string {
	s, m := inMemory(c.before)
	m.refuse = func(string) bool { writes--; return writes < 0 }
	c.finish(s)
	return m.all()
}

func mustOfferNoSave(t *testing.T, when string, s Store) {
	t.Helper()
	if saves, problems := s.SavedGames(); len(saves) > 0 || problems != nil {
		t.Fatalf("%s, Continue has %v and %v", when, saves, problems)
	}
}

func TestAKillAfterAnyWriteLeavesTheFilesOfOneCleanRun(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, withTwin, writes, clean := c.cleanRun(t)
		for n := 1; n <= len(writes); n++ {
			when, killed := fmt.Sprintf("killed after write %d of %v", n, writes), c.killedAfter(n)

			s, m := inMemory(killed)
			mustOfferNoSave(t, when, s)
			s.Record, s.ScoreFile, s.LocalScores = "", "elsewhere.txt", ""
			if warnings := s.Recover(); warnings != nil {
				t.Errorf("%s: %v", when, warnings)
			}
			m.mustHold(t, when+" and started afresh", once)

			s, m = inMemory(killed)
			c.finishTwin(s)
			m.mustHold(t, when+" and followed by another game", withTwin)

			s, m = inMemory(killed)
			again := c.finish(s)
			m.mustHold(t, when+" and repeated", once)
			if !slices.Equal(again.Standings, clean.Standings) || again.Level.Stars != clean.Level.Stars ||
				!maps.Equal(again.Daily.History, clean.Daily.History) || !reflect.DeepEqual(again.Contest, clean.Contest) {
				t.Errorf("%s, the receipt is %+v, want %+v", when, again, clean)
			}

			s, m = inMemory(killed)
			for range writes {
				allowed := 2 // the first may only repeat the last one
				m.refuse = func(string) bool { allowed--; return allowed < 0 }
				s.Recover()
			}
			m.refuse = nil
			s.Recover()
			m.mustHold(t, when+" and in every recovery", once)
		}
	})
}

func TestAnyOneWriteMayFail(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, _, writes, _ := c.cleanRun(t)
		for n := range writes {
			s, m := inMemory(c.before)
			made, when := 0, fmt.Sprintf("write %d of %v failed", n+1, writes)
			m.refuse = func(string) bool { made++; return made == n+1 }
			if r := c.finish(s); n > 0 && r.Problems() == nil {
				t.Errorf("%s in silence", when)
			}
			s.Recover()
			m.mustHold(t, when, once)
		}
	})
}

func TestAFileThatCannotBeWrittenStopsNoOtherAndCatchesUpLater(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, withTwin, writes, _ := c.cleanRun(t)
		for _, locked := range writes[1 : len(writes)-1] { // the record is the first and the last
			s, m := inMemory(c.before)
			m.refuse = func(path string) bool { return path == locked }
			when := "with " + locked + " locked"
			receipt := c.finish(s)
			if problems := receipt.Problems(); len(problems) != 1 || receipt.Outlook == "" || !strings.HasSuffix(problems[0], ": refused.") {
				t.Errorf("%s, the problems are %q", when, problems)
			}
			mustOfferNoSave(t, when, s)
			for _, other := range writes {
				waits := strings.Contains(other, "ended") || strings.Contains(other, "finished") || strings.Contains(other, "saved") ||
					strings.Contains(other, "bests") && strings.Contains(locked, "scores")
				if other != locked && !waits && m.all()[other] == c.before[other] && once[other] != c.before[other] {
					t.Errorf("%s, %s is not written", when, other)
				}
			}
			if warnings := s.Recover(); len(warnings) != 1 {
				t.Errorf("%s, a start warns %q", when, warnings)
			}
			c.finishTwin(s)
			m.refuse = nil
			s.Recover()

			// The ledger has the games in the order in which they were completed.
			ledger := must(s.Places.Finished.Path())
			if got, want := strings.Fields(m.all()[ledger]), strings.Fields(withTwin[ledger]); slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				m.Texts[ledger] = withTwin[ledger]
			}
			m.mustHold(t, when+" for a while", withTwin)
		}
	})
}

func TestWithNoRecordAllElseIsStoredOnce(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, _, _, clean := c.cleanRun(t)
		s, m := inMemory(c.before)
		m.refuse = func(path string) bool { return strings.Contains(path, "ended") }
		for range 2 {
			if r := s.Finish(&c.game, noon); !reflect.DeepEqual(r, clean) {
				t.Errorf("the receipt is %+v, want %+v", r, clean)
			}
			m.mustHold(t, "with no record", once)
		}
	})
}

func TestAPageThatIsBeingClosedWritesTheGameDownWithoutReading(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, _, _, _ := c.cleanRun(t)
		s, m := inMemory(c.before)
		func() {
			defer func() { m.deaf = recover() == nil }()
			m.deaf = true
			c.finish(s)
		}()
		s.Recover()
		m.mustHold(t, "after a reload", once)
	})
}

func TestProgramsThatRecoverAtOnceStoreTheGameOnce(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, _, writes, _ := c.cleanRun(t)
		for n := 1; n <= len(writes); n++ {
			s, m := inMemory(c.killedAfter(n))
			var programs sync.WaitGroup
			for range 4 {
				programs.Go(func() { s.Recover() })
			}
			programs.Wait()
			m.mustHold(t, fmt.Sprint("killed after write ", n), once)
		}
	})
}

func TestAnotherProgramMayCompleteTheGameBetweenAnyTwoWrites(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		once, _, writes, clean := c.cleanRun(t)
		for n := 1; n <= len(writes); n++ {
			s, m := inMemory(c.before)
			other, made := s, 0
			s.Storage = interrupted{m, func() {
				if made++; made == n {
					other.Recover()
				}
			}}
			if r := c.finish(s); r.Problems() != nil || !slices.Equal(r.Standings, clean.Standings) {
				t.Errorf("overtaken after write %d, the receipt is %+v", n, r)
			}
			m.mustHold(t, fmt.Sprint("overtaken after write ", n), once)
		}
	})
}

// interrupted lets something happen after each write.
type interrupted struct {
	*memory
	by func()
}

func (i interrupted) Write(path string, data []byte) error {
	defer i.by()
	return i.memory.Write(path, data)
}

func (i interrupted) Update(path string, limit int64, change func(string) (string, error)) error {
	defer i.by()
	return i.memory.Update(path, limit, change)
}

func TestOfTwoCopiesOfASaveOnlyTheFirstToEndCounts(t *testing.T) {
	s, m := inMemory(nil)
	g := eat(begin(challengeOf(aMonday)), 1)
	must(s.Save(g))
	first, second := eat(s.resumeNewest(), 2), eat(s.resumeNewest(), 5)
	c := scenario{before: m.all(), game: *first, twin: *second}
	once, withCopy, writes, _ := c.cleanRun(t)
	if !maps.Equal(once, withCopy) {
		t.Error("the copy changed a file")
	}
	for n := 1; n <= len(writes); n++ {
		s, m := inMemory(c.killedAfter(n))
		m.refuse = func(path string) bool { return strings.HasSuffix(path, "daily.json") }
		if r := c.finishTwin(s); r.Unscored == "" || r.Standings != nil {
			t.Errorf("killed after write %d, the copy's receipt is %+v", n, r)
		}
		m.refuse = nil
		s.Recover()
		m.mustHold(t, fmt.Sprint("killed after write ", n), once)
	}
}

func TestASaveOfAGamesLastMomentIsScoredAtTheNextStart(t *testing.T) {
	s, _ := inMemory(nil)
	if err := s.Checkpoint(crash(begin(newSpec(game.Basic, "Ann"))))(); err != nil {
		t.Fatal(err)
	}
	if warnings := s.Recover(); warnings != nil || len(s.stored()) != 1 || s.stored()[0].Date != "2027-01-05" {
		t.Errorf("stored %v, with %v", s.stored(), warnings)
	}
	mustOfferNoSave(t, "afterwards", s)
}

func TestAScoreWaitsForItsOwnFileWhereverTheNextGameStarts(t *testing.T) {
	s, first := newStore(t), t.TempDir()
	later := s
	t.Chdir(first)
	s.ScoreFile = "mine.txt"
	write(t, folders.At(s.ScoreFile), "Dear Ann,\n")
	s.finish(eat(begin(newSpec(game.Basic, "Ann")), 1))
	if err := os.Remove("mine.txt"); err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	later.Recover()
	if t.Chdir(first); len(s.stored()) != 1 || len(later.stored()) > 0 {
		t.Errorf("its file has %v, and the other %v", s.stored(), later.stored())
	}
}

func TestAnyNumberOfGamesWaitForAFile(t *testing.T) {
	s, m := inMemory(nil)
	m.refuse = func(path string) bool { return strings.HasSuffix(path, "scores.txt") }
	const games = 120
	for i := range games {
		s.Finish(crash(begin(newSpec(game.Basic, "Ann"))), noon.Add(time.Duration(i)))
	}
	m.refuse = nil
	s.Recover()
	if text := must(s.Storage.Read(must(s.ScorePaths())[0], 1<<20)); len(s.endedFiles()) > 0 || strings.Contains(text, "storing") || len(s.stored()) != games {
		t.Errorf("%d records are left, and the scores are\n%s", len(s.endedFiles()), text)
	}
}

func TestAReplayThatWasAskedForAndRefusedTroublesNoLaterGame(t *testing.T) {
	s := newStore(t)
	s.Record = write(t, folders.At(t.TempDir()).Join("letter"), "Dear Bo,\n")
	if receipt := s.finish(eat(begin(newSpec(game.Basic, "Ann")), 1)); len(receipt.Failures) != 1 {
		t.Errorf("the failures are %v", receipt.Failures)
	}
	if s.Record = ""; s.Recover() != nil || s.endedFiles() != nil {
		t.Errorf("a later start is told %q, and %q wait", s.Recover(), s.endedFiles())
	}
}
