package daily

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func date(text string) Date {
	d, err := ParseDate(text)
	if err != nil {
		panic(err)
	}
	return d
}

func zone(name string) *time.Location {
	location, err := time.LoadLocation(name)
	if err != nil {
		panic(err)
	}
	return location
}

// Some of these move their clocks at midnight, or by half an hour.
func TestADayEndsAtThePlayersOwnMidnight(t *testing.T) {
	for name := range strings.FieldsSeq(`UTC America/Los_Angeles Pacific/Kiritimati Asia/Kathmandu America/Santiago America/Havana
		Asia/Beirut Atlantic/Azores Africa/Cairo Australia/Lord_Howe`) {
		for now := time.Date(2027, time.January, 1, 0, 10, 0, 0, zone(name)); now.Year() == 2027; now = now.Add(time.Hour) {
			today, end := DateOf(now), now.Add(TimeLeft(now))
			if today.String() != now.Format(time.DateOnly) || DateOf(end.Add(-time.Second)) != today || DateOf(end) != today+1 {
				t.Fatalf("at %v it is %s until %v", now, today, end)
			}
		}
	}
}

func TestAStreakSurvivesAnyChangeOfTimeZone(t *testing.T) {
	zones := []*time.Location{time.UTC, zone("America/Los_Angeles"), zone("Pacific/Auckland"), zone("Asia/Kolkata")}
	for _, from := range zones {
		for _, to := range zones {
			for hour := range 24 {
				history, now := History{}, time.Date(2027, time.January, 5, hour, 0, 0, 0, from)
				for day := range 6 {
					if now = now.Add(24 * time.Hour); day == 3 {
						now = now.In(to)
					}
					before, _ := history.Streaks(now)
					played := len(history)
					history.Play(DateOf(now), now)
					if after, _ := history.Streaks(now); before != played || after != len(history) {
						t.Fatalf("from %s, at %v: a streak of %d and then %d in %v", from, now, before, after, history)
					}
				}
			}
		}
	}
}

func TestADayThatWasTrulyMissedBreaksTheStreak(t *testing.T) {
	history, now := History{}, time.Date(2027, time.January, 5, 9, 0, 0, 0, zone("Pacific/Auckland"))
	for _, at := range []time.Time{now, now.AddDate(0, 0, 2)} {
		history.Play(DateOf(at), at)
		if streak, _ := history.Streaks(at); streak != 1 {
			t.Errorf("at %v the streak is %d", at, streak)
		}
	}
}

func TestADayThatHadComeInUTCStaysInTheStreak(t *testing.T) {
	stored := History{date("2027-01-05"): {Tries: 1}, date("2027-01-06"): {Tries: 1, Early: true}}
	if streak, _ := stored.Streaks(time.Date(2027, time.January, 5, 17, 0, 0, 0, zone("America/Los_Angeles"))); streak != 2 {
		t.Errorf("the streak is %d", streak)
	}
}

func TestADayIsEarlyUntilItIsPlayedOnOrAfterItsDate(t *testing.T) {
	history, day := History{}, date("2027-01-06")
	eve := time.Date(2027, time.January, 5, 17, 0, 0, 0, zone("America/Los_Angeles"))
	for i, at := range []time.Time{eve, eve.Add(8 * time.Hour), eve} {
		if history.Play(day, at); history[day].Early != (i == 0) {
			t.Errorf("after playing at %v: %+v", at, history[day])
		}
	}
}

func TestDatesReadBackAndKnowTheirWeekday(t *testing.T) {
	for text, weekday := range map[string]int{"0001-01-01": 0, "1969-12-31": 2, "2027-01-05": 1, "2028-02-29": 1, "9999-12-31": 4} {
		if d := date(" " + text + "\r\n"); d.String() != text || d.Weekday() != weekday {
			t.Errorf("%s is read as %s, weekday %d", text, d, d.Weekday())
		}
	}
}

func TestAWrongDateIsRefusedWithTheFormToUse(t *testing.T) {
	for _, text := range []string{"", "today", "2027-02-29", "2027-13-01", "05/01/2027", "2027-1-5", "0000-12-31", "2027-01-05T10:00"} {
		if _, err := ParseDate(text); err == nil || !strings.Contains(err.Error(), "YYYY-MM-DD") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestTheBestTryIsTheQuickestWinOrElseTheLongest(t *testing.T) {
	history := History{}
	for _, step := range []struct{ try, want Result }{
		{Result{Length: 9}, Result{Tries: 1, Length: 9}},
		{Result{Length: 5}, Result{Tries: 2, Length: 9}},
		{Result{Length: 20}, Result{Tries: 3, Length: 20}},
		{Result{Length: 40, Ticks: 900}, Result{Tries: 4, Length: 40, Ticks: 900}},
		{Result{Length: 41}, Result{Tries: 5, Length: 40, Ticks: 900}},
		{Result{Length: 40, Ticks: 901}, Result{Tries: 6, Length: 40, Ticks: 900}},
		{Result{Length: 40, Ticks: 899}, Result{Tries: 7, Length: 40, Ticks: 899}},
	} {
		if history.Add(1, step.try); history[1] != step.want {
			t.Errorf("after %+v: %+v, want %+v", step.try, history[1], step.want)
		}
	}
}

// In the pictures, x is a date that was played, e one that was played early, and ^ is today by the clock.
func TestStreaks(t *testing.T) {
	for name, c := range map[string]struct {
		days, today   string
		present, best int
	}{
		"nothing played":            {"......", "  ^", 0, 0},
		"today is played":           {"xxx...", "  ^", 3, 3},
		"today is still to play":    {"xxx...", "   ^", 3, 3},
		"a day was missed":          {"xxx.x.", "    ^", 1, 3},
		"and then made up":          {"xxxxx.", "    ^", 5, 5},
		"lapsed":                    {"xxx...", "    ^", 0, 3},
		"the clock has gone back":   {"xxxxx.", " ^", 5, 5},
		"and to before the streak":  {"...xxx", "^", 3, 3},
		"and that day was played":   {"x..xxx", "^", 3, 3},
		"the clock had leapt ahead": {"xxx..x", "  ^", 3, 3},
		"tomorrow was played early": {"xxee..", " ^", 2, 2},
		"and has now come":          {"xxee..", "  ^", 3, 3},
	} {
		start, history := date("2027-12-29"), History{}
		for i, mark := range c.days {
			if mark != '.' {
				history[start+Date(i)] = Result{Early: mark == 'e'}
			}
		}
		if present, best := history.Streaks((start + Date(len(c.today)-1)).Time()); present != c.present || best != c.best {
			t.Errorf("%s: a streak of %d, and %d at best; want %d and %d", name, present, best, c.present, c.best)
		}
	}
}
