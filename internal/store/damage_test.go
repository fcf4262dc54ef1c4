package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/store/folders"
)

const rubbish = "\xff\xfe{\"format\": 1, \"lev\r\n\x00\xff"

func mustBeSetAside(t *testing.T, path, text string, told []string) {
	t.Helper()
	copies := must(filepath.Glob(path + ".damaged-*"))
	if len(copies) != 1 || string(must(os.ReadFile(copies[0]))) != text {
		t.Fatalf("%s is set aside as %v", path, copies)
	}
	if len(told) != 1 || !strings.Contains(told[0], filepath.Base(copies[0])) {
		t.Errorf("the player is told %q", told)
	}
}

func TestADamagedFileIsSetAsideWholeEvenAcrossAKill(t *testing.T) {
	eachScenario(t, func(t *testing.T, c scenario) {
		_, _, writes, _ := c.cleanRun(t)
		for _, damaged := range slices.Compact(slices.Sorted(slices.Values(writes))) {
			if !strings.HasSuffix(damaged, ".json") && !strings.HasSuffix(damaged, "scores.txt") && !strings.Contains(damaged, "ghosts") || strings.Contains(damaged, "ended") {
				continue
			}
			s, m := inMemory(c.before)
			delete(m.Texts, damaged)
			c.finish(s)
			afresh := m.all()[damaged]

			c := c
			s, m = inMemory(c.before)
			m.Texts[damaged] = rubbish
			c.before = m.all()
			if told := c.finish(s).Problems(); len(told) != 1 || !strings.Contains(told[0], "set aside") || m.all()[damaged] != afresh {
				t.Fatalf("%s holds %s, and the player is told %q", damaged, m.all()[damaged], told)
			}
			mended := m.all()
			for n := 1; n <= len(writes)+1; n++ {
				s, m := inMemory(c.killedAfter(n))
				s.Recover()
				m.mustHold(t, fmt.Sprintf("with %s damaged and a kill after write %d", damaged, n), mended)
			}
		}
	})
}

func TestWhatIsSetAsideKeepsItsBytes(t *testing.T) {
	s := newStore(t)
	path := write(t, s.Places.Daily, rubbish)
	mustBeSetAside(t, path, rubbish, s.finish(eat(begin(challengeOf(aMonday)), 1)).Problems())

	path = write(t, s.Places.Preferences, rubbish)
	mustBeSetAside(t, path, rubbish, must(s.Remember(func(r *Remembered) { r.Theme = "night" })))
	if must(s.Remembered()).Theme != "night" || must(s.Dailies())[aMonday].Tries != 1 {
		t.Error("the new files lack what was stored")
	}
}

func TestADamagedRecordIsSetAsideAndItsSaveIsOfferedAgain(t *testing.T) {
	for _, text := range []string{`{"game": `, ""} {
		s := newStore(t)
		g := eat(begin(newSpec(game.Basic, "Ann")), 1)
		must(s.Save(g))
		path := write(t, s.Places.Ended.Join("1"+endedSuffix(g.ID)), text)
		mustBeSetAside(t, path, text, s.finish(crash(begin(newSpec(game.Basic, "Bo")))).Problems())
		if warnings := s.Recover(); warnings != nil || len(s.stored()) != 1 || s.resumeNewest().ID != g.ID {
			t.Errorf("stored %v, with %q", s.stored(), warnings)
		}
	}
}

func TestADamagedLedgerHoldsUpNoGame(t *testing.T) {
	s := newStore(t)
	write(t, s.Places.Finished, "\x00\xff rubbish")
	g := eat(begin(newSpec(game.Basic, "Ann")), 1)
	if told := s.finish(g).Problems(); told != nil || !s.endedGames()(g.ID) {
		t.Errorf("the player is told %q", told)
	}
}

func TestAFileThatThePlayerNamedIsNeverSetAside(t *testing.T) {
	s, folder := newStore(t), t.TempDir()
	s.ScoreFile = write(t, folders.At(folder).Join("letter"), "Dear Ann,\n")
	s.Record = write(t, folders.At(folder).Join("reply"), "Dear Bo,\n")
	if r := s.finish(eat(begin(newSpec(game.Basic, "Ann")), 1)); len(r.Failures) != 2 || len(must(os.ReadDir(folder))) != 2 {
		t.Errorf("the failures are %v", r.Failures)
	}
}

func TestADamagedSaveAndDamagedAnswersAreSetAsideAtTheStart(t *testing.T) {
	s := newStore(t)
	save, answers := write(t, s.Places.Saved.Join("a.replay"), "junk"), write(t, s.Places.Answers, "{x")
	newer := write(t, s.Places.Saved.Join("b.replay"), "# SnakeGame replay, format 99\n")
	if first, second := s.Recover(), s.Recover(); len(first) != 2 || second != nil {
		t.Errorf("the first start is told %q, and the second %q", first, second)
	}
	for path, text := range map[string]string{save: "junk", answers: "{x"} {
		if copies := must(filepath.Glob(path + "*")); len(copies) != 1 || copies[0] == path || string(must(os.ReadFile(copies[0]))) != text {
			t.Errorf("%s has become %q", path, copies)
		}
	}
	if _, problems := s.SavedGames(); len(problems) != 1 || !strings.Contains(problems[0].Error(), newer) {
		t.Errorf("the saves have the problems %v", problems)
	}
}
