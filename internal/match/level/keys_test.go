package level

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"snakegame/game"
)

const everyKey = `scenery=snow
twists=portal,dark
foods=3
power-ups=on
stars=1:30 0:45
mode=both
rival=hard
race=9
` + yard

func TestALevelsKeysBecomeItsRulesAndCanBeUndone(t *testing.T) {
	l := mustParse(t, everyKey)
	want := game.Standard()
	want.Width, want.Height, want.Level, want.MaxSize = 12, 6, &l.Level, 12
	want.Twists, want.ExtraFoods, want.PowerUps, want.Mode, want.Race = game.Portal|game.Dark, 2, true, game.Both, 9
	got := l.Apply(game.Standard())
	if got != want || Scenery(got.Level.Scenery) != Snow || l.Rival != "hard" || l.Stars != (StarTimes{90 * time.Second, 45 * time.Second}) {
		t.Errorf("read %+v, which gives %+v", l, got)
	}
	if got.Mode = game.Basic; l.Undo(got) != game.Standard() {
		t.Errorf("undone, it leaves %+v", l.Undo(got))
	}
}

func TestKeysMayBeSpeltAsPeopleTypeThem(t *testing.T) {
	for _, swaps := range [][]string{
		{"twists", "Twist", "portal,dark", "Dark, PORTAL"},
		{"power-ups=on", "Power Ups: Yes"}, {"power-ups=on", "power_ups = true"}, {"power-ups", "powerups"},
		{"snow", `"Snow"`, "both", "BOTH", "hard", "Hard ; no mercy"},
		{"1:30 0:45", "90,45"}, {"1:30 0:45", "45s, 90s"}, {"1:30 0:45", "01:30 / 45"},
		{"author=Ann", "date=2026-01-02", "; a comment", "comment=hello"},
		{"; a comment", "# note: a comment"},
	} {
		if got := mustParse(t, strings.NewReplacer(swaps...).Replace(everyKey)); !reflect.DeepEqual(got, mustParse(t, everyKey)) {
			t.Errorf("%q gives %+v", swaps, got)
		}
	}
}

func TestAWrongKeyOrValueIsRefusedWithItsLineAndTheChoices(t *testing.T) {
	for lines, want := range map[string]string{
		"scenery=desert":      `line 1: scenery must be one of lawn, water, orchard, snow, palace, not "desert"`,
		"\ntwists=dark,upend": `line 2: twists has a wrong name: there is no twist called "upend"; choose from walls, portal,`,
		"foods=10":            "foods must be a whole number from 1 to 9",
		"power-ups=some":      "power-ups must be on or off",
		"stars=45":            `stars must be two different times, for two stars and for three, such as "1:30 0:45"`,
		"stars=1:75 30":       "stars must be",
		"stars=30 0":          "stars must be",
		"stars=0:30 30":       "stars must be",
		"mode=duel":           "mode must be one of computer, peacock, both, basic",
		"rival=brutal":        "rival must be one of easy, normal, hard",
		"race=-1":             "race must be a whole number from 0 to 48",
		"foods=2\ncolour=red": `line 2: there is no key called "colour": did you mean `,
		"twsits=portal":       "did you mean twists? The keys are name, author, date, comment, version, goal, scenery, twists, foods, power-ups, stars, mode, rival, race",
		"scenary=desert":      "did you mean scenery?",
		"scene=snow":          "did you mean scenery?",
		"food=3":              "did you mean foods?",
		"star=60 30":          "did you mean stars?",
		"powerup=on":          "did you mean power-ups?",
		"mdoe=both":           "did you mean mode?",
	} {
		if _, err := Parse("yard.nsnake", "yard", lines+"\n"+yard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", lines, err, want)
		}
	}
}

func TestAnOlderFileMayHaveKeysOfItsOwn(t *testing.T) {
	for line := range strings.FieldsSeq("code=1234 note=both start=left stats=none rating=5 rank=3 place=Leeds made=2014 scene=a-yard url=http://x speed=5 mood=calm") {
		if l := mustParse(t, line+"\n"+yard); l.Apply(game.Standard()).MaxSize != 12 || len(l.Ignored) != 1 {
			t.Errorf("%s gives %+v", line, l)
		}
	}
}

func TestStarsGoByTheTimeAndTheSpeed(t *testing.T) {
	times := StarTimes{Two: time.Minute, Three: 40 * time.Second}
	for taken, want := range map[time.Duration]int{times.Three: 3, times.Three + time.Millisecond: 2, times.Two: 2, times.Two + time.Millisecond: 1, time.Hour: 1} {
		if got := times.Earned(taken); got != want {
			t.Errorf("%v earns %d, want %d", taken, got, want)
		}
	}
	if slow, fast := times.At(game.Slow), times.At(game.Fast); times.At(game.Normal) != times || slow.Three <= times.Three || fast.Two >= times.Two {
		t.Errorf("slow %v, fast %v", slow, fast)
	}
	if got := (StarTimes{}).Earned(0); got != 1 {
		t.Errorf("a level with no times gives %d", got)
	}
}

func TestAnUnknownKeyIsNamedWithTheNearestKnownOne(t *testing.T) {
	ignored := mustParse(t, "gaol=12\nnmae=Yard\n"+yard).Ignored
	if len(ignored) != 2 || !strings.Contains(ignored[0].Error(), `line 1: there is no key called "gaol": did you mean goal?`) ||
		!strings.Contains(ignored[1].Error(), "did you mean name?") {
		t.Errorf("it ignores %q", ignored)
	}
}
