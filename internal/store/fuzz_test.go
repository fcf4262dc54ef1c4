package store

import (
	"maps"
	"os"
	"regexp"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

// oneText is a storage that has the same text at every path. It spares the fuzzer the disk.
type oneText struct {
	storage.Storage
	text string
}

func (o *oneText) Read(string, int64) (string, error) { return o.text, nil }

func (o *oneText) Update(_ string, _ int64, change func(string) (string, error)) error {
	text, err := change(o.text)
	if err == nil {
		o.text = text
	}
	return err
}

func (*oneText) List(string) ([]storage.Entry, error) { return nil, nil }

func (*oneText) Copy(_, _ string) error { return nil }

func holding(data []byte) Store {
	return Store{Storage: &oneText{text: storage.Decode(data)}, Places: folders.AllIn("home")}
}

var refusal = regexp.MustCompile(`^home.\w+\.json is (damaged|in format) \PC+; \PC+$`)

// mustAgree checks that a file is refused for writing just when it is for reading, and in plain words.
func mustAgree(t *testing.T, reading, writing error) {
	t.Helper()
	if (reading == nil) != (writing == nil) || reading != nil && !refusal.MatchString(reading.Error()) {
		t.Fatalf("reading gives %q, and writing %q", reading, writing)
	}
}

func FuzzProgressIsRefusedOrOnlyImproves(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/progress-format1.json")))
	f.Add([]byte(`{"format": 1, "levels": {"lawn": {"best": 12.5, "won": true, "stars": 3, "milliseconds": {"normal": 900, "fast": 24150}}, "lawn/picnic": null}}`))
	f.Add([]byte(`{"levels": {"lawn": {"best": -1e300, "custom": true, "stars": 99}, "Zoë": {"won": true, "stars": -1, "milliseconds": {"slow": -5}}}}`))
	f.Add([]byte(`{"levels": {"maze": {"won": true, "milliseconds": {"normal": 9223372036854775807}}}}`))
	f.Add([]byte(`{"format": 2, "levels": []}`))
	win := LevelResult{Best: 7, Won: true, TimedStars: 2, Times: BestTimes{Normal: 1000}}
	f.Fuzz(func(t *testing.T, data []byte) {
		s := holding(data)
		before, reading := s.LevelResults()
		_, writing := addProgress(s.Storage, must(s.Places.Progress.Path()), levelTry{ID: "lawn", Result: win})
		if mustAgree(t, reading, writing); reading != nil {
			return
		}
		after := must(s.LevelResults())
		for id, result := range after {
			for _, speed := range game.Speeds() {
				if result.Stars() < 0 || result.Stars() > level.MostStars || result.Time(speed) < 0 {
					t.Errorf("%q has %d stars and the time %v", id, result.Stars(), result.Time(speed))
				}
			}
		}
		old, now := before["lawn"], after["lawn"]
		if taken := now.Time(game.Normal); now.Stars() < max(2, old.Stars()) || now.Best < 7 || !old.Custom && now.Best < old.Best || taken <= 0 || taken > time.Second {
			t.Errorf("a win turned %+v into %+v", old, now)
		}
		delete(before, "lawn")
		if delete(after, "lawn"); !maps.Equal(before, after) {
			t.Errorf("the other levels went from %+v to %+v", before, after)
		}
	})
}

func FuzzDailyResultsAreRefusedOrKept(f *testing.F) {
	f.Add([]byte(`{"format": 1, "days": {"2027-01-04": {"tries": 3, "length": 40, "ticks": 4410}, "2027-01-05": {"tries": 1, "length": 9, "early": true}}}`))
	f.Add([]byte(`{"days": {"9999-12-31": {"tries": -1, "ticks": -1}, "2028-02-29": null}}`))
	f.Add([]byte(`{"days": {"2027-02-30\u001b[2J": {}}}`))
	today := must(daily.ParseDate("2027-01-05"))
	g := begin(daily.On(today).Spec("Ann"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := holding(data)
		step := finishing{Store: s, game: s.describe(g, today.Time()), refusals: map[string]error{}}
		step.game.Daily = &dailyTry{today, daily.Result{Tries: 1, Length: 3}}
		before, reading := s.Dailies()
		step.keepDaily()
		if isDamage(reading) {
			reading = nil // it is begun afresh
		}
		if mustAgree(t, reading, step.firstError); reading != nil {
			return
		}
		after := must(s.Dailies())
		if present, best := after.Streaks(today.Time()); present < 1 || best < present || best > len(after) {
			t.Errorf("%v has the streaks %d and %d", after, present, best)
		}
		if old, now := before[today], after[today]; now.Tries != old.Tries+1 || old.Beats(now) {
			t.Errorf("a try turned %+v into %+v", old, now)
		}
		delete(before, today)
		if delete(after, today); !maps.Equal(before, after) {
			t.Errorf("the other dates went from %+v to %+v", before, after)
		}
	})
}
