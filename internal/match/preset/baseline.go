package preset

import "snakegame/game"

// Baseline returns the rules from which presets, levels, daily challenges, links and the names of score tables
// state their differences. Stored and shared games depend on it, so it must never change, whatever game.Standard becomes.
func Baseline() game.Rules {
	return game.Rules{
		Mode: game.Basic, Speed: game.Normal, Players: 1,
		Width: 30, Height: 20, Wrap: true,
		Size: 3, Grow: 1, Sheds: 5,
		Pace: game.BySpeed, Grace: 100,
		Bonus: true, RivalPace: 80, FairPeacock: true, FairFood: true,
	}
}
