// Package preset holds the named sets of rules.
package preset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/text"
)

// Standard is the name of the preset that is played unless another is chosen.
const Standard = "standard"

// Preset is a named set of rules.
type Preset struct {
	Name           string // its key, in options and files
	Title, Summary locale.Message
	Apply          func(*game.Rules)
	Mode           game.Mode // the mode that it brings, or "" to leave that to the player
	Pad            bool      // whether it turns the on-screen joystick on
	Bots, Rounds   int       // for a party
}

// BotsBeside returns how many of its bots play with so many people and outside bots.
// They make room as the seats run out, and an outside bot in a duel takes the place of the only one.
func (p Preset) BotsBeside(people, outsideBots int) int {
	if p.Bots == 1 && outsideBots > 0 {
		return 0
	}
	return max(0, min(p.Bots, game.MaxPlayers-people-outsideBots))
}

// All returns every preset, the standard one first.
func All() []Preset { return slices.Clone(all) }

var all = []Preset{
	{Name: Standard, Title: "preset|standard", Summary: "the ordinary game: one cell longer for each food", Apply: standard},
	{Name: "fill", Title: "preset|fill", Summary: "fill a whole walled board, starting from a single cell", Mode: game.Basic, Apply: func(r *game.Rules) {
		standard(r)
		r.Wrap, r.Size, r.Grace, r.Bonus = false, 1, 0, false
	}},
	{Name: "drawing", Title: "preset|drawing", Summary: "one move for each key, and you may cross yourself: draw a picture", Apply: drawing},
	{Name: "sketch", Title: "preset|sketch", Summary: "drawing with a line that stays 100 cells long", Apply: func(r *game.Rules) {
		drawing(r)
		r.Size, r.Grow = 100, 0
	}},
	{Name: "grow-shrink", Title: "preset|grow-shrink", Summary: "food adds 10, hunger takes 5: reach 250, or waste away to win", Apply: func(r *game.Rules) {
		seesaw(r, 150, 10, -5)
	}},
	{Name: "shrink-grow", Title: "preset|shrink-grow", Summary: "food takes 10, hunger adds 5: shrink to nothing, or reach 250", Apply: func(r *game.Rules) {
		seesaw(r, 100, -10, 5)
	}},
	{Name: "hypnotic", Title: "preset|hypnotic", Summary: "the food never sits still, and you may cross yourself", Apply: hypnotic},
	{Name: "calm", Title: "preset|calm", Summary: "you never grow, and may cross yourself", Apply: func(r *game.Rules) {
		r.Grow, r.Cannibal = 0, true
	}},
	{Name: "self-play", Title: "preset|self-play", Summary: "press one key, and it wins by itself as food lands in its path", Mode: game.Basic, Apply: func(r *game.Rules) {
		hypnotic(r)
		r.SetWait(0)
		r.MaxSize = 20
	}},
	{Name: "touch", Title: "preset|touch", Summary: "for fingers: an on-screen joystick, solid walls, food in the open", Pad: true, Apply: func(r *game.Rules) {
		r.Wrap, r.Size, r.FoodSpacing = false, 1, true
	}},
	{Name: "arena", Title: "preset|arena", Summary: "five bots, four foods and power-ups: be the last alive, three times", Mode: game.Basic, Bots: 5, Rounds: 3, Apply: func(r *game.Rules) {
		standard(r)
		r.Width, r.Height, r.ExtraFoods, r.Deadly, r.PowerUps = 38, 20, 3, true, true
	}},
	{Name: "trails", Title: "preset|trails", Summary: "three bots, no food, and bodies that never shorten: first to five", Mode: game.Basic, Bots: 3, Rounds: 5, Apply: func(r *game.Rules) {
		standard(r)
		r.Wrap, r.NoFood, r.Bonus, r.Deadly = false, true, false, true
		r.Size, r.Shed, r.Sheds = 1, 1, 1 // a cell more with every move
	}},
	{Name: "duel", Title: "preset|duel", Summary: "one bot on a small board, move for move: the longer wins head on", Mode: game.Basic, Bots: 1, Apply: func(r *game.Rules) {
		standard(r)
		Battlesnake(r)
		r.Width, r.Height, r.Wrap, r.Deadly = 11, 11, false, true
	}},
}

// Parties returns the presets that bring bots.
func Parties() []Preset {
	return slices.DeleteFunc(All(), func(p Preset) bool { return p.Bots == 0 })
}

// Battlesnake makes any rules those that an outside bot expects: the snakes move in step, have health, and find no bonus.
func Battlesnake(r *game.Rules) {
	const wait, health = 200, 100
	r.Battlesnake, r.Grace, r.Bonus = true, 0, false
	if r.Constricts() {
		r.Size = max(r.Size, Baseline().Size)
	}
	if r.NoFood {
		return // nobody speeds up or starves
	}
	if r.Starve = cmp.Or(r.Starve, health); r.Pace == game.BySpeed {
		r.SetWait(wait)
	}
}

// standard undoes every rule but who plays, how fast, and what is fair.
func standard(r *game.Rules) {
	fresh := Baseline()
	fresh.Mode, fresh.Speed, fresh.Players, fresh.RivalPace = r.Mode, r.Speed, r.Players, r.RivalPace
	fresh.FairPeacock, fresh.FairExits, fresh.FairFood, fresh.Gentle = r.FairPeacock, r.FairExits, r.FairFood, r.Gentle
	*r = fresh
}

func drawing(r *game.Rules) {
	r.SetWait(-1)
	r.Cannibal, r.MaxSize = true, 0
}

func hypnotic(r *game.Rules) { r.Evade, r.Cannibal = 1, true }

// seesaw brings the widest board that an 80-column terminal shows in square cells.
func seesaw(r *game.Rules, size, grow, sheds int) {
	r.Width, r.Height = 38, 20
	r.Size, r.Grow, r.MaxSize = size, grow, 250
	r.Shed, r.Sheds = 50, sheds
}

// Names returns the names of All.
func Names() []string {
	var names []string
	for _, preset := range all {
		names = append(names, preset.Name)
	}
	return names
}

// Find returns the preset of a name, in any letter case.
func Find(name string) (Preset, error) {
	for _, preset := range all {
		if strings.EqualFold(preset.Name, name) {
			return preset, nil
		}
	}
	return Preset{}, fmt.Errorf("no preset is called %.40q%s The presets are %s",
		name, text.DidYouMean(name, Names()), strings.Join(Names(), ", "))
}
