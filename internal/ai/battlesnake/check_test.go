package battlesnake

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func TestCheckRefusesByNameWhatTheAPICannotExpress(t *testing.T) {
	for want, change := range map[string]func(*game.Rules){
		"the immortal rival (give --mode basic)":    func(r *game.Rules) { r.Mode = game.Computer },
		"the peacock (give --mode basic)":           func(r *game.Rules) { r.Mode = game.Peacock },
		"as each snake eats (give --wait 200)":      func(r *game.Rules) { r.Pace = game.BySpeed },
		"each key (give --wait 200)":                func(r *game.Rules) { r.SetWait(-1) },
		"grace (give --grace 0)":                    func(r *game.Rules) { r.Grace = 1 },
		"passing contact (give --contact deadly)":   func(r *game.Rules) { r.Deadly = false },
		"cannibal snake (give --cannibal=false)":    func(r *game.Rules) { r.Cannibal = true },
		"walls (leave out --level)":                 func(r *game.Rules) { r.Level = &game.Level{Blocks: []entities.Point{{}}} },
		"the twist portal,dark (give --twist none)": func(r *game.Rules) { r.Twists = game.Portal | game.Dark },
		"power-ups (give --power-ups=false)":        func(r *game.Rules) { r.PowerUps = true },
		"size of 0 (give --size 3)":                 func(r *game.Rules) { r.Size = 0 },
		"growing by 2 (give --grow 1)":              func(r *game.Rules) { r.Grow = 2 },
		"shedding (give --shed 0)":                  func(r *game.Rules) { r.Shed, r.Sheds = 1, 1 },
		"a size that wins (leave out --max-size":    func(r *game.Rules) { r.MaxSize = 20 },
		"a race (give --race 0)":                    func(r *game.Rules) { r.Race = 5 },
	} {
		rules := duelRules()
		change(&rules)
		if err := Check(rules); err == nil || !strings.Contains(err.Error(), want) || strings.Count(err.Error(), "(") != 1 {
			t.Errorf("got %v, want only %q", err, want)
		}
	}
}

func TestCheckNamesEveryRuleAtOnce(t *testing.T) {
	rules := game.Standard()
	rules.Players, rules.Mode = 2, game.Both
	if err := Check(rules); err == nil || strings.Count(err.Error(), "(give") != 5 {
		t.Errorf("got %v, want the rival, the peacock, the pace, the grace and the contact", err)
	}
}

func TestCheckAllowsWhatTheAPICanExpress(t *testing.T) {
	for name, change := range map[string]func(*game.Rules){
		"a duel":            func(*game.Rules) {},
		"a crowd":           func(r *game.Rules) { r.Players, r.Width, r.Wrap, r.Size = 8, 38, true, 9 },
		"any food":          func(r *game.Rules) { r.ExtraFoods, r.Bonus, r.Evade, r.FoodSpacing, r.Starve = 8, true, 9, true, 0 },
		"trails at a speed": func(r *game.Rules) { constrict(r); r.Pace = game.BySpeed },
		"a lone snake":      func(r *game.Rules) { r.Players, r.Deadly, r.Pace = 1, false, game.BySpeed },
	} {
		rules := duelRules()
		change(&rules)
		if err := Check(rules); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestParseAddressTakesOnlyWebAddresses(t *testing.T) {
	for _, text := range []string{"http://127.0.0.1:8000", " HTTPS://localhost/a/b/\r\n", "http://[::1]:65535"} {
		if _, err := ParseAddress(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
	for text, want := range map[string]string{
		"": "http://", "127.0.0.1:8000": "http://", "localhost:8000": "http://", "ftp://localhost": "http://", "file:///bot": "http://",
		"http://": "http://", "http://:8000": "http://", "http://a b": "http://", "http://localhost:0": "port", "http://localhost:65536": "port",
	} {
		if _, err := ParseAddress(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want a mention of %s", text, err, want)
		}
	}
}
