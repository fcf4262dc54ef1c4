package daily

import "snakegame/game"

// Everything in this file is frozen: a change to a table, to the arithmetic or to the order of the draws would give
// a date another challenge. That is why it uses no list of the game's, and no library's random numbers.

const (
	walls  = game.Walls
	portal = game.Portal
	twin   = game.Twin
	cheese = game.Cheese
	winged = game.Winged
	dark   = game.Dark
)

// The mixes of one, two and three twists. Each list is played through in turn, so no mix comes twice running.
var (
	singles = []game.Twists{portal, winged, walls, twin, dark, cheese, winged, portal, twin, walls, cheese, dark}
	pairs   = []game.Twists{
		walls | portal, twin | winged, cheese | dark, portal | winged, walls | twin, winged | dark, portal | cheese, walls | dark,
		twin | cheese, walls | winged, portal | twin, cheese | winged, twin | dark, walls | cheese, portal | dark,
	}
	triples = []game.Twists{
		walls | portal | winged, twin | cheese | dark, portal | cheese | winged, walls | twin | dark, portal | twin | winged,
		walls | cheese | dark, twin | winged | dark, walls | portal | cheese, portal | twin | dark, walls | cheese | winged,
		portal | winged | dark, walls | twin | cheese, cheese | winged | dark, walls | portal | twin, portal | cheese | dark,
		walls | twin | winged, walls | portal | dark, twin | cheese | winged, walls | winged | dark, portal | twin | cheese,
	}
)

// weekday is what a day of the week draws from.
type weekday struct {
	mixes       []game.Twists
	turn, turns int // its place among the days of a week that share those mixes, and their number

	speed           game.Speed
	rival           string
	modes           []game.Mode
	foods           []int
	powerUps, solid int // chances in a hundred
	goal            int // before allowances
}

var (
	alone     = []game.Mode{game.Basic}
	noPeacock = []game.Mode{game.Basic, game.Computer}
	notBoth   = []game.Mode{game.Basic, game.Computer, game.Peacock}
	anyone    = []game.Mode{game.Basic, game.Computer, game.Peacock, game.Both}
	company   = []game.Mode{game.Computer, game.Peacock, game.Both}
)

var week = [7]weekday{
	{singles, 0, 2, game.Slow, "easy", alone, []int{1, 2, 3}, 100, 0, 35},
	{singles, 1, 2, game.Slow, "easy", notBoth, []int{1, 1, 3}, 70, 25, 40},
	{pairs, 0, 3, game.Normal, "easy", noPeacock, []int{1, 1, 2}, 70, 25, 55},
	{pairs, 1, 3, game.Normal, "easy", notBoth, []int{1, 1, 2}, 60, 35, 55},
	{pairs, 2, 3, game.Normal, "normal", notBoth, []int{1, 1, 2}, 50, 35, 55},
	{triples, 0, 2, game.Normal, "normal", anyone, []int{1, 1, 2}, 50, 40, 55},
	{triples, 1, 2, game.Normal, "normal", company, []int{1, 1, 2}, 50, 50, 60},
}

// On returns a date's challenge.
func On(date Date) Challenge {
	const seeds, longestGoal = 1_000_000, 70
	day, weeks, chance := week[date.Weekday()], int(date/7), dice(date)
	c := Challenge{Date: date, Speed: day.speed, Rival: day.rival}
	// Each time through a list starts one further on, so that a mix does not keep to one weekday.
	played := weeks*day.turns + day.turn
	c.Twists = day.mixes[(played+played/len(day.mixes))%len(day.mixes)]
	c.Seed = uint64(chance.roll(seeds))
	c.Mode = day.modes[chance.roll(len(day.modes))]
	c.Foods = day.foods[chance.roll(len(day.foods))]
	c.PowerUps = chance.roll(100) < day.powerUps
	c.Solid = chance.roll(100) < day.solid
	if c.Mode.HasRival() && c.Rival == "normal" {
		c.Foods = 2 // with one, that rival would leave little to eat
	}
	c.Goal = min(day.goal+c.allowance(), longestGoal)
	return c
}

// allowance lengthens the goal where food comes quickly and shortens it where it does not, so that all days take about as long.
func (c Challenge) allowance() int {
	allowance := 10 * (c.Foods - 1)
	if c.Twists.Has(portal) {
		allowance += 10
	}
	if c.Twists.Has(twin) {
		allowance -= 5
	}
	if c.Solid {
		allowance -= 10
	}
	if c.Mode.HasRival() {
		allowance -= 5
	}
	return allowance
}

// dice is the SplitMix64 generator.
type dice uint64

func (d *dice) roll(sides int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(sides))
}
