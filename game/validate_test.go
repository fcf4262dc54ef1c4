package game

import (
	"strings"
	"testing"

	"snakegame/entities"
)

func TestARangeIsAcceptedToItsEndsAndNamedBeyondThem(t *testing.T) {
	for _, test := range []struct {
		set         func(*Rules, int)
		least, most int
		message     string
	}{
		{func(r *Rules, n int) { r.Width = n }, 4, 512, "board must be from 4x4 to 512x512"},
		{func(r *Rules, n int) { r.Height = n }, 4, 512, "board must be from 4x4 to 512x512"},
		{func(r *Rules, n int) { r.Players = n }, 1, 8, "players must be from 1 to 8"},
		{func(r *Rules, n int) { r.Size = n }, 0, 599, "size must be from 0 to 599"},
		{func(r *Rules, n int) { r.Size, r.MaxSize = n, 10 }, 0, 9, "size must be from 0 to 9"},
		{func(r *Rules, n int) { r.MaxSize = n }, 0, 600, "max-size must be from 1 to 600"},
		{func(r *Rules, n int) { r.Grow = n }, -262144, 262144, "grow must be from -262144 to 262144"},
		{func(r *Rules, n int) { r.Sheds = n }, -262144, 262144, "sheds must be from -262144 to 262144"},
		{func(r *Rules, n int) { r.Shed = n }, 0, 1000000, "shed must be from 0 to 1000000"},
		{func(r *Rules, n int) { r.Evade = n }, 0, 1000000, "evade must be from 0 to 1000000"},
		{func(r *Rules, n int) { r.Wait = n }, 0, 60000, "wait must be from 0 to 60000"},
		{func(r *Rules, n int) { r.Grace = n }, 0, 2000, "grace must be from 0 to 2000"},
		{func(r *Rules, n int) { r.RivalPace = n }, 1, 100, "pace must be from 1 to 100"},
	} {
		for value, valid := range map[int]bool{test.least - 1: false, test.least: true, test.most: true, test.most + 1: false} {
			rules := Standard()
			test.set(&rules, value)
			if err := rules.Validate(); valid != (err == nil) || !valid && !strings.Contains(err.Error(), test.message) {
				t.Errorf("%s: %d gives %v", test.message, value, err)
			}
		}
	}
}

func TestUnplayableChoicesAndLevelsSayWhatIsAllowed(t *testing.T) {
	corner := []entities.Point{{}}
	for want, change := range map[string]func(*Rules){
		"computer peacock both basic":                    func(r *Rules) { r.Mode = "duel" },
		"slow normal fast":                               func(r *Rules) { r.Speed = "" },
		"speed fixed key":                                func(r *Rules) { r.Pace = "warp" },
		"max-size 1 is not above the starting size of 3": func(r *Rules) { r.MaxSize = 1 },
		"no start":                    func(r *Rules) { r.Level = &Level{} },
		"inside a wall":               func(r *Rules) { r.Level = &Level{Starts: corner, Blocks: corner} },
		"30,0 is off its 30x20 board": func(r *Rules) { r.Level = &Level{Starts: corner, Blocks: []entities.Point{{X: 30}}} },
		"at least 3 floor cells, not 1": func(r *Rules) {
			r.Wrap, r.Level = false, &Level{Starts: corner, Blocks: []entities.Point{{X: 1}, {Y: 1}}}
		},
	} {
		rules := Standard()
		change(&rules)
		if err := rules.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}
