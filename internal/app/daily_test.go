package app

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"snakegame/internal/app/describe"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

const someDailies = `{"format": 1, "days": {
	"2001-08-01": {"tries": 1, "length": 9}, "2001-08-02": {"tries": 1, "length": 9}, "2001-08-03": {"tries": 1, "length": 9},
	"2001-09-07": {"tries": 2, "length": 55, "ticks": 5007}, "2001-09-08": {"tries": 1, "length": 12}}}`

// dailyRig opens the screen on Sunday 9 September 2001.
func dailyRig(t *testing.T, stored string) *rig {
	r := homeRig(t, &storagetest.Memory{Texts: map[string]string{"daily.json": stored}})
	r.click("Daily")
	return r
}

func (r *rig) figures() string {
	var figures []string
	for _, figure := range r.shown.Page.Figures {
		figures = append(figures, figure.Label+" "+figure.Value)
	}
	return strings.Join(figures, ", ")
}

func (r *rig) playing() string { return r.keeper.Report.Latest.Daily }

// winDaily grows the snake to its goal after so long on a straight course.
func (r *rig) winDaily(ticks int) {
	r.press("up")
	r.until(func() bool { return r.world().Tick >= ticks })
	r.player().Size = r.world().Goal
	r.untilResult()
}

func TestTheDailyScreenShowsTodaysMixTheStreaksAndTheMonth(t *testing.T) {
	r := dailyRig(t, someDailies)
	expect(t, "figures", r.figures(), "Best today None yet, Streak 2 days, Best streak 3 days")
	r.shows("Sunday 9 September = 22 h left", "September 2001", "Won in 1:23.5, 2 tries", "Length 12 of ")
	for _, twist := range daily.On(daily.DateOf(r.time)).Twists.Each() {
		r.shows(string(terms.Twists[twist].Summary))
	}
	weeks := r.shown.Page.Rows[r.shown.Page.Calendar()+1:]
	expect(t, "the first Saturday", weeks[0][5].Label, "1")
	friday, saturday, sunday := weeks[1][4], weeks[1][5], weeks[1][6]
	if !friday.Won || saturday.Won || !saturday.Played || sunday.Played || !sunday.Today || !weeks[2][0].Inert {
		t.Errorf("the second week is %+v", weeks[1])
	}
	r.press("enter")
	expect(t, "played", r.playing(), "2001-09-09")
	expect(t, "title", strings.Fields(r.shown.Status.Details[0])[0], "Daily")
}

func TestTheKeysReachEveryPastDayAndNoOther(t *testing.T) {
	for keys, want := range map[string]string{
		"up":                           "2001-09-09",
		"up left left":                 "2001-09-07",
		"up right":                     "2001-09-03",
		"up right up":                  "2001-09-01",
		"up up right":                  "2001-09-01",
		"up up up right down":          "2001-09-01",
		"up up up left down down":      "2001-08-08",
		"up up up left left down down": "2001-07-08",
	} {
		r := dailyRig(t, someDailies)
		r.press(keys + " enter")
		expect(t, keys, r.playing(), want)
	}
}

func TestClicksTurnTheMonthAndPlayOnlyPastDays(t *testing.T) {
	r := dailyRig(t, someDailies)
	r.click("10")
	r.clickItem(input.ClickLess, r.find("September 2001"))
	r.click("31")
	expect(t, "played", r.playing(), "2001-08-31")
}

func TestTheScreenFollowsAClockThatJumpsAndTheStreakComesBack(t *testing.T) {
	r := dailyRig(t, someDailies)
	start := r.time
	for jump, want := range map[time.Duration]string{-20 * 24 * time.Hour: "Streak 2 days", 400 * 24 * time.Hour: "Streak 0 days"} {
		r.time = start.Add(jump)
		r.send()
		r.shows(r.time.UTC().Format("January 2006"))
		expect(t, want+" in "+r.figures(), strings.Contains(r.figures(), want), true)
		r.time = start
		r.send()
		expect(t, "afterwards", r.figures(), "Best today None yet, Streak 2 days, Best streak 3 days")
	}
	expect(t, "the file", r.files.Texts["daily.json"], someDailies)
}

func TestAResultHasALineToCopyOnceWhichTheConsoleGetsToo(t *testing.T) {
	r := dailyRig(t, someDailies)
	r.click("Play today")
	r.winDaily(30)
	r.press("r")
	r.winDaily(10)
	best := locale.Stopwatch(match.Elapsed(&r.world().Scene))
	line := "SnakeGame 2001-09-09 ●●●●● won in " + best + ", 2 tries, streak 3"
	r.shows(line, "New best for this day!")
	expect(t, "figures", r.figures(), "This try "+best+", Best today "+best+", Streak 3 days")

	var copied []string
	r.onDraw = func(v *view.View) { copied = append(copied, v.Clipboard) }
	r.click("Copy this line")
	r.wait(time.Second)
	expect(t, "copied", strings.Join(copied, ""), line)
	r.shows("Copied!")
	r.click("Calendar")
	expect(t, "figures on the calendar", r.figures(), "Best today "+best+", Streak 3 days, Best streak 3 days")
	expect(t, "for the console", r.Close().ShareLine, line)
}

func TestAFailedTryIsSharedByItsLength(t *testing.T) {
	news := store.DailyNews{Challenge: daily.Challenge{Goal: 50}, History: daily.History{0: {Tries: 1, Length: 29}}}
	expect(t, "line", describe.ShareLine(news, time.Time{}), "SnakeGame 0001-01-01 ●●○○○ length 29 of 50, 1 try")
}

func TestADamagedFileIsSetAsideAndTheChallengeIsStored(t *testing.T) {
	r := dailyRig(t, "{")
	r.shows("is damaged")
	r.click("Play today")
	r.winDaily(10)
	r.shows("set aside as daily.json.damaged-15d54739", "won in")
	expect(t, "the damaged file", r.files.Texts["daily.json.damaged-15d54739"], "{")
	r.click("Calendar")
	r.shows("Won in")
}

func TestTheScreenFollowsThePlayersOwnDate(t *testing.T) {
	r := dailyRig(t, someDailies)
	r.time = r.time.In(time.FixedZone("Los Angeles", -7*3600))
	r.send()
	r.shows("Saturday 8 September = 5 h left")
	expect(t, "figures", r.figures(), "Best today Length 12, Streak 2 days, Best streak 3 days")
	r.click("Play today")
	expect(t, "played", r.playing(), "2001-09-08")
}

func TestADailyKeepsTheStreakFromItsFirstMove(t *testing.T) {
	r := dailyRig(t, someDailies)
	r.click("Play today")
	r.press("up")
	r.wait(time.Second)

	afterAKill := dailyRig(t, r.files.Texts["daily.json"])
	expect(t, "figures", afterAKill.figures(), "Best today None yet, Streak 3 days, Best streak 3 days")
	afterAKill.shows("Played, but not finished.")
}

func TestTheFocusStaysPutAtMidnight(t *testing.T) {
	for _, keys := range []string{"", "left", "up", "up up", "up up up"} {
		r := dailyRig(t, someDailies)
		r.press(keys)
		focused := r.focusedItem().Label
		for day := range 40 {
			r.time = r.time.Add(24 * time.Hour)
			r.send()
			expect(t, fmt.Sprintf("the focus %d days after %q", day+1, keys), r.focusedItem().Label, focused)
		}
	}
}

func TestADayThatCannotJoinTheStreakIsToldOf(t *testing.T) {
	r := dailyRig(t, someDailies)
	r.files.Before = func(path string) error {
		return map[string]error{"daily.json": errors.New("it is read-only")}[path]
	}
	r.click("Play today")
	r.press("up")
	r.untilMove(1)
	r.press("escape backspace")
	r.click("Problems")
	r.shows("This day is not in your streak yet: it is read-only.")
	expect(t, "the same again", r.shown.Page.Problem, "")
}
