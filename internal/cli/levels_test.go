package cli

import (
	"encoding/json"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"snakegame/game"
	"snakegame/internal/store/folders"
)

const smallMap = "start\n########\n# @    #\n#      #\n#      #\n########\nend\n"

func TestALevelsModeSparesTheQuestionAndOptionsOverrideItsKeys(t *testing.T) {
	m := newMachine(t)
	m.run(0, "--level regatta", "Ann\nslow\n")
	if rules := m.window.rules; strings.Contains(m.out, "Who shares") || rules.Mode != game.Computer || rules.Twists != game.Portal || rules.Race == 0 || !rules.PowerUps {
		t.Errorf("played %+v after:\n%s", rules, m.out)
	}
	m.run(0, "--no-menu --mode basic --twist dark --foods 1 --power-ups=false --race 4 --level regatta", "")
	if rules := m.window.rules; rules.Mode != game.Basic || rules.Twists != game.Dark || rules.ExtraFoods != 0 || rules.PowerUps || rules.Race != 4 {
		t.Errorf("played %+v", rules)
	}
	m.run(0, "--no-menu --level tortoise", "")
	easy := m.window.rules.RivalPace
	if m.run(0, "--no-menu --rival hard --level tortoise", ""); easy >= m.window.rules.RivalPace {
		t.Errorf("the level's rival has pace %d, and the option's %d", easy, m.window.rules.RivalPace)
	}
}

func TestAnOwnLevelKeepsItsNameAndResultsBesideTheCampaignsOfThatName(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/levels/picnic.nsnake", smallMap)
	m.write("data/snakegame/levels/mine.nsnake", "name=Crown\n"+smallMap)
	m.write("snowman", smallMap)
	m.write("data/snakegame/progress.json", `{"format": 1, "levels": {"picnic": {"best": 7, "won": true}}}`)
	for name, own := range map[string]bool{"picnic": true, "crown": true, "snowman": true, "lawn/picnic": false, "Palace/Crown": false, "banquet": false} {
		if m.run(0, "--no-menu --mode basic --level "+name, ""); own != (m.window.rules.Width == 8) {
			t.Errorf("%s is %d wide", name, m.window.rules.Width)
		}
	}
	m.run(0, "levels", "")
	for _, line := range []string{`lawn/picnic +Picnic +\S+ +grow to \d+`, `picnic +picnic +8x5 +fill it; best 7, won`, `palace/crown .*`, `banquet .*`} {
		if !regexp.MustCompile(`(?m)^` + line + `$`).MatchString(m.out) {
			t.Errorf("no line %q in:\n%s", line, m.out)
		}
	}
}

func TestLevelsShowsGardensAndStars(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/progress.json", `{"format": 1, "levels": {"lawn": {"best": 7, "won": true}, "lawn/picnic": {"best": 9, "won": true, "stars": 3, "milliseconds": {"fast": 9500}}}}`)
	m.run(0, "levels --json", "")
	var listed []listedLevel
	if err := json.Unmarshal([]byte(m.out), &listed); err != nil || len(listed) != 30 {
		t.Fatalf("%v in:\n%s", err, m.out)
	}
	m.expect(m.out, `"level":"picnic","name":"Picnic","garden":"The Lawn"`, `"stars":3,"best_milliseconds":{"fast":9500}`)

	var out strings.Builder
	a := &cli{out: &out, places: folders.Find()}
	if err := a.printGardens(a.listedLevels()); err != nil {
		t.Fatal(err)
	}
	m.expect(out.String(), "The Lawn: 4 of 18 stars\n  *..  lawn ", "  ***  picnic ", "\n\nThe Water Garden: 0 of 18 stars\n  ...  ")
}

func TestNoEscapeCodeOfAFileOrItsNameReachesTheConsole(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file can have such a name")
	}
	const evil = "\x1b]0;owned\a\x1b[2J\u009b31m\x9b\r"
	m := newMachine(t)
	m.write("data/snakegame/levels/a"+evil+".nsnake", "no map")
	m.write("data/snakegame/progress.json", evil)
	for _, c := range []struct {
		status int
		args   []string
	}{{0, []string{"levels"}}, {1, []string{"doctor"}}, {0, []string{"scores", "--scores", evil}}, {1, []string{"replay", evil}}} {
		var printed strings.Builder
		a := newCLI(NoWindow())
		a.out, a.errOut = &printed, &printed
		status := a.run(c.args)
		if got := printed.String(); status != c.status || !strings.Contains(got, "owned") || strings.ContainsAny(got, "\x1b\a\u009b\r") || !utf8.ValidString(got) {
			t.Errorf("%s exits with %d after %q", c.args[0], status, got)
		}
	}
}

func TestAnUnknownKeyIsNamedAndItsLevelStillOpens(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/levels/yard.nsnake", "gaol=12\nstart\n@.......\n........\n........\n........\nend\n")
	for _, command := range []string{"levels", "--level yard --mode basic --no-menu", "sim --level yard"} {
		m.run(0, command, "")
		m.expect(m.errOut, `line 1: there is no key called "gaol": did you mean goal?`)
	}
}
