package level

import (
	"fmt"
	"hash/crc32"

	"snakegame/game"
	"snakegame/internal/match/preset"
)

// Course returns a code for all of some rules that a level's file can set, but for who else plays.
// Stored results are named by it, so it must never change.
func Course(r game.Rules) string {
	sum := crc32.NewIEEE()
	fmt.Fprintln(sum, r.Width, r.Height, r.MaxSize, r.Race, r.Twists, r.ExtraFoods, r.PowerUps)
	if r.Level != nil {
		const recordedStarts = 8 // a replay keeps no more
		for _, p := range r.Level.Blocks {
			fmt.Fprintln(sum, "wall", p.X, p.Y)
		}
		for _, p := range r.Level.Starts[:min(len(r.Level.Starts), recordedStarts)] {
			fmt.Fprintln(sum, "start", p.X, p.Y)
		}
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// Edition tells the level from the same one redrawn, or with another goal or other rules. Its name, scenery and star times are no part of that.
func (l *Level) Edition() string { return l.EditionPlayed(l.Apply(preset.Baseline())) }

// EditionPlayed is Edition for the level as it was in a game under its own rules, which may have been saved before the file was changed.
func (l *Level) EditionPlayed(rules game.Rules) string {
	edition := Course(rules)
	for _, company := range []string{string(l.Mode), l.Rival} {
		if company != "" {
			edition += "-" + company
		}
	}
	return edition
}
