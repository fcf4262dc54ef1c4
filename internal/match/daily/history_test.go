package daily

import (
	"strings"
	"testing"
	"time"
)

func date(text string) Date {
	d, err := ParseDate(text)
	if err != nil {
		panic(err)
	}
	return d
}

func TestADateIsTheSameInEveryTimeZone(t *testing.T) {
	midnight := time.Date(2027, time.January, 5, 0, 0, 0, 0, time.UTC)
	for hours := -12; hours <= 14; hours++ {
		here := midnight.In(time.FixedZone("", hours*3600))
		if before, after := DateOf(here.Add(-time.Nanosecond)), DateOf(here); before != date("2027-01-04") || after != before+1 {
			t.Errorf("at UTC%+d, midnight falls between %s and %s", hours, before, after)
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
		{Result{Length: 9, Early: true}, Result{Tries: 1, Length: 9, Early: true}},
		{Result{Length: 5}, Result{Tries: 2, Length: 9}},
		{Result{Length: 20, Early: true}, Result{Tries: 3, Length: 20}},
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
				history.Add(start+Date(i), Result{Length: 4, Early: mark == 'e'})
			}
		}
		if present, best := history.Streaks(start + Date(len(c.today)-1)); present != c.present || best != c.best {
			t.Errorf("%s: a streak of %d, and %d at best; want %d and %d", name, present, best, c.present, c.best)
		}
	}
}
