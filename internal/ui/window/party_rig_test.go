package window

import (
	"image"
	"strconv"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/view"
)

// screens are the smallest window, a phone, a strip, the default and 4K.
var screens = []image.Point{{400, 300}, {360, 740}, {300, 400}, {1600, 300}, {1000, 736}, {3840, 2160}}

func arenaRules() game.Rules {
	rules := inMode(game.Computer)
	rules.Players, rules.Width, rules.Deadly, rules.ExtraFoods = game.MaxPlayers, 38, true, 3
	return rules
}

// partyRig has four people among its players, and a tally.
func partyRig(t failer, rules game.Rules, rounds int) *rig {
	t.Helper()
	r := newRig(t, rules, view.Preferences{ReducedMotion: true})
	viewtest.Seat(r.shown, 4)
	for i := range rules.Players {
		score := &r.view.Status.Scores[i]
		score.Points, score.Rounds, score.Rank = strconv.Itoa(100+i), view.Stars{Of: rounds}, i+1
	}
	return r
}

// crashRig has a player of some length about to run into the top wall, while three others play on far below.
func crashRig(t failer, length int) *rig {
	t.Helper()
	rules := inMode(game.Basic)
	rules.Players, rules.Wrap, rules.Grace, rules.Bonus = 4, false, 0, false
	r := bareRig(t, rules)
	r.pilots, r.world.Scraps, r.world.Food = nil, nil, nil
	r.lay(0, entities.Point{X: 20}, entities.Up, length)
	for i := 1; i < rules.Players; i++ {
		r.lay(i, entities.Point{X: 3, Y: 12 + 2*i}, entities.Right, 2)
	}
	return r
}

// changes returns where the picture differs after a change.
func (r *rig) changes(within image.Rectangle, change func()) image.Rectangle {
	before := r.picture()
	change()
	r.paint()
	after := picture(r.surface)
	area, _ := where(within, func(x, y int) bool { return before.at(x, y) != after.at(x, y) })
	return area
}
