package windowtest

import (
	"image"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/maze"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// Parked is far from where the tests look.
var Parked = entities.Point{X: 22, Y: 16}

// Screens are the smallest window, a phone, a strip, the default and 4K.
var Screens = []image.Point{{400, 300}, {360, 740}, {300, 400}, {1600, 300}, {1000, 736}, {3840, 2160}}

var EachPower = []game.Power{game.Shield, game.Bell, game.Honey, game.Shears}

const AllTwists = game.Walls | game.Portal | game.Twin | game.Cheese | game.Winged | game.Dark

func InMode(mode game.Mode) game.Rules {
	rules := game.Standard()
	rules.Mode = mode
	return rules
}

func Twisted(twists game.Twists) game.Rules {
	rules := InMode(game.Basic)
	rules.Twists = twists
	return rules
}

func ArenaRules() game.Rules {
	rules := InMode(game.Computer)
	rules.Players, rules.Width, rules.Deadly, rules.ExtraFoods = game.MaxPlayers, 38, true, 3
	return rules
}

// PartyRig has four people among its players, and a tally.
func PartyRig(t Failer, rules game.Rules, rounds int) *Rig {
	t.Helper()
	r := New(t, rules, view.Preferences{ReducedMotion: true})
	viewtest.Seat(r.Shown, 4)
	for i := range rules.Players {
		score := &r.View.Status.Scores[i]
		score.Points, score.Rounds, score.Rank = strconv.Itoa(100+i), view.Stars{Of: rounds}, i+1
	}
	return r
}

// PoweredRig has played for a second, with reduced motion.
func PoweredRig(t *testing.T, mode game.Mode) *Rig {
	rules := InMode(mode)
	rules.PowerUps, rules.FairPeacock, rules.Size = true, true, 12
	r := New(t, rules, view.Preferences{ReducedMotion: true})
	for r.World.Snakes[0].Len() < rules.Size {
		r.Tick()
	}
	return r
}

var AnyRules = rapid.Custom(func(t *rapid.T) game.Rules {
	side := rapid.OneOf(rapid.IntRange(game.MinSide, 16), rapid.IntRange(game.MinSide, 40), rapid.IntRange(game.MinSide, game.MaxSide))
	r := InMode(rapid.SampledFrom(game.Modes()).Draw(t, "mode"))
	r.Width, r.Height, r.Wrap = side.Draw(t, "width"), side.Draw(t, "height"), rapid.Bool().Draw(t, "wrap")
	r.Players, r.Cannibal, r.Deadly = rapid.SampledFrom([]int{1, 2, 3, game.MaxPlayers}).Draw(t, "players"), rapid.Bool().Draw(t, "cannibal"), rapid.Bool().Draw(t, "deadly")
	r.Size, r.Grow, r.Evade = rapid.IntRange(0, 12).Draw(t, "size"), rapid.IntRange(-2, 5).Draw(t, "grow"), rapid.IntRange(0, 30).Draw(t, "evade")
	r.Starve = rapid.SampledFrom([]int{0, 20}).Draw(t, "starve")
	if wait := rapid.SampledFrom([]int{20, 50, 0, -1, 125}).Draw(t, "wait"); wait != 125 {
		r.SetWait(wait)
	}
	if rapid.Bool().Draw(t, "hedges") {
		r.Level = &game.Level{Blocks: []entities.Point{{}, {X: 1}, {X: r.Width - 1, Y: r.Height - 1}}, Starts: []entities.Point{{X: 2, Y: 2}}}
	}
	return r
}).Filter(func(r game.Rules) bool { return r.Validate() == nil })

// LargestBoard returns rules for a board that scrolls in any window.
func LargestBoard(l *game.Level) game.Rules {
	rules := InMode(game.Basic)
	rules.Width, rules.Height, rules.Wrap, rules.Level = game.MaxSide, game.MaxSide, l == nil, l
	return rules
}

func NarrowMaze(scenery level.Scenery) *game.Level {
	l := maze.Kinds()[0].Level(game.MaxSide, 1)
	l.Scenery = string(scenery)
	return l
}

// SampleWalls has a lone cell, a row, a cross, a square of four and a thick block.
var SampleWalls = []string{
	"................",
	".#...#...##.####",
	"....###..##.####",
	".#...#......####",
	".#..........####",
	".######.........",
}

// GardenRules sets the sample walls in a scenery, on a small board.
func GardenRules(scenery level.Scenery) game.Rules {
	rules := InMode(game.Basic)
	rules.Width, rules.Height = 18, 12
	rules.Level = &game.Level{Scenery: string(scenery), Starts: []entities.Point{{X: 9, Y: 10}}}
	for y, row := range SampleWalls {
		for x, cell := range row {
			if cell == '#' {
				rules.Level.Blocks = append(rules.Level.Blocks, entities.Point{X: x, Y: y})
			}
		}
	}
	return rules
}

func GardenRig(t Failer, rules game.Rules, name theme.Name) *Rig {
	t.Helper()
	r := BareRig(t, rules)
	r.Surface, r.View.Preferences.Theme = canvas.NewSurface(image.Pt(400, 320)), name
	return r
}

func Buttons(labels ...string) (row []view.Item) {
	for _, label := range labels {
		row = append(row, view.Item{Label: label, Key: "Backspace", Picture: view.Play, Focused: label == "Resume"})
	}
	return row
}

var Cards = map[view.Phase]*view.Page{
	view.Ready: {
		Layout: view.Strip, Generation: 1, Title: "Press a direction to start", Lines: []string{"Keep your whole body clear of the peacock."},
		Keys: []view.KeyHelp{{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "steer"}, {Keys: []string{""}, Label: "pause"}},
		Rows: [][]view.Item{Buttons("More", "Home")},
	},
	view.Paused: {Generation: 2, Title: "Paused", Rows: [][]view.Item{Buttons("Resume", "Restart"), Buttons("Home", "Save and quit", "Quit")}},
	view.Over: {
		Generation: 3, Title: "The peacock got you", Scores: []view.Score{{Name: "Zoë 小明", Points: "99.5", Note: "1 round won", Winner: true}},
		Badge: "New best!", Celebrate: true, Lines: []string{"You won the race for food!", "2nd of 31 games."},
		Rows: [][]view.Item{Buttons("Next level: The Long Orchard"), Buttons("Play again", "Watch replay", "Home"), Buttons("With rival", "Speed: normal")},
	},
}

func PadRig(t Failer) *Rig {
	r := New(t, game.Standard(), view.Preferences{Pad: true})
	r.Paint()
	return r
}
