package store

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
)

// aMonday has a gentle challenge, and is in the past.
var aMonday = must(daily.ParseDate("2000-01-03"))

func challengeOf(date daily.Date) match.Spec { return daily.On(date).Spec("Ann") }

func TestTheBestTryAtADailyIsKeptAndTheOthersAreCounted(t *testing.T) {
	s, spec := newStore(t), challengeOf(aMonday)
	if news := s.finish(eat(begin(spec), 2)).Daily; news.NewBest || news.Try != (daily.Result{Tries: 1, Length: 5}) {
		t.Errorf("the first try: %+v", news)
	}
	won := eat(begin(spec), 100)
	if !s.finish(won).Daily.NewBest || s.finish(eat(begin(spec), 3)).Daily.NewBest {
		t.Error("only the win is a new best")
	}
	want := daily.Result{Tries: 3, Length: spec.Rules.MaxSize, Ticks: won.World.Tick}
	if days := must(s.Dailies()); len(days) != 1 || days[aMonday] != want {
		t.Errorf("stored %+v, want %+v", days, want)
	}
	if ordinary := RankedWith(s.stored(), match.NewSetup().Spec()); len(ordinary) > 0 || len(s.stored().Groups()) != 1 {
		t.Errorf("the scores are %v", s.stored())
	}
}

func TestOnlyAPersonPlayingTheVeryChallengeCounts(t *testing.T) {
	for name, change := range map[string]func(*match.Spec){
		"a pilot":       func(spec *match.Spec) { spec.Players = spec.Players.PilotedBy("astar", "") },
		"another speed": func(spec *match.Spec) { spec.Rules.Speed = game.Fast },
		"another seed":  func(spec *match.Spec) { spec.Seed++ },
		"no date":       func(spec *match.Spec) { spec.Daily = "" },
	} {
		s, spec := newStore(t), challengeOf(aMonday)
		change(&spec)
		if s.finish(eat(begin(spec), 2)).Daily.History != nil || must(s.Dailies()) != nil {
			t.Errorf("it counted with %s", name)
		}
	}
}

func TestAGameCountsForItsOwnDateAndOneFromTheFutureWaits(t *testing.T) {
	s := newStore(t)
	synctest.Test(t, func(t *testing.T) {
		today := daily.DateOf(time.Now().UTC())
		overMidnight, saved := eat(begin(challengeOf(today)), 1), eat(begin(challengeOf(today+1)), 1)
		must(s.Save(saved))
		time.Sleep(3 * 24 * time.Hour)
		resumed, _, err := s.Resume(saved.savedAt)
		s.finish(overMidnight)
		s.finish(eat(must(resumed, err), 2))
		s.finish(eat(begin(challengeOf(today+4)), 1))
		days := must(s.Dailies())
		if len(days) != 3 || days[today].Length != 4 || days[today+1].Tries != 1 || days[today+1].Length != 5 || days[today+1].Early || !days[today+4].Early {
			t.Errorf("on %s the file holds %+v", today+3, days)
		}
	})
}

func TestANewerFileOfDailiesIsLeftAloneAndReported(t *testing.T) {
	s := newStore(t)
	path := write(t, s.Places.Daily, `{"format": 2}`)
	receipt := s.finish(eat(begin(challengeOf(aMonday)), 1))
	if len(receipt.Failures) != 1 || !strings.Contains(receipt.Failures[0].Error(), "newer") || must(s.Storage.Read(path, 100)) != `{"format": 2}` {
		t.Errorf("the failures are %v", receipt.Failures)
	}
	if receipt.Daily.History[aMonday].Length != 4 || len(s.stored()) != 1 {
		t.Error("the try was lost from the receipt or the scores")
	}
}

func TestTheDamageInAFileOfDailiesIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`{"days": {"2000-01-02": {"tries": "many"}}}`: "line 1",
		`{"days": {"2 January": {"tries": 1}}}`:       "YYYY-MM-DD",
		`{"days": {"2000-01-02"`:                      "damaged",
	} {
		s := newStore(t)
		write(t, s.Places.Daily, text)
		if _, err := s.Dailies(); !isDamage(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestThirtyYearsOfDailiesFitAsAnEditorSavesThem(t *testing.T) {
	const played = 30 * 365
	s, file := newStore(t), dailies{Days: daily.History{}}
	for ago := range daily.Date(played) {
		file.Days[aMonday-1-ago] = daily.Result{Tries: 12, Length: 70, Ticks: 10_000}
	}
	write(t, s.Places.Daily, "\ufeff"+strings.ReplaceAll(string(must(json.MarshalIndent(file, "", "  "))), "\n", "\r\n"))
	s.finish(eat(begin(challengeOf(aMonday)), 1))
	if streak, _ := must(s.Dailies()).Streaks(aMonday.Time()); streak != played+1 {
		t.Errorf("a streak of %d", streak)
	}
}

func TestGamesThatEndAtOnceLoseNoTries(t *testing.T) {
	s := newStore(t)
	var games sync.WaitGroup
	for range 6 {
		games.Go(func() { s.finish(eat(begin(challengeOf(aMonday)), 1)) })
	}
	if games.Wait(); must(s.Dailies())[aMonday].Tries != 6 {
		t.Errorf("stored %+v", must(s.Dailies()))
	}
}

func TestAnUnfinishedDailyKeepsTheStreakAndItsTryCountsWhenItEnds(t *testing.T) {
	for name, leave := range map[string]func(Store, *Game){
		"saved":  func(s Store, g *Game) { must(s.Save(g)) },
		"killed": func(s Store, g *Game) { must(0, s.Checkpoint(g)()) },
		"quit":   func(s Store, g *Game) { s.finish(g) },
		"saved by a page that was being closed": func(s Store, g *Game) {
			must(0, g.Write(s.Storage, must(s.Places.Saved.Join("a.replay").Path()), g.World))
			s.Recover()
		},
	} {
		s, _ := inMemory(nil)
		g := begin(challengeOf(aMonday))
		if leave(s, begin(g.Spec)); must(s.Dailies()) != nil {
			t.Errorf("%s before the first move, it counts", name)
		}
		leave(s, playUntil(g, skilled, func() bool { return g.World.Tick > 1 }))
		days := must(s.Dailies())
		if streak, _ := days.Streaks(aMonday.Time()); streak != 1 || days[aMonday].Tries != 0 || len(s.stored()) > 0 {
			t.Errorf("%s: stored %+v and %v", name, days, s.stored())
		}
		if name == "quit" {
			g = begin(g.Spec)
		}
		if news := s.finish(eat(g, 1)).Daily; news.NewBest || news.History[aMonday].Tries != 1 {
			t.Errorf("%s and finished: %+v", name, news)
		}
	}
}
